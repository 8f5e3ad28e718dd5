import { z } from 'zod';
import { LATEST_DAY_END_HOUR } from '../core/limits.ts';
import { addDays, type Day } from './days.ts';
import type { Today } from './schedule.ts';

// This file uses Temporal, which the oldest browsers lack, so a page asks the server what day it is.

export const BusinessDaySettings = z
  .strictObject({
    ends_at_hour: z
      .int()
      .min(0)
      .max(LATEST_DAY_END_HOUR)
      .describe("The hour by the venue's clocks at which one day ends and the next begins"),
  })
  .meta({ id: 'BusinessDay' });
export type BusinessDaySettings = z.infer<typeof BusinessDaySettings>;

export const DEFAULT_BUSINESS_DAY: BusinessDaySettings = { ends_at_hour: 6 };

/** A business day runs from the venue's hour on its own date to that hour on the next, so a night past midnight is one day. */
export interface BusinessDayRule extends BusinessDaySettings {
  time_zone: string;
}

/**
 * Gives a business day's first instant, which is when the venue's clocks first reach its hour. If they go back and show
 * that hour twice, it is the first time. If they jump over it, it is the moment of the jump.
 */
export function startOfBusinessDay(day: Day, { time_zone, ends_at_hour }: BusinessDayRule): number {
  const wanted = Temporal.PlainDate.from(day).toPlainDateTime({ hour: ends_at_hour });
  const earlier = wanted.toZonedDateTime(time_zone, { disambiguation: 'earlier' });
  const jump = earlier.toPlainDateTime().equals(wanted) ? null : earlier.getTimeZoneTransition('next');
  return (jump ?? earlier).epochMilliseconds;
}

/** Gives the first instant that is no longer in a business day. */
export function endOfBusinessDay(day: Day, rule: BusinessDayRule): number {
  return startOfBusinessDay(Temporal.PlainDate.from(day).add({ days: 1 }).toString(), rule);
}

/** Gives the last business day that has begun by that instant. */
export function businessDayOf(at_ms: number, rule: BusinessDayRule): Day {
  const date = Temporal.Instant.fromEpochMilliseconds(at_ms)
    .toZonedDateTimeISO(rule.time_zone)
    .toPlainDate()
    .toString();
  // Clocks that go back over midnight show the old date again after the new day has begun.
  return [addDays(date, 1), date].find((day) => startOfBusinessDay(day, rule) <= at_ms) ?? addDays(date, -1);
}

export function todayAt(now_ms: number, rule: BusinessDayRule): Today {
  const day = businessDayOf(now_ms, rule);
  return { now_ms, day, start_ms: startOfBusinessDay(day, rule), end_ms: endOfBusinessDay(day, rule) };
}
