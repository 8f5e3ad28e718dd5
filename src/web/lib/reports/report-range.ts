import { addDays, countDays, monthOf, yearOf, type Day, type DayRange } from '#rules/calendar/days.ts';

export function oneDay(day: Day): DayRange {
  return { from: day, to: day };
}

export function isSameRange(a: DayRange, b: DayRange): boolean {
  return a.from === b.from && a.to === b.to;
}

/** Gives the range just before or after: a month for a month, a year for a year, and otherwise as many days. */
export function stepped(range: DayRange, step: 1 | -1): DayRange {
  const whole = [monthOf, yearOf].find((wholeOf) => isSameRange(wholeOf(range.from), range));
  const days = step * countDays(range);
  return whole?.(range.from, step) ?? { from: addDays(range.from, days), to: addDays(range.to, days) };
}

/** A day has no time zone, so it is written as the day that it is in UTC. */
export function writeDay(day: Day, locale: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(locale, { ...options, timeZone: 'UTC' });
}

export function writeRange(range: DayRange, locale: string): string {
  const { from, to } = range;
  if (from === to) return writeDay(from, locale, { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' });
  if (isSameRange(monthOf(from), range)) return writeDay(from, locale, { month: 'long', year: 'numeric' });
  if (isSameRange(yearOf(from), range)) return writeDay(from, locale, { year: 'numeric' });
  return new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(
    new Date(from),
    new Date(to),
  );
}

export function writeHour(hour: number, locale: string): string {
  return new Date(Date.UTC(2000, 0, 1, hour)).toLocaleTimeString(locale, { timeStyle: 'short', timeZone: 'UTC' });
}
