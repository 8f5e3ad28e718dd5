import { z } from 'zod';
import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { MAX_TABLES } from '../../core/limits.ts';
import { message, type Message } from '../../core/message.ts';
import { unguessableKey } from '../../core/random.ts';
import { allAccepted, Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { openTables } from '../../seating/seating.ts';
import {
  changeLink,
  LINK_ID_LENGTH,
  type LinkChange,
  type TableLink,
  type TableLinks,
} from '../../table-links/table-links.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision, type Undo } from '../command.ts';
import { findOpenTable, requireNotOver } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';

const TableIds = z.array(Id).min(1).max(MAX_TABLES).optional().describe('With none given, every open table');

/** The id is random and not counted, so that a link made after a restore can't have the key of a dead one. */
function newLink({ random }: Context): TableLink {
  return { id: unguessableKey(random).slice(0, LINK_ID_LENGTH), is_trusted: false };
}

function findTableIds(tournament: Tournament, table_ids: string[] | undefined): string[] | Refusal {
  const named = table_ids && allAccepted([...new Set(table_ids)].map((id) => findOpenTable(tournament, id)));
  const tables = requireNotOver(tournament) ?? named ?? openTables(tournament.seating);
  return tables instanceof Refusal ? tables : tables.map(({ id }) => id);
}

function setLinks(changes: LinkChange[], if_none: Refusal): Decision {
  return changes.length > 0 ? [{ type: 'table_links.set', changes }] : if_none;
}

function firstChangeIn(action: Action): LinkChange {
  return present(eventOf(action, 'table_links.set').changes[0], 'a link');
}

/** One table is named, and several are counted. */
function tablesIn(action: Action, names: Names): { count: number; table: string } {
  const { changes } = eventOf(action, 'table_links.set');
  return { count: changes.length, table: names.table(firstChangeIn(action).table_id) };
}

/** A link stays dead once its table has had a newer one, even if that one has ended too. */
function canTakeBack({ by_table, newest_ids }: TableLinks, { table_id, from, to }: LinkChange): boolean {
  return isSame(by_table.get(table_id) ?? null, to) && (!from || from.id === newest_ids.get(table_id));
}

function undoLinks(label: (action: Action, names: Names) => Message): Undo {
  return {
    label,
    decide({ table_links }, action) {
      const { changes } = eventOf(action, 'table_links.set');
      const stands = changes.every((change) => canTakeBack(table_links, change));
      if (!stands) return refuse('changed_since.table_link');
      return [
        {
          type: 'table_links.set',
          changes: changes.map(({ table_id, from }) => changeLink(table_links, table_id, from)),
        },
      ];
    },
  };
}

export const tableLinkCommands = {
  'table-links/make': command({
    summary: 'Give a link to each table that has none. The links that exist are kept',
    role: 'floor',
    input: z.strictObject({ table_ids: TableIds }),
    decide(tournament, input, context) {
      const { table_links } = tournament;
      const table_ids = findTableIds(tournament, input.table_ids);
      if (table_ids instanceof Refusal) return table_ids;
      const without = table_ids.filter((id) => !table_links.by_table.has(id));
      const changes = without.map((id) => changeLink(table_links, id, newLink(context)));
      return setLinks(changes, refuse('nothing_changed.table_links_made'));
    },
    describe: (action, names) => message('feed.table_links_made', tablesIn(action, names)),
    undo: undoLinks((action, names) => message('undo_label.table_links_made', tablesIn(action, names))),
    reply: EMPTY_REPLY,
  }),

  'table-links/end': command({
    summary: "End a table's link at once",
    role: 'floor',
    input: z.strictObject({ table_id: Id }),
    decide({ table_links }, { table_id }) {
      const changes = table_links.by_table.has(table_id) ? [changeLink(table_links, table_id, null)] : [];
      return setLinks(changes, refuse('no_table_link'));
    },
    describe: (action, names) => message('feed.table_link_ended', tablesIn(action, names)),
    undo: undoLinks((action, names) => message('undo_label.table_link_ended', tablesIn(action, names))),
    reply: EMPTY_REPLY,
  }),

  'table-links/trust': command({
    summary: "Let what tables' links report count at once, or make it wait again. Money always waits",
    role: 'floor',
    input: z.strictObject({ table_ids: TableIds, trusted: z.boolean().default(true) }),
    decide(tournament, input) {
      const { table_links } = tournament;
      const table_ids = findTableIds(tournament, input.table_ids);
      if (table_ids instanceof Refusal) return table_ids;
      const linked = table_ids.flatMap((table_id) => {
        const link = table_links.by_table.get(table_id);
        return link ? [changeLink(table_links, table_id, { ...link, is_trusted: input.trusted })] : [];
      });
      if (linked.length < (input.table_ids ? table_ids.length : 1)) return refuse('no_table_link');
      const changes = linked.filter(({ from, to }) => !isSame(from, to));
      return setLinks(changes, refuse('nothing_changed.table_link'));
    },
    describe: (action, names) =>
      message(
        firstChangeIn(action).to?.is_trusted ? 'feed.table_links_trusted' : 'feed.table_links_untrusted',
        tablesIn(action, names),
      ),
    undo: undoLinks((action, names) => message('undo_label.table_links_trust', tablesIn(action, names))),
    reply: EMPTY_REPLY,
  }),
};

/** These are not in the table of commands. The first has a route of its own, since only the venue can give its key. */
export const TABLE_LINK_ACTIONS = {
  'table-links': command({
    summary: "Make a new link for a table, and give its key. The table's old link ends at once, and its trust with it",
    role: 'floor',
    input: z.strictObject({ table_id: Id }),
    decide(tournament, { table_id }, context) {
      const table = requireNotOver(tournament) ?? findOpenTable(tournament, table_id);
      if (table instanceof Refusal) return table;
      return [{ type: 'table_links.set', changes: [changeLink(tournament.table_links, table_id, newLink(context))] }];
    },
    describe: (action, names) =>
      message(
        firstChangeIn(action).from ? 'feed.table_link_replaced' : 'feed.table_links_made',
        tablesIn(action, names),
      ),
    // A link that was replaced must stay dead.
    undo: null,
    reply: EMPTY_REPLY,
  }),

  'table-links/carry-over': { describe: (): Message => message('feed.table_links_carried_over'), undo: null },
};
