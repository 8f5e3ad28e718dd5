import { addDays, dayOfUtc } from '../calendar/days.ts';
import type { LocalTime } from '../calendar/schedule.ts';
import { present } from '../core/assert.ts';
import { HOUR_MS } from '../core/durations.ts';

/** A finishing time that passed longer ago than this is meant for the next day, as when play resumes from bags. */
const MOST_OVERRUN_MS = 6 * HOUR_MS;

/** Gives the first instant after the start at which the venue's clocks show the finishing time. */
export function deadlineOf(
  time: string,
  { start_ms, now_ms }: { start_ms: number; now_ms: number },
  instantOf: (local: LocalTime) => number,
): number {
  const after_ms = Math.max(start_ms, now_ms - MOST_OVERRUN_MS);
  // The venue's date is within a day of that in UTC.
  const instants = [-1, 0, 1, 2].map((days) => instantOf({ day: addDays(dayOfUtc(after_ms), days), time }));
  return present(
    instants.find((at_ms) => at_ms > after_ms),
    'a finishing time',
  );
}
