import { z } from 'zod';
import { because } from '../core/schema-messages.ts';

// A day is a date with no time and no zone, so this file needs neither, and browsers can use it.

/** A day is written as `YYYY-MM-DD`, so days sort and compare as text. */
export type Day = string;
export const Day = z.iso.date(because('invalid.day'));

/** Both days are included. */
export interface DayRange {
  from: Day;
  to: Day;
}

const DAY_MS = 24 * 60 * 60 * 1000;

function dayOfUtc(at_ms: number): Day {
  return new Date(at_ms).toISOString().slice(0, 10);
}

export function addDays(day: Day, count: number): Day {
  return dayOfUtc(Date.parse(day) + count * DAY_MS);
}

export function countDays({ from, to }: DayRange): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
}

/** Gives the month that the day is in, or the one that is `offset` months after that. */
export function monthOf(day: Day, offset = 0): DayRange {
  const first = new Date(`${day.slice(0, 7)}-01`);
  const from = dayOfUtc(first.setUTCMonth(first.getUTCMonth() + offset));
  return { from, to: dayOfUtc(first.setUTCMonth(first.getUTCMonth() + 1, 0)) };
}
