import type { Bracket } from './brackets.ts';

function bracket(min_entries: number, percentages: number[]): Bracket {
  return { min_entries, basis_points: percentages.map((percentage) => Math.round(percentage * 100)) };
}

export const STARTER_BRACKETS: Bracket[] = [
  bracket(2, [100]),
  bracket(5, [65, 35]),
  bracket(8, [50, 30, 20]),
  bracket(21, [45, 26, 17, 12]),
  bracket(31, [42, 26, 16, 11, 5]),
  bracket(41, [40, 24, 14, 10, 7, 5]),
  bracket(51, [36, 22, 14, 10, 7.5, 6, 4.5]),
  bracket(66, [32, 20, 13, 9.5, 7.5, 6, 5, 4, 3]),
  bracket(91, [29, 18, 12, 9, 7, 5.5, 4.5, 3.75, 3.25, 3, 2.5, 2.5]),
  bracket(121, [27, 17, 11, 8, 6.5, 5.25, 4.25, 3.5, 3, 2.5, 2.5, 2.5, 1.75, 1.75, 1.75, 1.75]),
  bracket(171, [26, 15.5, 10.5, 7.5, 6, 4.75, 3.75, 3, 2.5, 2, 2, 2, 1.5, 1.5, 1.5, ...Array<number>(8).fill(1.25)]),
];

/**
 * These pay only players who come through round 1, at tables of up to ten, since a place that its losers shared would
 * give each a few coins. In the largest fields, an eighth or ninth prize would be shared among round 2's as thinly.
 */
export const SHOOTOUT_BRACKETS: Bracket[] = [
  bracket(2, [100]),
  bracket(5, [65, 35]),
  bracket(21, [50, 30, 20]),
  bracket(31, [45, 26, 17, 12]),
  bracket(41, [42, 26, 16, 10, 6]),
  bracket(51, [40, 24, 14, 10, 7, 5]),
  bracket(61, [36, 22, 14, 10, 7.5, 6, 4.5]),
  bracket(71, [34, 21, 13.5, 10, 7.5, 6, 4.5, 3.5]),
  bracket(81, [32, 20, 13, 9.5, 7.5, 6, 5, 4, 3]),
  bracket(487, [36, 22, 14, 10, 7.5, 6, 4.5]),
];

/** Takes the winner's percentage, and then that of each loser of the final, the semi-finals, and so on. */
function byRound(min_entries: number, [winner = 0, ...losers]: number[]): Bracket {
  return bracket(min_entries, [winner, ...losers.flatMap((share, index) => Array<number>(2 ** index).fill(share))]);
}

export const HEADS_UP_BRACKETS: Bracket[] = [
  byRound(2, [100]),
  byRound(5, [65, 35]),
  byRound(9, [45, 27, 14]),
  byRound(33, [34, 22, 12, 5]),
  byRound(65, [28, 18, 9, 4.5, 2.25]),
  byRound(129, [24, 14, 7, 3.5, 1.75, 1.25]),
];
