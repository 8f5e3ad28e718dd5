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
