import { present } from '../core/assert.ts';
import type { Level, Round } from './level.ts';

export function isRound(level: Level): level is Round {
  return level.level_type === 'round';
}

export function levelAt(levels: readonly Level[], index: number): Level {
  return present(levels[index], `level ${index}`);
}

export function lengthMs(level: Level): number {
  return level.duration_seconds * 1000;
}

/**
 * Gives the number of the round at an index. Breaks are not counted, so a break has the number of the round that it
 * follows.
 */
export function roundNumber(levels: readonly Level[], index: number): number {
  return levels.slice(0, index + 1).filter(isRound).length;
}

/** Gives the index of the round with this number, or -1 if the structure has no such round. */
export function roundIndex(levels: readonly Level[], round_number: number): number {
  return levels.flatMap((level, index) => (isRound(level) ? [index] : []))[round_number - 1] ?? -1;
}

export function lastRoundIndex(levels: readonly Level[]): number {
  return levels.map(isRound).lastIndexOf(true);
}

export function roundAfter(levels: readonly Level[], index: number): Round | null {
  return levels.slice(index + 1).find(isRound) ?? null;
}
