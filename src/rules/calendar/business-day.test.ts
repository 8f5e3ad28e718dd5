import { expect, test } from 'bun:test';
import { businessDayOf, startOfBusinessDay } from './business-day.ts';
import { addDays, countDays, Day, monthOf } from './days.ts';

const DUBLIN = { time_zone: 'Europe/Dublin', ends_at_hour: 6 };

test('a night past midnight is one day, which ends at 06:00', () => {
  const days = [
    '2026-07-03T19:30+01:00',
    '2026-07-04T01:15+01:00',
    '2026-07-04T05:59:59.999+01:00',
    '2026-07-04T06:00+01:00',
  ];
  expect(days.map((at) => businessDayOf(Date.parse(at), DUBLIN))).toEqual([
    '2026-07-03',
    '2026-07-03',
    '2026-07-03',
    '2026-07-04',
  ]);
});

test('the day on which the clocks change has 23 or 25 hours', () => {
  const hoursOf = (day) => (startOfBusinessDay(addDays(day, 1), DUBLIN) - startOfBusinessDay(day, DUBLIN)) / 3_600_000;
  expect(['2026-03-27', '2026-03-28', '2026-10-24'].map(hoursOf)).toEqual([24, 23, 25]);
});

test.each([
  ['an hour that is skipped', 'America/New_York', 2, '2026-03-08', '2026-03-08T03:00-04:00'],
  ['an hour that comes twice', 'America/New_York', 1, '2026-11-01', '2026-11-01T01:00-04:00'],
  ['a midnight that is skipped', 'America/Santiago', 0, '2026-09-06', '2026-09-06T01:00-03:00'],
  ['an hour in the middle of a jump', 'Pacific/Chatham', 3, '2026-09-27', '2026-09-27T03:45+13:45'],
  ['a zone that is not a whole hour from UTC', 'Asia/Kathmandu', 6, '2026-01-01', '2026-01-01T06:00+05:45'],
])('a day begins when the clocks first reach or pass its hour: %s', (_, time_zone, ends_at_hour, day, start) => {
  const rule = { time_zone, ends_at_hour };
  expect(startOfBusinessDay(day, rule)).toBe(Date.parse(start));
  expect(businessDayOf(Date.parse(start), rule)).toBe(day);
  expect(businessDayOf(Date.parse(start) - 1, rule)).toBe(addDays(day, -1));
});

test.each([
  ['America/New_York', '2026-11-01T06:00Z'],
  ['Australia/Lord_Howe', '2026-10-03T15:30Z'],
  ['America/St_Johns', '2010-11-07T02:31Z'],
  ['Pacific/Apia', '2011-12-30T10:00Z'],
])('every instant near a change of the clocks in %s is within its own day', (time_zone, change) => {
  for (const ends_at_hour of [0, 1, 2, 6]) {
    const rule = { time_zone, ends_at_hour };
    for (let half_hours = -16; half_hours <= 16; half_hours++) {
      const at_ms = Date.parse(change) + half_hours * 1_800_000;
      const day = businessDayOf(at_ms, rule);
      expect(startOfBusinessDay(day, rule)).toBeLessThanOrEqual(at_ms);
      expect(startOfBusinessDay(addDays(day, 1), rule)).toBeGreaterThan(at_ms);
    }
  }
});

test('days and months are counted by the calendar', () => {
  expect(countDays({ from: '2028-01-01', to: '2028-12-31' })).toBe(366);
  expect(monthOf('2028-03-31', -1)).toEqual({ from: '2028-02-01', to: '2028-02-29' });
  expect(monthOf('2026-12-15', 1)).toEqual({ from: '2027-01-01', to: '2027-01-31' });
  expect(['2028-02-29', '2026-02-29', '2026-2-1', '01/02/2026'].filter((day) => Day.safeParse(day).success)).toEqual([
    '2028-02-29',
  ]);
});
