import type { Bracket, BracketMatch } from '#rules/views/shootouts/bracket.ts';

export interface Column {
  round: number;
  matches: BracketMatch[];
}

/** A section is some neighbouring matches of one round, and those that they lead to in the next few. */
export type Section = Column[];

interface Bounds {
  round: number;
  columns: number;
  /** The section has this many of its first round's matches, from the position `first`. Both are powers of two, or 0. */
  matches?: number;
  first?: number;
}

export function sectionOf({ rounds }: Bracket, { round, columns, matches = Infinity, first = 0 }: Bounds): Section {
  return rounds.slice(round - 1, round - 1 + columns).map((one, depth) => ({
    round: one.round,
    matches: one.matches.slice(first / 2 ** depth, (first + matches) / 2 ** depth),
  }));
}
