import { expect, test } from 'bun:test';
import * as fc from 'fast-check';
import { isFalling, sum } from '../core/sums.ts';
import { proposeEnvelopes } from './proposal.ts';
import { refitEnvelopes } from './refit.ts';

const SMALL_FIELD = 8;
const UNITS = fc.constantFrom(1, 5, 25, 100, 500, 2500, 10_000);
const COUNTS = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 1500 }));
const EXAMPLE = [750, 450, 300, 300, ...Array(8).fill(150)];

test.each([1, 5, 25, 50])('3,000 with 12 left is 750, 450, 300 twice and 150 eight times, in units of %d', (unit) => {
  expect(proposeEnvelopes(3000, 12, unit)).toEqual(EXAMPLE);
});

test('a small pool has a jackpot too: the second envelope is at most 60% of the top one', () => {
  expect(proposeEnvelopes(450, 8, 5)).toEqual([110, 65, 65, 45, 45, 40, 40, 40]);
});

test('any pool gives one envelope for each player, and they add up to it exactly', () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(5000), fc.nat(10 ** 11)), COUNTS, UNITS, (pool, count, unit) => {
      const amounts = proposeEnvelopes(pool, count, unit);
      expect([amounts.length, sum(amounts), isFalling(amounts)]).toEqual([count, pool, true]);
      expect(amounts.every((amount) => Number.isInteger(amount) && amount >= Number(pool >= count))).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test('the amounts are round, most are small, and the top one is 10 to 25% of the pool, or more in a small field', () => {
  const averages = fc.oneof(fc.double({ min: 2, max: 12, noNaN: true }), fc.double({ min: 2, max: 5000, noNaN: true }));
  fc.assert(
    fc.property(COUNTS, UNITS, averages, (count, unit, average_units) => {
      const pool = Math.round(count * unit * average_units);
      const amounts = proposeEnvelopes(pool, count, unit);
      expect(amounts.filter((amount) => amount % unit !== 0)).toHaveLength(pool % unit === 0 ? 0 : 1);
      expect(amounts[0] / pool).toBeGreaterThanOrEqual(0.1);
      if (count < SMALL_FIELD) return;
      expect(amounts[0] / pool).toBeLessThanOrEqual(0.25);
      expect(amounts.filter((amount) => amount <= pool / count).length).toBeGreaterThanOrEqual(count / 2);
    }),
    { numRuns: 1000 },
  );
});

test('more money goes into one small envelope, and less comes out of the large ones before the top one', () => {
  expect(refitEnvelopes(EXAMPLE, 3100, 12, 50)).toEqual([750, 450, 300, 300, 250, ...Array(7).fill(150)]);
  expect(refitEnvelopes(EXAMPLE, 2650, 12, 50)).toEqual([750, 300, 250, ...Array(9).fill(150)]);
});

test('agreed amounts fit any count and total, and stay as they are if nothing has changed', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(900), { minLength: 1 }),
      fc.nat(9000),
      fc.integer({ min: 1, max: 15 }),
      (some, total, count) => {
        const agreed = some.toSorted((a, b) => b - a);
        const amounts = refitEnvelopes(agreed, total, count, 5);
        expect([amounts.length, sum(amounts), isFalling([...amounts, 0])]).toEqual([count, total, true]);
        expect(refitEnvelopes(agreed, sum(agreed), agreed.length, 5)).toEqual(agreed);
      },
    ),
  );
});
