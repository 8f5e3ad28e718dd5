import { expect, test } from 'bun:test';
import { FakeTime } from '../../../tests/kit/fake-time.ts';
import { refuse } from '../../rules/core/refusal.ts';
import { SignUpRates } from './sign-up-rates.ts';

test('from many addresses a tournament takes 200 sign-ups at once and then one a second, and refused ones are free', () => {
  const time = new FakeTime();
  const rates = new SignUpRates(time);
  const flood = (public_key, outcome) =>
    Array.from({ length: 250 }, (_, index) => rates.within(`10.0.0.${index}`, public_key, () => outcome)).filter(
      (reply) => reply === outcome,
    ).length;
  expect([flood('friday', refuse('sign_up_not_found')), flood('friday', 'in'), flood('monday', 'in')]).toEqual([
    250, 200, 200,
  ]);
  time.pass(3000);
  expect(flood('friday', 'in')).toBe(3);
});
