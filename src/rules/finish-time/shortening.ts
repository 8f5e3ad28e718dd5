import type { Level } from '../structure/level.ts';
import { isRound, roundIndex } from '../structure/structure.ts';

/** The rounds are numbered as the room numbers them, and both ends are included. */
export interface Shortening {
  first_round: number;
  last_round: number;
  minutes: number;
}

/** Gives the rounds that a shortening names, with the breaks between them. */
export function levelsNamed(levels: readonly Level[], { first_round, last_round }: Shortening): Level[] {
  return levels.slice(roundIndex(levels, first_round), roundIndex(levels, last_round) + 1);
}

/** Breaks keep their length, and so does a round that is shorter already. */
export function shortened(levels: readonly Level[], { first_round, last_round, minutes }: Shortening): Level[] {
  const [first, last] = [roundIndex(levels, first_round), roundIndex(levels, last_round)];
  return levels.map((level, index) =>
    isRound(level) && index >= first && index <= last
      ? { ...level, duration_seconds: Math.min(level.duration_seconds, minutes * 60) }
      : level,
  );
}
