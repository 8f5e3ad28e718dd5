import { z } from 'zod';
import { obstacleTo } from '../../commands/table-reports/obstacles.ts';
import { message } from '../../core/message.ts';
import type { Seat } from '../../seating/seating.ts';
import { FLOOR_REASONS } from '../../table-reports/floor-reasons.ts';
import { playersIn, REPORT_KINDS, reportsFrom, type Report, type ReportSource } from '../../table-reports/reports.ts';
import type { Names } from '../../tournament/lookups.ts';
import { cardWith, waitingCards } from '../../tournament/table-reports/cards.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { isChanged } from './changed-reports.ts';
import { publicReasonFor } from './public-reasons.ts';

const MAX_OWN_SHOWN = 8;

export const OwnReport = z
  .object({
    id: z.string(),
    kind: z.enum(REPORT_KINDS),
    at_ms: z.int(),
    status: z
      .enum(['waiting', 'accepted', 'dismissed', 'withdrawn', 'replaced', 'stale'])
      .describe('An accepted call for the floor means that someone is on their way'),
    answered_at_ms: z.int().nullable(),
    is_changed: z
      .boolean()
      .describe('The staff recorded something different. The other fields still say what was sent'),
    why: z.string().nullable().describe('Why it is stale'),
    players: z.array(
      z.object({ name: z.string(), seat: z.int(), hitmen: z.array(z.string()), chips: z.int().nullable() }),
    ),
    seat: z.int().nullable().describe('For the button'),
    reason: z.enum(FLOOR_REASONS).nullable().describe('For a call for the floor'),
    hand_number: z.int().nullable(),
  })
  .meta({ id: 'OwnReport' });
export type OwnReport = z.infer<typeof OwnReport>;

type Fate = Pick<OwnReport, 'status' | 'answered_at_ms' | 'why'>;

function fateOf(tournament: Tournament, report: Report, names: Names): Fate {
  const { id } = report;
  const answer = tournament.table_reports.answered.get(id);
  if (answer) {
    const { outcome, at_ms } = answer;
    const why =
      report.kind === 'rebuy' && report.bar ? names.translate(message('refusal.no_rebuy', { bar: report.bar })) : null;
    const status = outcome === 'recorded' ? 'accepted' : outcome === 'refused' ? 'stale' : outcome;
    return { status, answered_at_ms: at_ms, why };
  }
  const card = cardWith(waitingCards(tournament), id);
  // A cut-off that passes is an action, so the clock as it was last set is exact enough.
  const obstacle = card && obstacleTo(tournament, card, tournament.clock.reading, names);
  const why = obstacle?.kind === 'stale' ? names.translate(publicReasonFor(obstacle.refusal)) : null;
  return { status: why === null ? 'waiting' : 'stale', answered_at_ms: null, why };
}

type SentPlayer = { player_id: string; seat: Seat; hitman_ids?: string[]; stack?: number | null; chips?: number };

/** A sender is shown only its own words, since what the staff recorded may be private or about another table. */
function playersSent(report: Report, names: Names): OwnReport['players'] {
  const players: readonly SentPlayer[] = report.kind === 'counts' ? report.counts : playersIn(report);
  return players.map(({ player_id, seat: { seat }, hitman_ids = [], stack = null, chips }) => {
    return { name: names.player(player_id), seat, hitmen: hitman_ids.map(names.player), chips: chips ?? stack };
  });
}

/** A source that said one thing twice is shown it once, as it last said it. */
function withoutRepeats({ table_reports }: Tournament, newest_first: Report[]): Report[] {
  const topicOf = (report: Report): string => {
    const subjects = playersIn(report).map(({ player_id, life }) => [player_id, life]);
    const counted = report.kind === 'counts' && report.counts.map(({ player_id }) => player_id);
    return JSON.stringify([report.kind, subjects, counted, table_reports.answered.get(report.id)?.action_id]);
  };
  return [...Map.groupBy(newest_first, topicOf).values()].flatMap(([newest]) => newest ?? []);
}

/**
 * Tells a table or a player what has become of their own reports, newest first. Those that wait are the last to be left
 * out. `names` must give the names that the public sees.
 */
export function ownReports(tournament: Tournament, source: ReportSource, names: Names): OwnReport[] {
  const { waiting } = tournament.table_reports;
  const recent = reportsFrom(tournament.table_reports, source)
    .reverse()
    .filter(({ id }, index) => index < 2 * MAX_OWN_SHOWN || waiting.has(id));
  const all = withoutRepeats(tournament, recent);
  const shown = all.toSorted((a, b) => Number(waiting.has(b.id)) - Number(waiting.has(a.id))).slice(0, MAX_OWN_SHOWN);
  return all
    .filter((report) => shown.includes(report))
    .map((report) => ({
      id: report.id,
      kind: report.kind,
      at_ms: report.at_ms,
      ...fateOf(tournament, report, names),
      is_changed: isChanged(tournament, report, names),
      players: playersSent(report, names),
      seat: report.kind === 'button' ? report.seat : null,
      reason: report.kind === 'floor' ? report.reason : null,
      hand_number: report.hand?.number ?? null,
    }));
}
