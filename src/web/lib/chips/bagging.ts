import { DAY_MS } from '#rules/core/durations.ts';
import { formatOf } from '#rules/settings/formats.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';

/** Chip races and small miscounts leave a gap of less than this share of the chips in play. */
const USUAL_GAP_SHARE = 0.02;
const HALF_HOUR_MS = 30 * 60_000;

/** A regular tournament is a single night's, so its screens say nothing of bagging unless it has been bagged. */
export function offersBagging({ config }: Pick<StaffView, 'config'>): boolean {
  return formatOf(config) !== 'regular';
}

/** Says whether a gap is likely to be a slip in typing. In a large field, one wrong stack is a small share of the chips. */
export function isLargeGap(
  gap: number,
  { chips_in_play, average_stack }: Pick<StaffView, 'chips_in_play' | 'average_stack'>,
): boolean {
  return Math.abs(gap) > Math.min(chips_in_play * USUAL_GAP_SHARE, average_stack);
}

/** Once its final day has started, a flight's bags can be neither corrected nor opened. */
export function areBagsInPlay({ event }: Pick<StaffView, 'event'>): boolean {
  return event?.part === 'flight' && event.final_status !== 'registering' && event.final_status !== 'cancelled';
}

/** Play usually goes on at the half hour at which it began, when that next comes round. */
export function usualResumeTime(began_ms: number, now_ms: number): number {
  const start_ms = Math.round(began_ms / HALF_HOUR_MS) * HALF_HOUR_MS;
  return start_ms + Math.max(1, Math.ceil((now_ms - start_ms) / DAY_MS)) * DAY_MS;
}
