import type { Level } from './level.ts';
import { isRound } from './structure.ts';

/** Every round from index `first` on gets that length. Breaks keep theirs. */
export function withRoundLength(levels: readonly Level[], duration_seconds: number, first = 0): Level[] {
  return levels.map((level, index) => (index >= first && isRound(level) ? { ...level, duration_seconds } : level));
}
