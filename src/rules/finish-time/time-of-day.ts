import { HOUR_MS, MINUTE_MS } from '../core/durations.ts';

/** Reads a time that is written as `23:30`. */
export function msAfterMidnight(time: string): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return hours * HOUR_MS + minutes * MINUTE_MS;
}
