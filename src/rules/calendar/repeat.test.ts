import { expect, test } from 'bun:test';
import { todayAt } from './business-day.ts';
import { datesOf, instantOf, localTimeOf } from './local-time.ts';
import { daysOf } from './repeat.ts';
import { timingOf } from './schedule.ts';

const DUBLIN = 'Europe/Dublin';
const dayAt = (iso) => todayAt(Date.parse(iso), { time_zone: DUBLIN, ends_at_hour: 6 });
const iso = (at_ms) => new Date(at_ms).toISOString().slice(0, 16);

test.each([
  ['week', '2026-03-05', '2026-01-01', '03-05 03-12 03-19 03-26'],
  ['week', '2020-01-02', '2026-03-06', '03-12 03-19 03-26 04-02'],
  ['fortnight', '2026-03-05', '2026-03-06', '03-19 04-02 04-16 04-30'],
  ['nth_weekday', '2026-03-12', '2026-03-12', '03-12 04-09 05-14 06-11'],
  ['nth_weekday', '2026-03-26', '2026-03-01', '03-26 04-23 05-28 06-25'],
  ['last_weekday', '2026-03-26', '2026-03-01', '03-26 04-30 05-28 06-25'],
  ['nth_weekday', '2026-01-29', '2026-01-01', '01-29 04-30 07-30 10-29'],
])('every %s since %s gives, from %s, %s', (every, first_day, from, days) => {
  const next = daysOf({ every, first_day, last_day: null }, from).take(4).toArray();
  expect(next.map((day) => day.slice(5)).join(' ')).toBe(days);
});

test('the last day is included, and nothing follows it', () => {
  const repeat = { every: 'week', first_day: '2026-03-05', last_day: '2026-03-12' };
  expect([...daysOf(repeat, '2026-03-01')]).toEqual(['2026-03-05', '2026-03-12']);
});

test('19:30 stays 19:30 when the clocks change, in spring and in autumn', () => {
  const startsFrom = (first_day) =>
    datesOf({ every: 'week', first_day, last_day: null, time: '19:30' }, dayAt('2026-01-01T12:00Z'), DUBLIN)
      .take(2)
      .map(({ starts_at_ms }) => iso(starts_at_ms))
      .toArray();
  expect(startsFrom('2026-03-26')).toEqual(['2026-03-26T19:30', '2026-04-02T18:30']);
  expect(startsFrom('2026-10-22')).toEqual(['2026-10-22T18:30', '2026-10-29T19:30']);
});

test('a time that the clocks jump over is an hour later, and one that they show twice is the first', () => {
  const skipped_ms = instantOf({ day: '2026-03-29', time: '01:30' }, DUBLIN);
  expect(localTimeOf(skipped_ms, DUBLIN)).toEqual({ day: '2026-03-29', time: '02:30' });
  expect(iso(instantOf({ day: '2026-10-25', time: '01:30' }, DUBLIN))).toBe('2026-10-25T00:30');
});

test("tonight's date counts after its time has passed, but last night's small hours do not", () => {
  const nextAt = (time, now) =>
    datesOf({ every: 'week', first_day: '2026-03-06', last_day: null, time }, dayAt(now), DUBLIN).next().value.day;
  expect(nextAt('19:30', '2026-03-07T02:00Z')).toBe('2026-03-06');
  expect(nextAt('01:00', '2026-03-05T20:00Z')).toBe('2026-03-06');
  expect(nextAt('01:00', '2026-03-06T12:00Z')).toBe('2026-03-13');
});

test.each([
  ['2026-03-07T19:30Z', '2026-03-07T05:59Z', 0, 'scheduled'],
  ['2026-03-07T19:30Z', '2026-03-07T06:00Z', 0, 'now'],
  ['2026-03-07T01:00Z', '2026-03-06T09:00Z', 0, 'now'],
  ['2026-03-06T19:30Z', '2026-03-07T05:59Z', 0, 'now'],
  ['2026-03-06T19:30Z', '2026-03-07T06:00Z', 0, 'not_played'],
  ['2026-03-06T19:30Z', '2026-03-20T12:00Z', 1, 'now'],
  ['2026-03-07T05:30Z', '2026-03-07T06:15Z', 0, 'now'],
])('a start at %s, seen at %s with %d entered, is %s', (start, now, field_size, timing) => {
  expect(
    timingOf(
      { status: 'registering', starts_at_ms: Date.parse(start), field_size, reserve_paid: 0, rollovers_taken: 0 },
      dayAt(now),
    ),
  ).toBe(timing);
});

test("a night that has been paid from its season's reserve stays under Now when its day has gone by", () => {
  const plan = { status: 'registering', starts_at_ms: 0, field_size: 0, reserve_paid: 500, rollovers_taken: 0 };
  expect(timingOf(plan, dayAt('2026-03-20T12:00Z'))).toBe('now');
});
