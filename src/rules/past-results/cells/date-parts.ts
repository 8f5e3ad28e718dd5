import { Day } from '../../calendar/days.ts';
import { EARLIEST_RESULTS_YEAR } from '../../core/limits.ts';
import type { DateOrder } from '../options.ts';
import type { DateParts, WrittenDate } from './written-dates.ts';

/** A date with no year is tried in a leap year, which has every day. */
export const ANY_YEAR = 2000;

export function partsOf(date: WrittenDate, order: DateOrder): DateParts {
  if (!('numbers' in date)) return date;
  const [first, second, third] = date.numbers;
  if (order === 'dmy') return { day: first, month: second, year: third };
  if (order === 'mdy' || third === null) return { month: first, day: second, year: third };
  return { year: first, month: second, day: third };
}

export function dayOf({ year, month, day }: DateParts, missing_year = ANY_YEAR): Day | null {
  const written = year ?? missing_year;
  const century = written >= 100 ? 0 : written < EARLIEST_RESULTS_YEAR % 100 ? 2000 : 1900;
  const text = [written + century, month, day].map((part) => String(part).padStart(2, '0')).join('-');
  return written + century >= EARLIEST_RESULTS_YEAR && Day.safeParse(text).success ? text : null;
}

/** Writes a day with its month's name, so that it can be read only one way. */
export function dayInWords(day: Day, locale: string, has_year = true): string {
  const year = has_year ? 'numeric' : undefined;
  return Temporal.PlainDate.from(day).toLocaleString(locale, { day: 'numeric', month: 'short', year });
}
