import { expect, test } from 'bun:test';
import { intendedSaleOf, priceOf } from './intended-sale.ts';

const PRICES = {
  buy_in: { price: 50, bounty: 0 },
  side_pots: [
    { name: 'Last longer', price: 10 },
    { name: 'High hand', price: 5 },
  ],
};

test.each([
  [{}, 50],
  [{ debts: 30, dues: { price: 20 }, side_pots: [{ name: 'High hand' }] }, 105],
  [{ debts: 30, from_credit: 15 }, 65],
])('a waiting buy-in with %j has taken %d', (extras, taken) => {
  expect(priceOf(intendedSaleOf('buy-in', { player_id: 'p1', ...extras }), PRICES)).toBe(taken);
});
