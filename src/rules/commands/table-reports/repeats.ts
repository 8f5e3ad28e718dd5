// A player who rebuys can bust again, so these rules tell a second bust from a second report of the first.
import { bustsOf, type Bust } from '../../entries/field.ts';
import type { Seat } from '../../seating/seating.ts';
import { ofKind, reportsFrom, sourceKey, type Report, type ReportSource } from '../../table-reports/reports.ts';
import type { Context } from '../../tournament/context.ts';
import { reportsBindingOn } from '../../tournament/table-reports/binding.ts';
import { bustCountOf, hasLifeEnded } from '../../tournament/table-reports/lives.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { ExitInput } from './report-input.ts';

/** A new stack is seldom dealt in and lost within this time. */
const REPEAT_MS = 60_000;

/** Finds the first waiting report of a player's latest bust, among those that bind this source. */
export function waitingBustOf(
  tournament: Tournament,
  source: ReportSource,
  player_id: string,
): { report: Report<'bust'>; life: number } | undefined {
  return ofKind(reportsBindingOn(tournament, source), 'bust')
    .flatMap((report) =>
      report.players
        .filter((one) => one.player_id === player_id && !hasLifeEnded(tournament, one))
        .map(({ life }) => ({ report, life })),
    )
    .sort((a, b) => b.life - a.life || a.report.seq - b.report.seq)[0];
}

function isJustRecorded(bust: Bust | undefined, { at_ms, findAction }: Context): boolean {
  return !!bust && at_ms - (findAction(bust.action_id)?.at_ms ?? 0) < REPEAT_MS;
}

/** A source that reported the recorded bust knows of it, so only the very same words from it are a repeat. */
function couldRepeat(tournament: Tournament, source: ReportSource, exit: ExitInput, life: number): boolean {
  const own = ofKind(reportsFrom(tournament.table_reports, source), 'bust')
    .flatMap(({ players }) => players)
    .findLast((one) => one.player_id === exit.player_id && one.life === life);
  return !own || (exit.rebuy && own.hitman_ids.join() === exit.hitman_ids.join());
}

/** No chips have been sold while a bust waits, so a new report is of another bust only if its sender knew of that one. */
function isSecondBust(
  tournament: Tournament,
  source: ReportSource,
  { player_id, life }: { player_id: string; life: number },
  now_ms: number,
): boolean {
  const reports = reportsBindingOn(tournament, source);
  const isThatStack = (one: { player_id: string; life: number }): boolean =>
    one.player_id === player_id && one.life === life;
  const own = ofKind(reports, 'bust').findLast(
    (report) => sourceKey(report.source) === sourceKey(source) && report.players.some(isThatStack),
  );
  return !!own && now_ms - own.at_ms >= REPEAT_MS && ofKind(reports, 'rebuy').some(({ player }) => isThatStack(player));
}

/** Says which of a player's stacks a new report of their bust is about. */
export function lifeOfBust(
  tournament: Tournament,
  source: ReportSource,
  exit: ExitInput,
  context: Context,
): { life: number; may_repeat: boolean } {
  const { player_id } = exit;
  const waiting = waitingBustOf(tournament, source, player_id);
  if (waiting) {
    const is_second = isSecondBust(tournament, source, { player_id, life: waiting.life }, context.at_ms);
    return { life: waiting.life + Number(is_second), may_repeat: is_second };
  }
  const life = bustCountOf(tournament, player_id);
  const last = life > 0 ? bustsOf(tournament.field, player_id).at(-1) : undefined;
  return { life, may_repeat: isJustRecorded(last, context) && couldRepeat(tournament, source, exit, life - 1) };
}

/** A report that gave only a seat may be about the player who has just left it, and not the one who was seated next. */
export function isSeatJustRefilled({ field }: Tournament, player_id: string, seat: Seat, context: Context): boolean {
  const isThatSeat = (other: Seat): boolean => other.table_id === seat.table_id && other.seat === seat.seat;
  const last = field.busts.findLast(({ players }) => players.some((one) => isThatSeat(one.seat)));
  return isJustRecorded(last, context) && !last?.players.some((one) => one.player_id === player_id);
}

/** A wish to rebuy is about the stack that has been reported out or has gone out, or else the one in play. */
export function lifeOfWish(tournament: Tournament, source: ReportSource, player_id: string): number {
  const is_out = tournament.field.out.has(player_id);
  return waitingBustOf(tournament, source, player_id)?.life ?? bustCountOf(tournament, player_id) - Number(is_out);
}
