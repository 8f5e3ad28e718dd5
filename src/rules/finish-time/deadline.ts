import { addDays, dayOfUtc } from '../calendar/days.ts';
import type { LocalTime } from '../calendar/schedule.ts';
import { present } from '../core/assert.ts';

/** Gives the first instant after the start of the day's play at which the venue's clocks show the finishing time. */
export function deadlineOf(time: string, start_ms: number, instantOf: (local: LocalTime) => number): number {
  // The venue's date is within a day of the date in UTC.
  const instants = [-1, 0, 1, 2].map((days) => instantOf({ day: addDays(dayOfUtc(start_ms), days), time }));
  return present(
    instants.find((at_ms) => at_ms > start_ms),
    'a finishing time',
  );
}
