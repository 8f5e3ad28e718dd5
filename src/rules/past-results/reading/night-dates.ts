import { countDays, Day } from '../../calendar/days.ts';
import { EARLIEST_RESULTS_YEAR } from '../../core/limits.ts';
import { message, verbatim, type Message } from '../../core/message.ts';
import type { DateFinder, DateParts, WrittenDate } from '../cells/written-dates.ts';
import { DATE_ORDERS, type DateOrder, type ResultsOptions } from '../options.ts';
import type { WrittenNight } from './entry.ts';
import type { Question, Settled } from './questions.ts';
import { whereIs } from './row-notes.ts';

/** A date with no year is tried in a leap year, which has every day. */
const ANY_YEAR = 2000;
const HALF_A_YEAR_DAYS = 183;

interface FoundDate {
  night: WrittenNight;
  date: WrittenDate;
}

function partsOf(date: WrittenDate, order: DateOrder): DateParts {
  if (!('numbers' in date)) return date;
  const [first, second, third] = date.numbers;
  if (order === 'dmy') return { day: first, month: second, year: third };
  if (order === 'mdy' || third === null) return { month: first, day: second, year: third };
  return { year: first, month: second, day: third };
}

function dayOf({ year, month, day }: DateParts, missing_year = ANY_YEAR): Day | null {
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

/**
 * Nearly every 13/01/24 could be a day of 2013 too. The year is taken to be possibly first only where the venue writes
 * it so, or where the first number changes less often than the last.
 */
function mayBeYearFirst(found: readonly FoundDate[], locale: string): boolean {
  const triples = found.flatMap(({ date }) => ('numbers' in date && date.numbers[2] !== null ? [date.numbers] : []));
  const variety = (at: number): number => new Set(triples.map((numbers) => numbers[at])).size;
  const is_local = new Intl.DateTimeFormat(locale).formatToParts(0)[0]?.type === 'year';
  return triples.length > 0 && (is_local || variety(0) < variety(2));
}

/** The order that makes real days of the most dates is the sheet's. If several do, and they disagree, the TD is asked. */
function settleOrder(found: readonly FoundDate[], locale: string, chosen: DateOrder | undefined): Settled<DateOrder> {
  const unordered = found.filter(({ date }) => 'numbers' in date);
  const readings = DATE_ORDERS.filter((order) => order !== 'ymd' || mayBeYearFirst(unordered, locale)).map((order) => {
    const days = unordered.map(({ date }) => dayOf(partsOf(date, order)));
    return { order, days, count: days.filter(Boolean).length };
  });
  const best = readings.filter(({ count }) => readings.every((other) => other.count <= count));
  const differsAt = (index: number): boolean => new Set(best.map(({ days }) => days[index])).size > 1;
  const index = unordered.findIndex((_date, at) => best.every(({ days }) => days[at]) && differsAt(at));
  const value = chosen ?? best[0]?.order ?? 'dmy';
  const example = unordered[index];
  if (!example) return { value, questions: [] };
  const has_year = partsOf(example.date, 'dmy').year !== null;
  const question: Question = {
    option: 'date_order',
    text: message('past_results.ask.date_order', { where: whereIs(example.night.row), cell: example.night.date }),
    answers: best.map(({ order, days }) => ({
      value: order,
      label: verbatim(dayInWords(days[index] ?? '', locale, has_year)),
    })),
    is_answered: chosen !== undefined,
  };
  return { value, questions: [question] };
}

/**
 * Says how many years after the first date each one is. Dates that run steadily forwards or backwards pass from one year
 * into the next, as a winter's season does. In any other order, they are all in one year.
 */
function yearsAfterFirst(days: readonly Day[]): Map<Day, number> {
  const runs = days.filter((day, at) => day !== days[at - 1]);
  const steps = runs.slice(1).map((to, at) => countDays({ from: runs[at] ?? to, to }) - 1);
  const wraps = steps.map((step) => (Math.abs(step) > HALF_A_YEAR_DAYS ? -Math.sign(step) : 0));
  const directions = new Set(steps.map((step, at) => wraps[at] || Math.sign(step)));
  if (directions.size > 1 || new Set(runs).size < runs.length) return new Map();
  let years = 0;
  return new Map(runs.map((day, at) => [day, (years += wraps[at - 1] ?? 0)]));
}

/** A worksheet that is named for one year, such as "Season 2023", gives its dates that year. */
function yearOfWorksheet({ row }: WrittenNight): number | undefined {
  const year = /^\D*((?:19|20)\d\d)\D*$/.exec(row.worksheet.name)?.[1];
  return year === undefined ? undefined : Number(year);
}

function missingYears(
  found: readonly FoundDate[],
  order: DateOrder,
  chosen?: number,
): Settled<Map<WrittenNight, number>> {
  const yearless = found.flatMap(({ night, date }) => {
    const parts = partsOf(date, order);
    const day = parts.year === null ? dayOf(parts) : null;
    return day ? [{ night, day }] : [];
  });
  const value = new Map<WrittenNight, number>();
  for (const [named_year, own] of Map.groupBy(yearless, ({ night }) => yearOfWorksheet(night))) {
    const later = yearsAfterFirst(own.map(({ day }) => day));
    for (const { night, day } of own) value.set(night, (named_year ?? chosen ?? ANY_YEAR) + (later.get(day) ?? 0));
  }
  const example = yearless.find(({ night }) => yearOfWorksheet(night) === undefined)?.night;
  if (!example) return { value, questions: [] };
  const text = message('past_results.ask.year', { where: whereIs(example.row), cell: example.date });
  return { value, questions: [{ option: 'year', text, answers: [], is_answered: chosen !== undefined }] };
}

/** Gives each night its day, or the reason that it has none. */
export function settleDates(
  nights: readonly WrittenNight[],
  dates: DateFinder,
  today: Day,
  options: ResultsOptions,
): Settled<Map<WrittenNight, Day | Message>> {
  const { locale } = dates.context;
  const found = nights.flatMap((night) => {
    const date = dates.find(night.date);
    return date ? [{ night, date }] : [];
  });
  const order = settleOrder(found, locale, options.date_order);
  const years = missingYears(found, order.value, options.year);
  const questions = [...order.questions, ...years.questions];
  if (nights.some(({ date }) => date === ''))
    questions.push({
      option: 'date',
      text: message('past_results.ask.date'),
      answers: [],
      is_answered: !!options.date,
    });

  const dayFor = (night: WrittenNight): Day | Message => {
    const date = dates.find(night.date);
    const day = night.date === '' ? options.date : date && dayOf(partsOf(date, order.value), years.value.get(night));
    if (day) return day > today ? message('past_results.in_the_future', { day: dayInWords(day, locale) }) : day;
    const fits_another =
      date && DATE_ORDERS.slice(0, 2).some((one) => one !== order.value && dayOf(partsOf(date, one)));
    const is_unordered = date !== null && 'numbers' in date;
    return message(is_unordered && fits_another ? 'past_results.other_date_order' : 'past_results.not_a_date', {
      cell: night.date,
    });
  };
  return { value: new Map(nights.map((night) => [night, dayFor(night)])), questions };
}
