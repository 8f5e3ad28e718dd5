import { expect, test } from 'bun:test';
import { instantOf } from '../calendar/local-time.ts';
import { deadlineOf } from './deadline.ts';

const [LONDON, AUCKLAND, HONOLULU] = ['Europe/London', 'Pacific/Auckland', 'Pacific/Honolulu'];

test.each([
  ['the same evening', LONDON, '23:30', '2027-01-08T19:00Z', '2027-01-08T23:30Z'],
  ['past midnight', LONDON, '01:00', '2027-01-08T19:00Z', '2027-01-09T01:00Z'],
  ['an hour sooner as the clocks go on', LONDON, '03:00', '2027-03-27T20:00Z', '2027-03-28T02:00Z'],
  ['the first of two as they go back', LONDON, '01:30', '2027-10-30T19:00Z', '2027-10-31T00:30Z'],
  ['far to the east', AUCKLAND, '00:30', '2027-01-08T06:00Z', '2027-01-08T11:30Z'],
  ['far to the west', HONOLULU, '23:30', '2027-01-09T05:00Z', '2027-01-09T09:30Z'],
])('a finishing time is %s', (_title, zone, time, start, expected) => {
  expect(deadlineOf(time, Date.parse(start), (local) => instantOf(local, zone))).toBe(Date.parse(expected));
});
