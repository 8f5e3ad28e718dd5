import { expect, test } from 'bun:test';
import { leftToRight, podiumSize } from './podium-places.ts';

test.each([
  ['the first three', [1, 2, 3, 4, 5], [2, 1, 3]],
  ['two players', [1, 2], [1, 2]],
  ['two who tie for first', [1, 1, 3, 4], [1, 1, 3]],
  ['both who tie for third', [1, 2, 3, 3, 5], [2, 1, 3, 3]],
  ['none of three who tie for third', [1, 2, 3, 3, 3], [1, 2]],
  ['nobody after a chop between five', [1, 1, 1, 1, 1, 6], []],
  ['nobody whose place is not known', [null, null], []],
  ['only the places that a spreadsheet gave', [1, 3, 7, null], [1, 3]],
])('the podium has %s', (_title, places, expected) => {
  const finishers = places.map((place) => ({ place }));
  expect(leftToRight(finishers.slice(0, podiumSize(finishers))).map(({ place }) => place)).toEqual(expected);
});
