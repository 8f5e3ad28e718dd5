import { expect, test } from 'bun:test';
import { leadersAndClimber } from './movers.ts';

const ranksShown = (movements, ranks = movements.map((_movement, index) => index + 1)) =>
  leadersAndClimber({ rows: movements.map((movement, at) => ({ rank: ranks[at], movement })) }).map(({ rank }) => rank);

test('the first four are shown, with the one who climbed furthest', () => {
  expect(ranksShown([0, -1, 1, -2, 1, 0, 3, null, 6])).toEqual([1, 2, 3, 4, 9]);
  expect(ranksShown([0, 7, 0, 0, 0, 0, 3])).toEqual([1, 2, 3, 4, 5]);
});

test('with nobody climbing two places, the top of the table is shown, and never a guest', () => {
  expect(ranksShown([0, 0, 0, -1, null, 1])).toEqual([1, 2, 3, 4, 5]);
  expect(ranksShown([null, null], [1, null])).toEqual([1]);
});
