import { expect, test } from 'bun:test';
import { fitsTwoScreens } from './small-field.ts';

test.each([
  [3, 10, true],
  [4, 8, true],
  [4, 9, false],
  [5, 6, true],
  [6, 6, false],
  [12, 2, true],
  [13, 2, false],
])('%i tables of %i fit on two screens: %p', (tables, players, fits) => {
  expect(fitsTwoScreens(Array(tables).fill({ players: Array(players) }))).toBe(fits);
});
