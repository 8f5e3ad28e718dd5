import { expect, test } from 'bun:test';
import { datedPartsOf } from './sum-ages.ts';

const by = (cause) => (amount) => ({ cause, amount });
const [charge, restore, pay] = [by('charge'), by('restoration'), (amount) => by('payment')(-amount)];

// Each change is made on the day after the one before, and the parts that are left are given by their days.
test.each([
  ['a payment clears the oldest part', [charge(50), charge(20), pay(60)], { 2: 10 }],
  ['undoing a payment brings the old part back', [charge(50), charge(20), pay(60), pay(-60)], { 1: 50, 2: 20 }],
  ['a refund takes off the newest part', [charge(50), charge(20), restore(-20)], { 1: 50 }],
  ['a purchase after a refund is new', [charge(50), restore(-50), charge(50)], { 3: 50 }],
  ['a purchase that is put back is not', [charge(50), restore(-50), restore(60)], { 1: 50, 3: 10 }],
  ['a debt may begin with money that was handed back', [pay(-30)], { 1: 30 }],
])('%s', (_title, changes, expected) => {
  const parts = datedPartsOf(changes.map((change, index) => ({ ...change, at_ms: index + 1, position: index })));
  expect(Object.fromEntries(parts.map(({ at_ms, amount }) => [at_ms, amount]))).toEqual(expected);
});
