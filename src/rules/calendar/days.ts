import { z } from 'zod';
import { DAY_MS } from '../core/durations.ts';
import { because } from '../core/schema-messages.ts';

// A day is a date with no time and no zone, so this file needs neither, and browsers can use it.

/** A day is written as `YYYY-MM-DD`, so days sort and compare as text. */
export type Day = string;
export const Day = z.iso.date({ error: because('invalid.day'), abort: true }).max(10);

/** Both days are included. */
export interface DayRange {
  from: Day;
  to: Day;
}

function utcDateOf(day_or_ms: Day | number): Date {
  // oxlint-disable-next-line no-restricted-globals -- Given a value, Date is a calendar and never reads the system's clock.
  return new Date(day_or_ms);
}

export function dayOfUtc(at_ms: number): Day {
  return utcDateOf(at_ms).toISOString().slice(0, 10);
}

export function addDays(day: Day, count: number): Day {
  return dayOfUtc(utcDateOf(day).getTime() + count * DAY_MS);
}

export function countDays({ from, to }: DayRange): number {
  return (utcDateOf(to).getTime() - utcDateOf(from).getTime()) / DAY_MS + 1;
}

/** Gives the month that the day is in, or the one that is `offset` months after that. */
export function monthOf(day: Day, offset = 0): DayRange {
  const first = utcDateOf(`${day.slice(0, 7)}-01`);
  const from = dayOfUtc(first.setUTCMonth(first.getUTCMonth() + offset));
  return { from, to: dayOfUtc(first.setUTCMonth(first.getUTCMonth() + 1, 0)) };
}

/** Gives the year that the day is in, or the one that is `offset` years after that. */
export function yearOf(day: Day, offset = 0): DayRange {
  const january = `${day.slice(0, 4)}-01-01`;
  return { from: monthOf(january, 12 * offset).from, to: monthOf(january, 12 * offset + 11).to };
}
