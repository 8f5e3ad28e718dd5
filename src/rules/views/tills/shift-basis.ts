import { message } from '../../core/message.ts';
import type { Basis, SeenValues } from '../../core/stale-writes.ts';
import type { ShiftView } from './shift-views.ts';

/** A drop, a top-up or a correction rests on these values, which no sale changes. So two devices can't both record it. */
export function shiftBasis({ till_name, closed_at_ms, move_count, money }: ShiftView): Basis & { values: SeenValues } {
  const counted = money.flatMap((one) => one.counted ?? []);
  return {
    values: { is_open: closed_at_ms === null, move_count, float: money[0]?.float, counted },
    describe: () => message('stale_write.till_changed', { till: till_name }),
  };
}
