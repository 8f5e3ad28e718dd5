import { countDays, type Day } from '../../calendar/days.ts';
import { message, type Message } from '../../core/message.ts';
import { ANY_YEAR, dayInWords } from '../cells/date-parts.ts';
import type { ResultsOptions } from '../options.ts';
import type { WrittenNight } from './entry.ts';
import type { Question, Settled } from './questions.ts';
import { whereIs } from './row-notes.ts';

const HALF_A_YEAR_DAYS = 183;
const LEAP_YEAR_DAYS = 366;

/** The day is in `ANY_YEAR`. */
export interface YearlessNight {
  night: WrittenNight;
  day: Day;
}

/**
 * Says how many years after the first date each one is, if the dates run steadily forwards or backwards. They then pass
 * from one year into the next, as a winter's season does.
 */
function yearsInOrder(days: readonly Day[]): Map<Day, number> | null {
  const steps = days.slice(1).map((to, at) => countDays({ from: days[at] ?? to, to }) - 1);
  const wraps = steps.map((step) => (Math.abs(step) > HALF_A_YEAR_DAYS ? -Math.sign(step) : 0));
  if (new Set(steps.map((step, at) => wraps[at] || Math.sign(step))).size > 1) return null;
  let years = 0;
  return new Map(days.map((day, at) => [day, (years += wraps[at - 1] ?? 0)]));
}

/** Dates in no order may be a winter's, if their longest break is not the one over New Year. The TD is then asked. */
function yearsInNoOrder(
  days: readonly Day[],
  year: number,
  locale: string,
  chosen: ResultsOptions['years'],
): Settled<Map<Day, number>> {
  const sorted = days.toSorted();
  const [first = '', last = ''] = [sorted[0], sorted.at(-1)];
  const breaks = sorted.slice(1).map((to, at) => ({ from: sorted[at] ?? to, to }));
  const longest = breaks.sort((a, b) => countDays(b) - countDays(a))[0];
  if (!longest || countDays(longest) <= LEAP_YEAR_DAYS - countDays({ from: first, to: last }))
    return { value: new Map(), questions: [] };
  const span = (from: Day, to: Day, last_year: number): Message =>
    message('past_results.answer.span', {
      from: dayInWords(from, locale, false),
      first_year: String(year),
      to: dayInWords(to, locale, false),
      last_year: String(last_year),
    });
  const answers = [
    { value: 'one', label: span(first, last, year) },
    { value: 'two', label: span(longest.to, longest.from, year + 1) },
  ];
  return {
    value: new Map(chosen === 'two' ? sorted.map((day) => [day, Number(day < longest.to)]) : []),
    questions: [
      { option: 'years', text: message('past_results.ask.years'), answers, is_answered: chosen !== undefined },
    ],
  };
}

/** A worksheet that is named for one year, such as "Season 2023", gives its dates that year. */
function yearOfWorksheet({ row }: WrittenNight): number | undefined {
  const year = /^\D*((?:19|20)\d\d)\D*$/.exec(row.worksheet.name)?.[1];
  return year === undefined ? undefined : Number(year);
}

/** Gives each night its year. */
export function settleYears(
  yearless: readonly YearlessNight[],
  locale: string,
  options: ResultsOptions,
): Settled<Map<WrittenNight, number>> {
  const value = new Map<WrittenNight, number>();
  let on_span: Question | undefined;
  for (const [named_year, own] of Map.groupBy(yearless, ({ night }) => yearOfWorksheet(night))) {
    const year = named_year ?? options.year ?? ANY_YEAR;
    const days = [...new Set(own.map(({ day }) => day))];
    const in_order = yearsInOrder(days);
    const later = in_order ? { value: in_order, questions: [] } : yearsInNoOrder(days, year, locale, options.years);
    if (named_year ?? options.year) on_span ??= later.questions[0];
    for (const { night, day } of own) value.set(night, year + (later.value.get(day) ?? 0));
  }
  const questions = on_span ? [on_span] : [];
  const example = yearless.find(({ night }) => yearOfWorksheet(night) === undefined)?.night;
  if (!example) return { value, questions };
  const text = message('past_results.ask.year', { where: whereIs(example.row), cell: example.date });
  return {
    value,
    questions: [{ option: 'year', text, answers: [], is_answered: options.year !== undefined }, ...questions],
  };
}

/** Says whether dates are months with their years, such as Nov-23, Dec-23 and Jan-24. No club's days fall so. */
export function areMonths(yearless: readonly YearlessNight[]): boolean {
  const days = [...new Set(yearless.map(({ day }) => day))];
  const numbers = days.map((day) => Number(day.slice(-2)));
  const spread = Math.max(...numbers) - Math.min(...numbers);
  return (
    days.length > 1 &&
    yearless.every(({ night, day }) => night.date.endsWith(day.slice(-2))) &&
    new Set(days.map((day) => day.slice(0, -2))).size === Math.min(days.length, 12) &&
    spread <= (days.length > 2 ? Math.min(Math.ceil(days.length / 12), 9) : 0)
  );
}
