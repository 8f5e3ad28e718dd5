import { expect, test } from 'bun:test';
import { periodsOf } from './chart-periods.ts';
import { stepped } from './report-range.ts';

const range = (from, to = from) => ({ from, to });

test('a step goes by a day, a month, a year or the length of the range', () => {
  expect(stepped(range('2026-03-01'), -1)).toEqual(range('2026-02-28'));
  expect(stepped(range('2026-02-01', '2026-02-28'), 1)).toEqual(range('2026-03-01', '2026-03-31'));
  expect(stepped(range('2028-01-01', '2028-12-31'), -1)).toEqual(range('2027-01-01', '2027-12-31'));
  expect(stepped(range('2026-03-02', '2026-03-08'), 1)).toEqual(range('2026-03-09', '2026-03-15'));
});

const DAYS = [
  { day: '2026-01-20', in: 100, out: 0 },
  { day: '2026-01-27', in: 50, out: 20 },
  { day: '2026-04-03', in: 7, out: 1 },
];

test("a chart's months stay within the range", () => {
  expect(periodsOf({ ...range('2026-01-15', '2026-04-10'), days: DAYS })).toEqual({
    unit: 'month',
    periods: [
      { ...range('2026-01-15', '2026-01-31'), in: 150, out: 20 },
      { ...range('2026-02-01', '2026-02-28'), in: 0, out: 0 },
      { ...range('2026-03-01', '2026-03-31'), in: 0, out: 0 },
      { ...range('2026-04-01', '2026-04-10'), in: 7, out: 1 },
    ],
  });
});

test('a chart of all time covers only the days from the first money to the last', () => {
  const { unit, periods } = periodsOf({ ...range('0001-01-01', '9999-12-31'), days: DAYS.slice(0, 2) });
  expect([unit, periods.length]).toEqual(['day', 8]);
});
