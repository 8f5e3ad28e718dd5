import { expect, test } from 'bun:test';
import { FakeTime } from '../../../tests/kit/fake-time.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { SignUpRates } from './sign-up-rates.ts';

test('from many addresses a tournament takes 200 sign-ups at once and then one a second, and refused ones are free', () => {
  const time = new FakeTime();
  const rates = new SignUpRates(time, 'guest');
  const flood = (public_key, outcome) =>
    Array.from({ length: 250 }, (_, index) =>
      rates.within({ sender: `10.0.0.${index}` }, public_key, () => outcome),
    ).filter((reply) => reply === outcome).length;
  expect([flood('friday', refuse('sign_up_not_found')), flood('friday', 'in'), flood('monday', 'in')]).toEqual([
    250, 200, 200,
  ]);
  time.pass(3000);
  expect(flood('friday', 'in')).toBe(3);
});

test.each([
  ['guest', '198.51.100.1', [40, 20, 0, 0, 0, 0]],
  ['guest', '127.0.0.1', [40, 40, 40, 40, 40, 40]],
  ['room', '192.168.1.9', [200, 200, 200, 200, 200, 0]],
])("on the %s's listener, %s signs up this many to each of six games", (listener, sender, counts) => {
  const rates = new SignUpRates(new FakeTime(), listener);
  const takenBy = (game) =>
    Array.from({ length: 250 }, () => rates.within({ sender }, game, () => 'in')).filter((one) => one === 'in').length;
  expect([...'abcdef'].map(takenBy)).toEqual(counts);
});
