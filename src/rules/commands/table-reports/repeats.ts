// A player who rebuys can bust again, so these rules tell a second bust from a second report of the first.
import { bustsOf } from '../../entries/field.ts';
import { ofKind, reportsFrom, type Report, type ReportSource } from '../../table-reports/reports.ts';
import type { Context } from '../../tournament/context.ts';
import { bustCountOf, hasLifeEnded } from '../../tournament/table-reports/lives.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { ExitInput } from './report-input.ts';

/** A new stack is seldom dealt in and lost within this time. */
const REPEAT_MS = 60_000;

/** Finds the first waiting report of a player's latest bust. */
export function waitingBustOf(
  tournament: Tournament,
  player_id: string,
): { report: Report<'bust'>; life: number } | undefined {
  return ofKind(tournament.table_reports.waiting.values(), 'bust')
    .flatMap((report) =>
      report.players
        .filter((one) => one.player_id === player_id && !hasLifeEnded(tournament, one))
        .map(({ life }) => ({ report, life })),
    )
    .sort((a, b) => b.life - a.life || a.report.seq - b.report.seq)[0];
}

/** A source that reported the earlier bust knows of it, so only the very same words from it are a repeat. */
function couldRepeat(tournament: Tournament, source: ReportSource, exit: ExitInput, life: number): boolean {
  const own = ofKind(reportsFrom(tournament.table_reports, source), 'bust')
    .flatMap(({ players }) => players)
    .findLast((one) => one.player_id === exit.player_id && one.life === life);
  return !own || (exit.rebuy && own.hitman_ids.join() === exit.hitman_ids.join());
}

/** Says which of a player's stacks a new report of their bust is about. */
export function lifeOfBust(
  tournament: Tournament,
  source: ReportSource,
  exit: ExitInput,
  { at_ms, findAction }: Context,
): { life: number; may_repeat: boolean } {
  const { player_id } = exit;
  const isRepeat = (life: number, since_ms = 0): boolean =>
    at_ms - since_ms < REPEAT_MS && couldRepeat(tournament, source, exit, life);
  const waiting = waitingBustOf(tournament, player_id);
  if (!waiting) {
    const life = bustCountOf(tournament, player_id);
    const last = life > 0 ? bustsOf(tournament.field, player_id).at(-1) : undefined;
    return { life, may_repeat: !!last && isRepeat(life - 1, findAction(last.action_id)?.at_ms) };
  }
  const { life, report } = waiting;
  const plays_on = ofKind(tournament.table_reports.waiting.values(), 'rebuy').some(
    ({ player }) => player.player_id === player_id && player.life === life,
  );
  return { life: plays_on && !isRepeat(life, report.at_ms) ? life + 1 : life, may_repeat: false };
}

/** A wish to rebuy is about the stack that has been reported out or has gone out, or else the one in play. */
export function lifeOfWish(tournament: Tournament, player_id: string): number {
  const is_out = tournament.field.out.has(player_id);
  return waitingBustOf(tournament, player_id)?.life ?? bustCountOf(tournament, player_id) - Number(is_out);
}
