import { t } from '#lib/text/staff.ts';
import { DAY_MS } from '#rules/core/durations.ts';
import { msAfterMidnight } from '#rules/finish-time/time-of-day.ts';

/** A finishing time that is further off than this may be a slip, such as 11:30 for 23:30. */
export const FAR_OFF_MS = DAY_MS / 2;

export function describeSpan(minutes: number): string {
  return t('finish_time.span', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** Gives the time from an instant until the venue's clocks next show `time`. It takes no account of daylight saving. */
export function msUntilTime(time: string, from_ms: number, timeZone: string): number {
  const from = new Date(from_ms).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
  return DAY_MS - ((msAfterMidnight(from) - msAfterMidnight(time) + DAY_MS) % DAY_MS);
}
