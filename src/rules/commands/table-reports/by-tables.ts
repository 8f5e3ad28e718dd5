import { z } from 'zod';
import { present } from '../../core/assert.ts';
import { message, sentences } from '../../core/message.ts';
import { notFound, Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import type { Table } from '../../seating/seating.ts';
import {
  answerReports,
  findReport,
  ofKind,
  sourceKey,
  type Claim,
  type Report,
  type ReportSource,
} from '../../table-reports/reports.ts';
import { eventOf, eventsOf, type Action, type Event } from '../../tournament/events.ts';
import { cardsFrom } from '../../tournament/table-reports/cards.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';
import { command } from '../command.ts';
import { findOpenTable, requireNotOver } from '../guards.ts';
import { describeHandEnd } from '../hand-for-hand/hand-end.ts';
import { EMPTY_REPLY } from '../replies.ts';
import type { CommandCall } from '../run-command.ts';
import { requireRoomToWait } from './allowances.ts';
import { claimsOf, lastSeatOf, NOT_OWN_REPORT } from './claims.ts';
import { describeReport, nameAnsweredIn } from './describe.ts';
import { findCard } from './find-card.ts';
import { ReportInput, Source } from './report-input.ts';
import { requireNotOvertaken, timeOf } from './report-time.ts';
import { TRUSTED_COMMAND } from './trusted.ts';

function findTableOf(tournament: Tournament, source: ReportSource, { kind }: ReportInput): Table | Refusal {
  if (source.kind === 'table') return findOpenTable(tournament, source.table_id);
  if (kind !== 'bust' && kind !== 'rebuy') return NOT_OWN_REPORT;
  const seat = lastSeatOf(tournament, source.player_id);
  return tournament.seating.tables.get(seat?.table_id ?? '') ?? refuse('not_seated.reported');
}

/** A table's new button, or a new count of the same players, leaves its earlier report with nothing to say. */
function replaces(claim: Claim, earlier: Report): boolean {
  if (claim.kind !== 'counts' || earlier.kind !== 'counts') return claim.kind === 'button' && earlier.kind === 'button';
  return earlier.counts.every(({ player_id }) => claim.counts.some((count) => count.player_id === player_id));
}

/**
 * Tables and players send these with no sign-in, through routes that first find out who they are. So they are not in the
 * table of commands, and their role is the least that can undo them.
 */
export const TABLE_REPORT_COMMANDS = {
  'report/make': command({
    summary: 'Report something from a table. It waits for the staff',
    role: 'floor',
    input: z.strictObject({ source: Source, report: ReportInput, waited_ms: z.int().min(0).default(0) }),
    decide(tournament, { source, report: input, waited_ms }, context) {
      const table = requireNotOver(tournament) ?? findTableOf(tournament, source, input);
      if (table instanceof Refusal) return table;
      if (statusOf(tournament) === 'bagged' && input.kind !== 'floor') return refuse('bagged.reported');
      const time = timeOf(tournament, { source, report: input, waited_ms }, context);
      const claims =
        requireNotOvertaken(tournament, input, { ...time, table_id: table.id }, context) ??
        claimsOf(tournament, { source, table, time }, input, { ...context, at_ms: time.at_ms });
      if (claims instanceof Refusal) return claims;
      const waiting = [...tournament.table_reports.waiting.values()];
      const replaced = waiting.filter(
        (one) => one.table_id === table.id && claims.some((claim) => replaces(claim, one)),
      );
      const staying = waiting.filter((one) => !replaced.includes(one));
      const reports = claims.map((claim) => ({ id: context.newId(), source, table_id: table.id, ...time, ...claim }));
      const barred = ofKind(reports, 'rebuy').filter(({ bar }) => bar);
      return (
        requireRoomToWait(staying, present(reports[0], 'a report')) ?? [
          ...reports.map((report): Event => ({ type: 'table_reports.made', report })),
          ...answerReports(replaced, { outcome: 'replaced', action_id: context.action_id }),
          ...answerReports(barred, { outcome: 'refused', action_id: context.action_id }),
        ]
      );
    },
    describe: (action, names) =>
      sentences(...eventsOf(action, 'table_reports.made').flatMap(({ report }) => describeReport(report, names))),
    undo: null,
    reply: {
      schema: z.object({ id: z.string() }),
      of: (action) => ({ id: eventOf(action, 'table_reports.made').report.id }),
    },
  }),

  'report/withdraw': command({
    summary: "Take back one's own report while it waits",
    role: 'floor',
    input: z.strictObject({ source: Source, report_id: Id }),
    decide(tournament, { source, report_id }, { action_id }) {
      const isOwn = (one: Report): boolean => sourceKey(one.source) === sourceKey(source);
      const report = findReport(tournament.table_reports, report_id);
      if (!report || !isOwn(report)) return notFound('report');
      const own = [...tournament.table_reports.waiting.values()].filter(isOwn);
      const card = findCard(tournament, cardsFrom(tournament, own), report_id);
      if (card instanceof Refusal) return card;
      // All that was said with a bust goes with it. A wish can also be taken back by itself.
      const isTakenBack = (one: Report): boolean => report.kind !== 'rebuy' || isSameWish(report, one);
      return answerReports(card.reports.filter(isTakenBack), { outcome: 'withdrawn', action_id });
    },
    describe: (action, names) =>
      sentences(message('feed.report_withdrawn', nameAnsweredIn(action, names)), describeHandEnd(action)),
    undo: null,
    reply: EMPTY_REPLY,
  }),

  'report/trusted': TRUSTED_COMMAND,
};

function isSameWish(wish: Report<'rebuy'>, other: Report): boolean {
  return other.kind === 'rebuy' && other.player.player_id === wish.player.player_id;
}

/**
 * Gives the commands that make a trusted link's new reports count, in the order to run them. A report whose command is
 * refused goes on waiting.
 */
export function trustedCalls(made: Action): CommandCall[] {
  return eventsOf(made, 'table_reports.made').map(({ report }) => ({
    name: 'report/trusted',
    command: TRUSTED_COMMAND,
    input: { report_id: report.id },
  }));
}
