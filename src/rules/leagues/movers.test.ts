import { expect, test } from 'bun:test';
import { leadersAndMovers } from './movers.ts';

const ranksShown = (movements, ranks = movements.map((_movement, index) => index + 1)) =>
  leadersAndMovers({ rows: movements.map((movement, at) => ({ rank: ranks[at], movement })) }).map(({ rank }) => rank);

test('the first three are shown, with the two who climbed furthest', () => {
  expect(ranksShown([0, -1, 1, -2, 1, 0, 3, null, 6])).toEqual([1, 2, 3, 7, 9]);
});

test('with nobody climbing, the top of the table is shown, and never a guest', () => {
  expect(ranksShown([0, 0, 0, -1, null, 0])).toEqual([1, 2, 3, 4, 5]);
  expect(ranksShown([null, null], [1, null])).toEqual([1]);
});
