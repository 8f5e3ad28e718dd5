import { expect, test } from 'bun:test';
import { withoutRefusedExtra } from './retries.ts';

const STAKES = [
  { name: 'Last longer', price: 1000 },
  { name: 'High hand', price: 500 },
];

function reduce(refusal, { taken = 8500, method = 'cash', ...more } = {}) {
  const body = { method, dues: { price: 2000 }, side_pots: STAKES.map(({ name }) => ({ name })), ...more };
  const money = { price: { amount: taken, currency: 'USD' }, method };
  const reduced = withoutRefusedExtra({ request: { body }, money, stakes: STAKES, refusal });
  return (
    reduced && {
      body: reduced.entry.request.body,
      kept: reduced.entry.money?.price.amount,
      hand_back: reduced.hand_back?.price.amount,
    }
  );
}

const CLOSED = { code: 'side_pot_closed', name: 'Last longer' };

test('a buy-in goes on without the side pot that has closed, and keeps the other', () => {
  expect(reduce(CLOSED)).toMatchObject({ body: { side_pots: [{ name: 'High hand' }] }, kept: 7500, hand_back: 1000 });
});

test('a buy-in goes on without dues that are no longer owed', () => {
  const { body, ...money } = reduce({ code: 'dues_not_owed' });
  expect([body.dues, money]).toEqual([undefined, { kept: 6500, hand_back: 2000 }]);
});

test.each(['later', 'account'])('nothing is handed back of a sale on %s', (method) => {
  expect(reduce(CLOSED, { method })).toMatchObject({ kept: 7500, hand_back: undefined });
});

test('if their credit covers what is left, all of their cash goes back', () => {
  const { body, ...money } = reduce(CLOSED, { taken: 400, from_credit: 8100 });
  expect([body.method, body.from_credit, money]).toEqual(['account', undefined, { kept: undefined, hand_back: 400 }]);
});

test('a sale that was refused for another reason has nothing to leave out', () => {
  expect(reduce({ code: 'registration_closed' })).toBeNull();
});
