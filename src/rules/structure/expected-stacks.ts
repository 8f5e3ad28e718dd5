import { MINUTE_MS } from '../core/durations.ts';
import { sum } from '../core/sums.ts';
import type { Chips } from '../core/units.ts';
import { finalLevel } from './expected-finish.ts';
import type { Level } from './level.ts';
import { stakeOf } from './new-levels.ts';
import { isRound, lengthMs } from './structure.ts';

interface RoundStack {
  /** The round starts this long after the first deal, breaks included. */
  start_minutes: number;
  big_blind: Chips;
  /** The average stack is null for rounds after the expected finish. */
  average_big_blinds: number | null;
}

/**
 * Gives each round's average stack, for the structure's chart. The field is assumed to thin slowly at first and then by a steady
 * share, down to two players in the last round.
 */
export function expectedStacks(levels: readonly Level[], total_chips: Chips, players: number): RoundStack[] {
  const last = finalLevel(levels, total_chips, players) ?? levels.length - 1;
  const starts_ms = levels.map((_level, index) => sum(levels.slice(0, index).map(lengthMs)));
  return levels.flatMap((level, index) => {
    if (!isRound(level) || stakeOf(level) === 0) return [];
    const start_ms = starts_ms[index] ?? 0;
    const left = players * (2 / players) ** ((start_ms / (starts_ms[last] || 1)) ** 1.3);
    const average_big_blinds = index <= last ? Math.round(total_chips / left / stakeOf(level)) : null;
    return [{ start_minutes: start_ms / MINUTE_MS, big_blind: stakeOf(level), average_big_blinds }];
  });
}
