import { expect, test } from 'bun:test';
import { nextFlightName } from './flight-names.ts';

test.each([
  [[], '1A'],
  [['1A', '1b'], '1C'],
  [['1A', '1C'], '1D'],
  [['Friday', 'Saturday'], '1C'],
  [['1Z'], '2'],
])('the flight after %p is %p', (taken, name) => {
  expect(nextFlightName(taken)).toBe(name);
});
