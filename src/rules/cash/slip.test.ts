import { expect, test } from 'bun:test';
import { slipOf } from './slip.ts';

function totalOf(...amounts) {
  const lines = amounts.map(([amount, method]) => ({ item: 'rebuy', amount, method }));
  const facts = { venue_name: 'The Nuts', tournament_name: 'Friday', when: '19:00', is_copy: false };
  return slipOf({ ...facts, receipt: { number: 1, player_name: 'Ann', lines } }, (amount) => `$${amount}`).total;
}

test("a slip's total leaves out what went on or off the slate", () => {
  expect(totalOf([50, 'cash'], [20, 'later'], [5, 'cash'])).toEqual(['Total', '$55']);
  expect(totalOf([-50, 'cash'], [50, 'later'])).toEqual(['Paid to the player', '$50']);
});

test('a slip that is all slate says how the debt changed', () => {
  expect(totalOf([50, 'later'])).toEqual(['To pay later', '$50']);
  expect(totalOf([-50, 'later'])).toEqual(['Taken off the debt', '$50']);
});

test('a correction from one way of paying to another shows the change in price', () => {
  expect(totalOf([-50, 'cash'], [45, 'card'])).toEqual(['Change in price', '$-5']);
});
