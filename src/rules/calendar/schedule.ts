import { z } from 'zod';
import { HOUR_MS } from '../core/durations.ts';
import { because } from '../core/schema-messages.ts';
import type { Money } from '../core/units.ts';
import { Day } from './days.ts';

/** A night may start this late before it counts as not played, even if its business day has ended meanwhile. */
const MOST_LATENESS_MS = 6 * HOUR_MS;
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
export interface CalendarFacts {
  status: 'registering' | 'running' | 'bagged' | 'completed' | 'cancelled';
  /** A bagged tournament that has ended is a flight. Any other is only suspended. */
  ended_at_ms: number | null;
  starts_at_ms: number | null;
  field_size: number;
  reserve_paid: Money;
  rollovers_taken: Money;
}

/** Each tournament is at one of these places in the calendar. Only those that are on `now` hold tables, players or screens. */
export const TIMINGS = ['now', 'scheduled', 'not_played', 'over'] as const;
export type Timing = (typeof TIMINGS)[number];

/** A tournament is scheduled while it has not started and its start is on a later business day. */
export function isScheduled(
  { status, starts_at_ms }: Pick<CalendarFacts, 'status' | 'starts_at_ms'>,
  today: Today,
): boolean {
  return status === 'registering' && starts_at_ms !== null && starts_at_ms >= today.end_ms;
}

/** Says whether a tournament has entries, or money from a rollover or from its season's reserve. */
export function holdsMoney({ field_size, reserve_paid, rollovers_taken }: CalendarFacts): boolean {
  return field_size > 0 || reserve_paid > 0 || rollovers_taken > 0;
}

function hasDayGoneBy(starts_at_ms: number, today: Today): boolean {
  return starts_at_ms < today.start_ms && today.now_ms - starts_at_ms > MOST_LATENESS_MS;
}

/** Says whether a start is on a later day, or on one that has gone by. */
export function isOnAnotherDay(starts_at_ms: number, today: Today): boolean {
  return starts_at_ms >= today.end_ms || hasDayGoneBy(starts_at_ms, today);
}

/** A tournament was not played if its day went by without a start. One that holds money stays in sight. */
function wasNotPlayed(plan: CalendarFacts, today: Today): boolean {
  const { status, starts_at_ms } = plan;
  return status === 'registering' && starts_at_ms !== null && !holdsMoney(plan) && hasDayGoneBy(starts_at_ms, today);
}

export function timingOf(plan: CalendarFacts, today: Today): Timing {
  if (plan.status === 'completed' || plan.status === 'cancelled') return 'over';
  if (plan.status === 'bagged' && plan.ended_at_ms !== null) return 'over';
  if (isScheduled(plan, today)) return 'scheduled';
  return wasNotPlayed(plan, today) ? 'not_played' : 'now';
}
