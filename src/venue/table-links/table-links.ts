import { z } from 'zod';
import { TABLE_LINK_ACTIONS } from '../../rules/commands/table-links/links.ts';
import { present } from '../../rules/core/assert.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { Disclosure } from '../../rules/players/disclosure.ts';
import { tableOf } from '../../rules/seating/seating.ts';
import { tableIdOfLink } from '../../rules/table-links/table-links.ts';
import { eventOf } from '../../rules/tournament/events.ts';
import { linkEndOf, pastLinkEndOf, type LinkEnd } from '../../rules/tournament/table-links/link-ends.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { LinkRow, linkRows } from '../../rules/views/seating/link-rows.ts';
import { tableView, type TableSource, type TableView } from '../../rules/views/table-links/table-view.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Time } from '../core/system-services.ts';
import type { PublicViews } from '../public/public-views.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { TableKeys } from './table-keys.ts';

export const KeyedLink = LinkRow.extend({ table: z.string().describe('Its name'), key: z.string() });
export type KeyedLink = z.infer<typeof KeyedLink>;

/** This is what a right key leads to. The link may have been replaced or ended since. */
export interface FoundLink {
  tournament: Tournament;
  link_id: string;
}

const NO_SUCH_LINK = refuse('table_link_not_found', {}, 'unknown');
const LINK_REVOKED = refuse('table_link_ended.revoked', {}, 'unknown');

/** Gives the table that a link speaks for, unless the link has been replaced or ended. */
function sourceOf({ tournament, link_id }: FoundLink): TableSource | Refusal {
  const table_id = tableIdOfLink(tournament.table_links, link_id);
  return table_id === undefined ? LINK_REVOKED : { kind: 'table', table_id, link_id };
}

function unlessEnded(found: FoundLink, endOf: (table_id: string) => LinkEnd | null): TableSource | Refusal {
  const source = sourceOf(found);
  const end = source instanceof Refusal ? null : endOf(source.table_id);
  return end ? refuse(`table_link_ended.${end}`, {}, 'unknown') : source;
}

/** Gives the table that a link can report from. */
export function reportingSourceOf(found: FoundLink): TableSource | Refusal {
  return unlessEnded(found, (table_id) => linkEndOf(found.tournament, table_id));
}

interface TableLinksDeps {
  keys: TableKeys;
  tournaments: Tournaments;
  public_views: PublicViews;
  time: Time;
}

/** Gives the floor the keys of the tables' links, and shows whoever holds one its table. */
export class TableLinks {
  constructor(private readonly deps: TableLinksDeps) {}

  list(tournament: Tournament): KeyedLink[] {
    return linkRows(tournament).map((row) => ({
      ...row,
      table: tableOf(tournament.seating, row.table_id).name,
      key: this.deps.keys.keyOf({ tournament_id: tournament.id, link_id: row.link_id }),
    }));
  }

  /** Makes a new link for a table in place of any that it has, and gives the key. */
  replace(origin: WriteOrigin, tournament: Tournament, table_id: string): { key: string } | Refusal {
    const call = { name: 'table-links', command: TABLE_LINK_ACTIONS['table-links'], input: { table_id } };
    const action = this.deps.tournaments.perform(tournament, call, origin);
    if (action instanceof Refusal) return action;
    const link = present(eventOf(action, 'table_links.set').changes[0]?.to, 'the new link');
    return { key: this.deps.keys.keyOf({ tournament_id: tournament.id, link_id: link.id }) };
  }

  find(key: string): FoundLink | Refusal {
    const link = this.deps.keys.linkOf(key);
    if (!link) return NO_SUCH_LINK;
    const tournament = this.deps.tournaments.find(link.tournament_id);
    // A restored backup may lack a tournament whose cards are still on the tables.
    return tournament instanceof Refusal ? LINK_REVOKED : { tournament, link_id: link.link_id };
  }

  /** Gives the table that a link shows. That goes on for a while after the link can no longer report. */
  shownSourceOf(found: FoundLink): TableSource | Refusal {
    return unlessEnded(found, (table_id) => pastLinkEndOf(found.tournament, table_id, this.deps.time.now().at_ms));
  }

  view(found: FoundLink, disclosure: Disclosure): TableView | Refusal {
    const source = this.shownSourceOf(found);
    if (source instanceof Refusal) return source;
    const { public_views, time } = this.deps;
    const { tournament } = found;
    const lookups = public_views.lookups(tournament, disclosure.names);
    return tableView(tournament, source, public_views.summary(tournament, disclosure), time.now(), lookups);
  }
}
