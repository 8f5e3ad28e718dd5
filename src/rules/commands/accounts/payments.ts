import { z } from 'zod';
import { clearing, coveredBy, leftAfter, type OpenSum } from '../../accounts/player-account.ts';
import type { Posting, PostingEvent } from '../../accounts/postings.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { totalOf } from '../../core/sums.ts';
import { Money } from '../../core/units.ts';
import { isPaymentMethod, SETTLEMENT_METHODS } from '../../money/purchases.ts';
import { nameOf, type VenueContext, type VenueDecision } from '../venue/venue-action.ts';

export const AccountPayment = z.strictObject({
  amount: Money.min(1),
  method: z.enum(SETTLEMENT_METHODS).default('cash').describe('With `account`, debts are paid from the credit'),
  from_credit: Money.min(1).optional().describe('This much of their credit goes to the debts first, besides `amount`'),
});
export type AccountPayment = z.infer<typeof AccountPayment>;

export type Holder = Pick<Posting, 'player_id' | 'currency'>;

export type NewPosting = Omit<Posting, 'posting_id' | 'till_id'>;

/** Makes a new posting. Money that changes hands goes through the till that is in use now. */
export function post(posting: NewPosting, context: VenueContext): PostingEvent {
  const { method, currency, player_id, refund_of } = posting;
  const taken_by = refund_of?.till_id;
  const till_id = isPaymentMethod(method) ? context.tillInUse({ currency, player_id, taken_by }) : null;
  return { type: 'accounts.posted', posting: { ...posting, posting_id: context.newId(), till_id } };
}

export function moreThanOwed(
  { player_id, currency }: Holder,
  debts: readonly OpenSum[],
  context: VenueContext,
): Refusal {
  const player = nameOf(player_id, context);
  return refuse('more_than_owed', { player, owes_any: debts.length > 0, owed: { amount: totalOf(debts), currency } });
}

/** A payment clears the oldest debts first, and the rest of it is credit. */
export function payIn(holder: Holder, payment: AccountPayment, context: VenueContext): VenueDecision {
  const { amount, method, from_credit = 0 } = payment;
  const { player_id, currency } = holder;
  const { debts } = context.accountOf(player_id, currency);
  if (from_credit > totalOf(debts)) return moreThanOwed(holder, debts, context);
  const cleared = coveredBy(amount, leftAfter(from_credit, debts));
  const { parts, items } = clearing(cleared);
  const rest = amount - totalOf(cleared);
  if (rest > 0 && method === 'account') return moreThanOwed(holder, debts, context);
  if (rest > 0) items.push({ code: 'deposit', player_id, amount: rest });
  const by_credit = { ...holder, method: 'account', ...clearing(coveredBy(from_credit, debts)) } as const;
  return [...(from_credit > 0 ? [post(by_credit, context)] : []), post({ ...holder, method, parts, items }, context)];
}
