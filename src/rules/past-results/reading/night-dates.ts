import type { Day } from '../../calendar/days.ts';
import { message, verbatim, type Message } from '../../core/message.ts';
import { dayInWords, dayOf, partsOf } from '../cells/date-parts.ts';
import type { DateFinder, WrittenDate } from '../cells/written-dates.ts';
import { DATE_ORDERS, type DateOrder, type ResultsOptions } from '../options.ts';
import type { WrittenNight } from './entry.ts';
import { areMonths, settleYears } from './missing-years.ts';
import type { Question, Settled } from './questions.ts';
import { whereIs } from './row-notes.ts';

interface FoundDate {
  night: WrittenNight;
  date: WrittenDate;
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
  const yearless = found.flatMap(({ night, date }) => {
    const parts = partsOf(date, order.value);
    const day = parts.year === null ? dayOf(parts) : null;
    return day ? [{ night, day }] : [];
  });
  const months = new Set(areMonths(yearless) ? yearless.map(({ night }) => night) : []);
  const years = settleYears(months.size > 0 ? [] : yearless, locale, options);
  const questions = [...order.questions, ...years.questions];
  if (nights.some(({ date }) => date === ''))
    questions.push({
      option: 'date',
      text: message('past_results.ask.date'),
      answers: [],
      is_answered: !!options.date,
    });

  const dayFor = (night: WrittenNight): Day | Message => {
    if (months.has(night)) return message('past_results.only_a_month', { cell: night.date });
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
