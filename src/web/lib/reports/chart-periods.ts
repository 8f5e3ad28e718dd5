import { addDays, countDays, monthOf, yearOf, type DayRange } from '#rules/calendar/days.ts';
import { sum } from '#rules/core/sums.ts';
import type { Takings } from '#rules/reports/takings-schema.ts';
import { oneDay } from './report-range.ts';

export interface Period extends DayRange {
  in: number;
  out: number;
}

/** Each unit serves up to so many days, which keeps the bars wide enough to see on a phone. */
const UNITS = [
  { name: 'day', most_days: 62, wholeOf: oneDay },
  { name: 'month', most_days: 5 * 366, wholeOf: monthOf },
  { name: 'year', most_days: Infinity, wholeOf: yearOf },
] as const;
export type PeriodUnit = (typeof UNITS)[number]['name'];

/** Divides a report's range for its chart. A range of over a year is cut to the part that has money in it. */
export function periodsOf({ from, to, days }: Pick<Takings, 'from' | 'to' | 'days'>): {
  unit: PeriodUnit;
  periods: Period[];
} {
  const shown = countDays({ from, to }) > 366 ? { from: days[0]?.day ?? to, to: days.at(-1)?.day ?? to } : { from, to };
  const { name: unit, wholeOf } = UNITS.find(({ most_days }) => countDays(shown) <= most_days) ?? UNITS[2];
  const periods: Period[] = [];
  for (let first = shown.from; periods.at(-1)?.to !== shown.to; first = addDays(wholeOf(first).to, 1)) {
    const last = wholeOf(first).to < shown.to ? wholeOf(first).to : shown.to;
    const own = days.filter(({ day }) => day >= first && day <= last);
    periods.push({ from: first, to: last, in: sum(own.map((day) => day.in)), out: sum(own.map((day) => day.out)) });
  }
  return { unit, periods };
}
