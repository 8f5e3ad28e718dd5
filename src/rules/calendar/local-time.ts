import type { Day } from './days.ts';
import { daysOf, type Repeat } from './repeat.ts';
import type { LocalTime, Today } from './schedule.ts';

// This file uses Temporal, which the oldest browsers lack, so a page sends the server a local time as it was typed.

/**
 * Gives the instant at which the venue's clocks show a time. If they go back and show it twice, that is the first time.
 * If they jump over it, the time is later by the length of the jump.
 */
export function instantOf({ day, time }: LocalTime, time_zone: string): number {
  return Temporal.PlainDate.from(day).toZonedDateTime({ timeZone: time_zone, plainTime: time }).epochMilliseconds;
}

export function localTimeOf(at_ms: number, time_zone: string): LocalTime {
  const local = Temporal.Instant.fromEpochMilliseconds(at_ms).toZonedDateTimeISO(time_zone);
  return { day: local.toPlainDate().toString(), time: local.toPlainTime().toString({ smallestUnit: 'minute' }) };
}

export interface RepeatDate {
  day: Day;
  starts_at_ms: number;
}

/** Gives a repeat's dates from today on. Tonight's counts even once its time has passed, since a game may start late. */
export function* datesOf(repeat: Repeat, today: Today, time_zone: string): Generator<RepeatDate, void> {
  for (const day of daysOf(repeat, today.day)) {
    const starts_at_ms = instantOf({ day, time: repeat.time }, time_zone);
    // A time in the small hours belongs to the business day before its date.
    if (starts_at_ms >= today.start_ms) yield { day, starts_at_ms };
  }
}
