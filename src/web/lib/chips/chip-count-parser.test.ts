import { expect, test } from 'bun:test';
import { Refusal } from '#rules/core/refusal.ts';
import { CHIP_COUNT } from './chip-count-parser.ts';

test.each([
  ['125000', 125_000],
  ['125,000', 125_000],
  ['125k', 125_000],
  ['64,1 K', 64_100],
  ['1.005m', 1_005_000],
  ['0', 0],
])('"%s" is %d chips', (typed, chips) => {
  expect(CHIP_COUNT.read(typed)).toBe(chips);
});

test.each(['-5', '12.5', '1.2345k', 'k', '5kk', '999999999m', ''])('"%s" is no count', (typed) => {
  expect(CHIP_COUNT.read(typed)).toBeInstanceOf(Refusal);
});
