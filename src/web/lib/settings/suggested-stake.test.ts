import { expect, test } from 'bun:test';
import { suggestedStake } from './suggested-stake.ts';

test.each([
  [0, 'USD', 100],
  [2000, 'USD', 500],
  [3000, 'USD', 500],
  [6000, 'USD', 1000],
  [11_000, 'USD', 2000],
  [55_000, 'USD', 10_000],
  [3000, 'JPY', 500],
])('a buy-in of %d %s suggests a stake of %d', (price, currency, stake) => {
  expect(suggestedStake(price, currency)).toBe(stake);
});
