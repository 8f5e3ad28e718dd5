import { MAX_WAITING_REPORTS, MAX_WAITING_REPORTS_A_SOURCE } from '../../core/limits.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { playersIn, sourceKey, type Report } from '../../table-reports/reports.ts';

/** Room is made only when the staff answer a report, so this is a guess at how soon that may be. */
const RETRY_AFTER_MS = 5000;

function isOfSamePlayer(report: Report, other: Report): boolean {
  const player_ids = playersIn(report).map(({ player_id }) => player_id);
  return player_ids.length === 0 || playersIn(other).some(({ player_id }) => player_ids.includes(player_id));
}

/**
 * Each kind of report, each kind of source and each player has an allowance, so that a flood of one thing never keeps out
 * another. A table's first report of a thing is always let in, since its seats bound how many of those there can be.
 */
export function requireRoomToWait(waiting: readonly Report[], report: Report): Refusal | null {
  const { kind, source } = report;
  const alike = waiting.filter((one) => one.kind === kind && one.source.kind === source.kind);
  const copies = alike.filter((one) => sourceKey(one.source) === sourceKey(source) && isOfSamePlayer(report, one));
  if (source.kind === 'table' && copies.length === 0) return null;
  if (copies.length < MAX_WAITING_REPORTS_A_SOURCE && alike.length < MAX_WAITING_REPORTS) return null;
  return refuse('too_many_reports', {}, 'too_often', RETRY_AFTER_MS);
}
