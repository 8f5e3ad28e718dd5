import type { SeenValues } from '../../core/stale-writes.ts';
import type { ShiftView } from './shift-views.ts';

/** A drop, a top-up or a correction rests on these values, which no sale changes. So two devices can't both record it. */
export function valuesRestedOn({ closed_at_ms, move_count, money }: ShiftView): SeenValues {
  const counted = money.flatMap((one) => one.counted ?? []);
  return { is_open: closed_at_ms === null, move_count, float: money[0]?.float, counted };
}
