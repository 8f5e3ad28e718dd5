import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/public.ts';
import { DAY_MS } from '#rules/core/durations.ts';

const LONGEST_COUNTDOWN_MS = DAY_MS;

/** A countdown of days would be hundreds of hours, so such a start shows as its date and time. */
export function isFarOff(start_ms: number, now_ms: number): boolean {
  return start_ms - now_ms >= LONGEST_COUNTDOWN_MS;
}

/** Says when a tournament is to start, with the date if that is not today's. */
export function describeStart(start_ms: number, now_ms: number, format: Format): string {
  if (start_ms <= now_ms) return t('tv.about_to_start');
  const [date, time] = [format.date(start_ms), format.time(start_ms)];
  return date === format.date(now_ms) ? t('tv.starts_at', { time }) : t('tv.starts_on', { date, time });
}
