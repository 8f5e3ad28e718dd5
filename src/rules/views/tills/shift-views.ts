import { z } from 'zod';
import { flowsByMethod } from '../../money/flows.ts';
import { PAYMENT_METHODS } from '../../money/purchases.ts';
import { expectedCash } from '../../tills/expected-cash.ts';
import type { Shift } from '../../tills/shifts.ts';
import { netOfLines, type TillLine } from '../../tills/till-lines.ts';

export const MethodFlow = z.object({ method: z.enum(PAYMENT_METHODS), in: z.int(), out: z.int() });

const ShiftMoney = z.object({
  currency: z.string(),
  methods: z.array(MethodFlow),
  float: z.int(),
  top_ups: z.int(),
  drops: z.int(),
  expected: z.int().describe('The float, the top-ups and the cash in, less the drops and the cash out'),
  counted: z.int().nullable(),
  difference: z.int().nullable().describe('Counted less expected'),
  change_since_count: z.int().describe('What corrections and late taps have added to `expected` since the count'),
});
export type ShiftMoney = z.infer<typeof ShiftMoney>;

export const ShiftView = z
  .object({
    id: z.string(),
    till_id: z.string(),
    till_name: z.string(),
    opened_at_ms: z.int(),
    opened_by: z.object({ id: z.string(), name: z.string(), disabled: z.boolean() }).nullable(),
    closed_at_ms: z.int().nullable(),
    is_left_open: z.boolean().describe('It has been open since an earlier business day'),
    workers: z.array(z.string()).describe('The names of those who work at it, while it is open'),
    move_count: z.int().describe('How many drops and top-ups stand'),
    money: z.array(ShiftMoney).describe("One for each currency, with the float's first"),
  })
  .meta({ id: 'Shift' });
export type ShiftView = z.infer<typeof ShiftView>;

/** The count stands once the till is closed. What it should have held follows every correction, and so does the difference. */
export function shiftMoney(shift: Shift, lines: readonly TillLine[]): ShiftMoney[] {
  const { opening, moves, closing } = shift;
  const cash = expectedCash(shift, lines);
  const named = [...lines, ...(closing?.counts ?? [])].map(({ currency }) => currency);
  return [...new Set([...cash.keys(), ...named])].map((currency) => {
    const moved = moves.filter((move) => move.currency === currency);
    const expected = cash.get(currency) ?? 0;
    // A currency of which the till should have held nothing need not have been counted.
    const count = closing && (closing.counts.find((one) => one.currency === currency) ?? { counted: 0, expected: 0 });
    return {
      currency,
      methods: flowsByMethod(
        lines.filter((line) => line.currency === currency),
        PAYMENT_METHODS,
      ),
      float: currency === opening.currency ? opening.float : 0,
      top_ups: netOfLines(moved.filter(({ amount }) => amount > 0)),
      drops: Math.abs(netOfLines(moved.filter(({ amount }) => amount < 0))),
      expected,
      counted: count && count.counted,
      difference: count && count.counted - expected,
      change_since_count: count ? expected - count.expected : 0,
    };
  });
}
