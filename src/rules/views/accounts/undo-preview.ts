import { z } from 'zod';
import { receiptLinesOf } from '../../accounts/posting-lines.ts';
import type { Posting, PostingEvent } from '../../accounts/postings.ts';
import { sum, totalOf } from '../../core/sums.ts';
import { isPaymentMethod, PAYMENT_METHODS } from '../../money/purchases.ts';

export const UndoPreview = z
  .object({
    text: z.string().describe('What the payment was'),
    at_ms: z.int().describe('When it was first recorded'),
    paid_for: z.enum(['deposit', 'debts', 'dues', 'payout']),
    changes: z
      .array(
        z.object({
          till: z.string().nullable().describe('The box or till that the money went through'),
          method: z.enum(PAYMENT_METHODS),
          amount: z.int().describe('How much more the till would then have taken'),
          currency: z.string(),
        }),
      )
      .describe('It is empty if no money changed hands'),
    needs_confirmation: z.boolean().describe('Money changed hands, and the action is not from the last five minutes'),
  })
  .meta({ id: 'UndoPreview' });
export type UndoPreview = z.infer<typeof UndoPreview>;

function netOfPosting(posting: Posting): number {
  return totalOf(receiptLinesOf({ type: 'accounts.posted', posting }));
}

export function paidFor(postings: readonly Posting[]): UndoPreview['paid_for'] {
  if (sum(postings.map(netOfPosting)) < 0) return 'payout';
  const codes = postings.flatMap(({ parts, items }) => [...parts.map(() => 'debt'), ...items.map(({ code }) => code)]);
  if (codes.every((code) => code === 'deposit')) return 'deposit';
  return codes.every((code) => code === 'dues' || code === 'dues_paid') ? 'dues' : 'debts';
}

/** Gives what reversing these events would do to the tills. An undo or a redo stays in the till of the payment itself. */
export function tillChangesOf(
  events: readonly PostingEvent[],
  tillName: (till_id: string | null) => string | null,
): UndoPreview['changes'] {
  return events.flatMap(({ type, posting }) => {
    const { till_id, method, currency } = posting;
    const amount = (type === 'accounts.posted' ? -1 : 1) * netOfPosting(posting);
    return isPaymentMethod(method) && amount !== 0 ? [{ till: tillName(till_id), method, amount, currency }] : [];
  });
}
