import type { CountTime } from '../../chips/stacks.ts';
import type { Reading } from '../../clock/reading.ts';
import type { Chips } from '../../core/units.ts';
import { isOnBreak } from '../../hand-for-hand/hands.ts';
import type { Context } from '../context.ts';
import { readingAt, type Tournament } from '../tournament.ts';

/** A count says something about a stack for a few hands. After this much play, no rule goes by it. */
const RECENT_MS = 10 * 60_000;

/** Dates a count. One that waited on its device is as old as its tap, and the clock may have run for all of the wait. */
export function countTimeOf(tournament: Tournament, context: Context): CountTime {
  const { state, elapsed_ms, levels_begun } = readingAt(tournament, context);
  const at_ms = Math.min(context.late?.at_ms ?? Infinity, context.at_ms);
  const ran_until_ms = state === 'running' ? context.at_ms : Math.min(tournament.clock.at_ms, context.at_ms);
  return { at_ms, elapsed_ms: Math.max(0, elapsed_ms - Math.max(0, ran_until_ms - at_ms)), levels_begun };
}

/** Says whether a player has a count, and no hand can have been played since: the clock has stood, or run in a break. */
export function isCountCurrent({ stacks, config }: Tournament, player_id: string, reading: Reading): boolean {
  const time = stacks.count_times.get(player_id);
  if (!time) return false;
  const is_same_break = time.levels_begun === reading.levels_begun && isOnBreak(reading, config);
  return is_same_break || time.elapsed_ms === reading.elapsed_ms;
}

/** Gives a player's count, unless so much has been played since that it may be far out. */
export function recentCountOf(tournament: Tournament, player_id: string, reading: Reading): Chips | undefined {
  const { counts, count_times } = tournament.stacks;
  const played_ms = reading.elapsed_ms - (count_times.get(player_id)?.elapsed_ms ?? 0);
  return played_ms <= RECENT_MS || isCountCurrent(tournament, player_id, reading) ? counts.get(player_id) : undefined;
}
