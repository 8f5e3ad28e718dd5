import type { CommandCall } from '../../rules/commands/run-command.ts';
import { TABLE_REPORT_COMMANDS, trustedCalls } from '../../rules/commands/table-reports/by-tables.ts';
import { isTrusted } from '../../rules/commands/table-reports/trusted.ts';
import { present } from '../../rules/core/assert.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { NameStyle } from '../../rules/players/public-name.ts';
import { tableOf } from '../../rules/seating/seating.ts';
import type { ReportSource } from '../../rules/table-reports/reports.ts';
import type { Action } from '../../rules/tournament/events.ts';
import { namesFor, type Names } from '../../rules/tournament/lookups.ts';
import { requireRoomForReport } from '../../rules/tournament/table-links/report-limit.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import {
  ownReportsView,
  type OwnReportsView,
  type PlayerSource,
} from '../../rules/views/table-links/own-reports-view.ts';
import type { OwnReportBody, TableReportBody } from '../../rules/commands/table-links/report-bodies.ts';
import { reportFromPlayer, reportFromTable, type ReportDraft } from '../../rules/commands/table-links/read-report.ts';
import { shownOccupants } from '../../rules/views/table-links/table-facts.ts';
import type { TableSource } from '../../rules/views/table-links/table-view.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';
import type { PublicViews } from '../public/public-views.ts';
import { withKnownIds } from '../tournaments/known-ids.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { TableKeys } from './table-keys.ts';
import { reportingSourceOf, type FoundLink } from './table-links.ts';

/** This is what the listener knows of a request that has no sign-in. */
export interface Sending {
  /** The sender chose this id, so that a repeat is carried out once. */
  action_id: string;
  /** The report waited on its device for this long. */
  waited_ms?: number;
  names: NameStyle;
  /** Counts the request against its rates. It is not called for a repeat. */
  requireWithinRate: (tournament: Tournament, source: ReportSource) => Refusal | null;
}

export interface FoundPlayer {
  tournament: Tournament;
  source: PlayerSource;
}

interface ReportIntakeDeps {
  keys: TableKeys;
  tournaments: Tournaments;
  players: Players;
  public_views: PublicViews;
  time: Time;
}

/** A request is known by who sent it and what they sent, since the seats may have changed by the time of a repeat. */
interface ReportRequest<Source> {
  tournament: Tournament;
  sender: string;
  sent: unknown;
  source: Source | Refusal;
}

type Reply = { id: string } | Refusal;

function fromTable(found: FoundLink, sent: unknown): ReportRequest<TableSource> {
  return { tournament: found.tournament, sender: found.link_id, sent, source: reportingSourceOf(found) };
}

function fromPlayer({ tournament, source }: FoundPlayer, sent: unknown): ReportRequest<PlayerSource> {
  return { tournament, sender: `${source.kind} ${source.player_id}`, sent, source };
}

function callOf(name: keyof typeof TABLE_REPORT_COMMANDS, input: object): CommandCall {
  const command = TABLE_REPORT_COMMANDS[name];
  return { name, command, input: command.input.parse(input) };
}

/** Takes the reports that tables and players send with no sign-in. Each is told only of their own. */
export class ReportIntake {
  constructor(private readonly deps: ReportIntakeDeps) {}

  /** Finds a player under any of their ids, since a phone may remember one that has since been merged. */
  findPlayer(tournament: Tournament, kind: PlayerSource['kind'], id: string): FoundPlayer | Refusal {
    const { player_ids } = tournament.field;
    const player_id = player_ids.has(id) ? id : this.deps.players.idsOf(id).find((one) => player_ids.has(one));
    if (player_id === undefined) return refuse('not_entered.public', {}, 'unknown');
    return { tournament, source: { kind, player_id } };
  }

  ofPlayer({ tournament, source }: FoundPlayer, style: NameStyle): OwnReportsView {
    return ownReportsView(tournament, source, this.deps.time.now(), this.#names(tournament, style));
  }

  sendFromTable(found: FoundLink, body: TableReportBody, sending: Sending): Reply {
    return this.#send(fromTable(found, body), sending, ({ table_id }, names) => {
      const { tournament } = found;
      const table = tableOf(tournament.seating, table_id);
      return reportFromTable(table, shownOccupants(tournament, table, names), body);
    });
  }

  sendFromPlayer(found: FoundPlayer, body: OwnReportBody, sending: Sending): Reply {
    const known = (withKnownIds(found.tournament, this.deps.players, 'report/make', body) ?? body) as OwnReportBody;
    const hitman_ids = [...new Set(known.hitman_ids)];
    return this.#send(fromPlayer(found, body), sending, ({ player_id }) =>
      reportFromPlayer(found.tournament, player_id, { ...known, hitman_ids }),
    );
  }

  takeBack(found: FoundLink | FoundPlayer, report_id: string, sending: Sending): Reply {
    const request = 'source' in found ? fromPlayer(found, report_id) : fromTable(found, report_id);
    const outcome = this.#perform<ReportSource>(request, sending, (source) =>
      callOf('report/withdraw', { source, report_id }),
    );
    return outcome instanceof Refusal ? outcome : { id: report_id };
  }

  #send<Source extends ReportSource>(
    request: ReportRequest<Source>,
    sending: Sending,
    reportOf: (source: Source, names: Names) => ReportDraft | Refusal,
  ): Reply {
    const { tournament } = request;
    const action = this.#perform(request, sending, (source) => {
      const report =
        requireRoomForReport(tournament, source) ?? reportOf(source, this.#names(tournament, sending.names));
      return report instanceof Refusal
        ? report
        : callOf('report/make', { source, report, waited_ms: sending.waited_ms });
    });
    return action instanceof Refusal ? action : TABLE_REPORT_COMMANDS['report/make'].reply.of(action, tournament);
  }

  #perform<Source extends ReportSource>(
    { tournament, sender, sent, source }: ReportRequest<Source>,
    sending: Sending,
    callFor: (source: Source) => CommandCall | Refusal,
  ): Action | Refusal {
    const action_id = this.deps.keys.actionIdOf(tournament.id, sender, sending.action_id);
    const first = this.#names(tournament, 'full').findAction(action_id);
    const onRepeat = (): Action => present(first, 'the repeated action');
    const request = { action_id, operator_id: null, command: 'report', input: sent, onRepeat };
    const too_fast = first || source instanceof Refusal ? null : sending.requireWithinRate(tournament, source);
    const call = source instanceof Refusal ? source : (too_fast ?? callFor(source));

    const perform = (counts_at_once: boolean): Action | Refusal =>
      this.deps.tournaments.transact(request, (transaction) => {
        const action = call instanceof Refusal ? call : transaction.perform(tournament, call);
        if (action instanceof Refusal || !counts_at_once) return action;
        // If the rules refuse what a trusted link has reported, the report waits, and its card says why.
        for (const trusted of trustedCalls(action)) transaction.perform(tournament, trusted);
        return action;
      });

    if (source instanceof Refusal || !isTrusted(tournament, source)) return perform(false);
    // The checks on a whole transaction (tickets, accounts, an event's other days) would roll the report back as well.
    const outcome = perform(true);
    return outcome instanceof Refusal ? perform(false) : outcome;
  }

  #names(tournament: Tournament, style: NameStyle): Names {
    return namesFor(tournament, this.deps.public_views.lookups(tournament, style));
  }
}
