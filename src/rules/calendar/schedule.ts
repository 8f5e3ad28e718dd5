import { z } from 'zod';
import { because } from '../core/schema-messages.ts';
import { Day } from './days.ts';

/** A night that is late in starting may pass the end of its business day, and is given this long before it is written off. */
const LATEST_START_MS = 6 * 60 * 60_000;
const YEAR_2000_MS = 946_684_800_000;
const YEAR_2200_MS = 7_258_118_400_000;

/** The bounds catch a time that was given in seconds or in microseconds. */
export const StartTime = z
  .int()
  .min(YEAR_2000_MS, because('invalid.start_time'))
  .max(YEAR_2200_MS, because('invalid.start_time'));

export const StartDay = Day.refine((day) => day >= '2000' && day < '2200', because('invalid.start_day'));
export const TimeOfDay = z.iso.time({ precision: -1, error: because('invalid.time_of_day') }).max(5);

export const LocalTime = z
  .strictObject({ day: StartDay, time: TimeOfDay })
  .meta({ id: 'LocalTime', description: "A date and a time by the venue's clocks" });
export type LocalTime = z.infer<typeof LocalTime>;

/** This is the present instant, with the business day that it is in. `end_ms` is the next day's first instant. */
export interface Today {
  now_ms: number;
  day: Day;
  start_ms: number;
  end_ms: number;
}

/** A series makes one tournament for each of its days. The day stays the same if that tournament is moved. */
export interface SeriesDay {
  id: string;
  day: Day;
}

/** This is all that the calendar needs to know of a tournament. */
export interface Plan {
  status: 'registering' | 'running' | 'completed' | 'cancelled';
  starts_at_ms: number | null;
  field_size: number;
}

/** Each tournament is at one of these places in the calendar. Only those that are on `now` hold tables, players or screens. */
export const TIMINGS = ['now', 'scheduled', 'not_played', 'over'] as const;
export type Timing = (typeof TIMINGS)[number];

/** A tournament is scheduled while it has not started and its start is on a later business day. */
export function isScheduled({ status, starts_at_ms }: Omit<Plan, 'field_size'>, today: Today): boolean {
  return status === 'registering' && starts_at_ms !== null && starts_at_ms >= today.end_ms;
}

/** A tournament was not played if its day went by with nobody entered. One with entries holds money, so it stays in sight. */
function wasNotPlayed({ status, starts_at_ms, field_size }: Plan, today: Today): boolean {
  if (status !== 'registering' || starts_at_ms === null || field_size > 0) return false;
  return starts_at_ms < today.start_ms && today.now_ms - starts_at_ms > LATEST_START_MS;
}

export function timingOf(plan: Plan, today: Today): Timing {
  if (plan.status === 'completed' || plan.status === 'cancelled') return 'over';
  if (isScheduled(plan, today)) return 'scheduled';
  return wasNotPlayed(plan, today) ? 'not_played' : 'now';
}
