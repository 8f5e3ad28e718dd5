import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/public.ts';
import { MINUTE_MS } from '#rules/core/durations.ts';

/** Says how long ago a count was taken, in whole minutes. */
export function describeAge(at_ms: number, now_ms: number, format: Format): string {
  const minutes = Math.floor((now_ms - at_ms) / MINUTE_MS);
  return minutes < 1 ? t('count.just_now') : t('count.ago', { age: format.hours(minutes * MINUTE_MS) });
}

/** Gives a player's count with its age, such as "125,000 chips · 12 min ago". It is empty if they have none. */
export function describeCount(
  { chips, counted_at_ms = null }: { chips: number | null; counted_at_ms?: number | null },
  now_ms: number,
  format: Format,
): string {
  if (chips === null || counted_at_ms === null) return '';
  return t('count.with_age', { chips: format.number(chips), age: describeAge(counted_at_ms, now_ms, format) });
}
