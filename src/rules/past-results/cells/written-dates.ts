import { addDays } from '../../calendar/days.ts';
import { foldText } from '../../core/name-matching.ts';
import { calendarNamesFor, type CalendarNames } from './month-names.ts';

/** These are a date's numbers, which may not make a real day. A year has two digits or four, or is missing. */
export interface DateParts {
  year: number | null;
  month: number;
  day: number;
}

/** A date in figures alone, such as 05/01/24, does not say which of its numbers is which. */
export type WrittenDate = DateParts | { numbers: [number, number, number | null] };

export interface DateContext {
  locale: string;
  time_zone: string;
  /** The workbook counts its days from 1904, as old ones from a Mac do. */
  is_1904: boolean;
}

const LONGEST_DATE_CELL = 120;
/** A smaller number is more likely a score than a day since 1954. */
const SERIAL = /^([2-6]\d{4})(?:[.,]\d+)?$/;
const RUN_TOGETHER = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const INSTANT = /^\d{4}-\d\d-\d\d[t ](?!00:00)\d\d:\d\d[\d:.]*(z|[+-]\d\d:?\d\d)$/;
const TIME =
  /(?:(?<=\d)t|\b)\d\d?(?::\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\b)?|(?:\.\d\d)? ?(?:[ap]\.?m|uhr)\b|h\d{0,2}\b)(?:z|[+-]\d\d:?\d\d)?/g;
const NUMBERING = /(?:\b(?:week|wk|game|night|round|event|runde|spieltag|woche)\.? ?#?|#)\d{1,3}\b(?![-/.]\d)/g;
const YEAR_FIRST = /(?<!\d)(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)|^(\d{4}) (\d\d?) (\d\d?)$/;
const THREE_NUMBERS = /(?<!\d)(\d\d?) ?[-/.] ?(\d\d?) ?[-/. ] ?'?(\d{4}|\d\d)(?!\d)|^(\d\d?) (\d\d?) (\d{4}|\d\d)$/;
const TWO_NUMBERS = /^\D*(\d\d?) ?[-/.] ?(\d\d?)\D*$/;
/** These are the endings of ordinals, and the small words that stand between a date's parts. */
const FILLER = /^(st|nd|rd|th|er|e|o|a|ste|ter|of|the|de|d|del|di|den)$/;

function withMonthName(text: string, { months, weekdays }: CalendarNames): DateParts | null {
  const words = (text.match(/\p{L}+|\d+/gu) ?? []).filter((word) => !FILLER.test(word));
  const named = [...words.keys()].filter((at) => months.has(words[at] ?? ''));
  // "mar" is Tuesday as well as March.
  const at = named.find((one) => !weekdays.has(words[one] ?? '')) ?? named.at(-1);
  if (at === undefined) return null;
  const month = months.get(words[at] ?? '') ?? 0;
  const [before = '', next = '', last = ''] = [-1, 1, 2].map((offset) => words[at + offset]);
  const isDay = (word: string): boolean => /^\d\d?$/.test(word);
  const yearIn = (word: string): number | null => (/^(\d\d){1,2}$/.test(word) ? Number(word) : null);
  if (/^\d{4}$/.test(before) && isDay(next)) return { year: Number(before), month, day: Number(next) };
  if (isDay(before) && !(isDay(next) && yearIn(last) !== null))
    return { year: yearIn(next), month, day: Number(before) };
  return isDay(next) ? { year: yearIn(last), month, day: Number(next) } : null;
}

function numbersIn(pattern: RegExp, text: string): number[] | undefined {
  return pattern.exec(text)?.slice(1).filter(Boolean).map(Number);
}

/** Rewrites a spreadsheet's count of days, or an instant with its own zone, as a plain date. */
function withPlainDay(text: string, { time_zone, is_1904 }: DateContext): string {
  const [serial] = numbersIn(SERIAL, text) ?? [];
  if (serial) return addDays(is_1904 ? '1904-01-01' : '1899-12-30', serial);
  if (!INSTANT.test(text)) return text;
  try {
    return Temporal.Instant.from(text).toZonedDateTimeISO(time_zone).toPlainDate().toString();
  } catch {
    return text;
  }
}

function dateIn(cell: string, context: DateContext): WrittenDate | null {
  const folded = foldText(cell)
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ');
  const text = withPlainDay(folded, context).replace(TIME, ' ').replace(NUMBERING, ' ').trim();
  const [year, month = 0, day = 0] = numbersIn(RUN_TOGETHER, text) ?? numbersIn(YEAR_FIRST, text) ?? [];
  if (year !== undefined) return { year, month, day };
  const three = numbersIn(THREE_NUMBERS, text);
  const named = three ? null : withMonthName(text, calendarNamesFor(context.locale));
  const [first, second = 0, third = null] = three ?? numbersIn(TWO_NUMBERS, text) ?? [];
  return named ?? (first === undefined ? null : { numbers: [first, second, third] });
}

/** Gives the time of day that is written beside a date, or an empty text if there is none. */
export function timeIn(cell: string): string {
  return /^\d{5}[.,](\d+)$/.exec(cell)?.[1] ?? cell.toLowerCase().match(TIME)?.[0] ?? '';
}

/** Finds the date in a cell, whatever weekday, time or other words are beside it. */
export class DateFinder {
  /** A list repeats each date for every player. */
  readonly #found = new Map<string, WrittenDate | null>();

  constructor(readonly context: DateContext) {}

  find(cell: string): WrittenDate | null {
    if (cell.length > LONGEST_DATE_CELL || !/\d/.test(cell)) return null;
    if (!this.#found.has(cell)) this.#found.set(cell, dateIn(cell, this.context));
    return this.#found.get(cell) ?? null;
  }

  /** Says whether a cell has a date that could not be a number, as 45296 and 5.1 could. */
  isPlainlyDate(cell: string): boolean {
    return !/^\d+([.,]\d+)?$/.test(cell) && this.find(cell) !== null;
  }
}
