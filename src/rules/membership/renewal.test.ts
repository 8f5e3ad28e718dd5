import { expect, test } from 'bun:test';
import { membershipOn } from './membership.ts';
import { nextTerm } from './renewal.ts';

const [MONTH, YEAR, CALENDAR_YEAR, FROM_SEPTEMBER] = [
  { months: 1 },
  { months: 12 },
  { first_month: 1 },
  { first_month: 9 },
];

test.each([
  ['a year from joining ends on the eve of that date', YEAR, null, '2026-03-06', '2026-03-06', '2027-03-05'],
  ['a month from the first ends with that month', MONTH, null, '2026-02-01', '2026-02-01', '2026-02-28'],
  ['a month from 31 January ends with February', MONTH, null, '2028-01-31', '2028-01-31', '2028-02-29'],
  ['a year from 29 February ends with February', YEAR, null, '2028-02-29', '2028-02-29', '2029-02-28'],
  ['an early renewal loses no day', YEAR, '2026-04-30', '2026-03-06', '2026-05-01', '2027-04-30'],
  ['a renewal twelve weeks late runs on', YEAR, '2025-12-31', '2026-03-25', '2026-01-01', '2026-12-31'],
  ['a later one starts on the day', YEAR, '2025-12-31', '2026-03-26', '2026-03-26', '2027-03-25'],
  ['a month runs on for a week', MONTH, '2026-02-28', '2026-03-07', '2026-03-01', '2026-03-31'],
  ['and after that starts on the day', MONTH, '2026-02-28', '2026-03-08', '2026-03-08', '2026-04-07'],
  ['a calendar year ends with December', CALENDAR_YEAR, null, '2026-12-31', '2026-12-31', '2026-12-31'],
  ['the next one can be sold ahead', CALENDAR_YEAR, '2026-12-31', '2026-12-01', '2027-01-01', '2027-12-31'],
  ["the club's year ends before its first month", FROM_SEPTEMBER, null, '2026-08-31', '2026-08-31', '2026-08-31'],
  ['and in that month a new one begins', FROM_SEPTEMBER, null, '2026-09-01', '2026-09-01', '2027-08-31'],
  ['a renewal never ends in the past', FROM_SEPTEMBER, '2026-07-31', '2026-09-10', '2026-08-01', '2027-08-31'],
])('%s', (_rule, period, paid_until, today, first_day, last_day) => {
  expect(nextTerm({ id: 'full', period }, paid_until, today)).toEqual({ kind_id: 'full', first_day, last_day });
});

test('a term that was sold ahead does not cover the gap that a voided one leaves', () => {
  const year = (number) => ({ first_day: `${number}-01-01`, last_day: `${number}-12-31`, ended_on: null });
  const on = (today, ...years) => membershipOn(today, { terms: years.map(year), marks: [] });
  expect(on('2026-03-06', 2027, 2025, 2026)).toMatchObject({ status: 'member', last_day: '2027-12-31' });
  expect(on('2026-03-06', 2027, 2025)).toMatchObject({ status: 'dues_owed', last_day: '2025-12-31' });
  expect(on('2027-01-01', 2027, 2025)).toMatchObject({ status: 'member', last_day: '2027-12-31' });
});
