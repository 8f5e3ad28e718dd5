import { postingEventsIn, type Posting, type PostingEvent } from '../../accounts/postings.ts';
import { sum, totalOf } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import type { Payment } from '../../money/ledger.ts';
import type { SettlementMethod } from '../../money/purchases.ts';
import { besidesTicket } from '../../money/ticket-payments.ts';
import { stakesOf } from '../../side-pots/side-pots.ts';
import type { Context } from '../../tournament/context.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { post } from './payments.ts';

/** Hands a posting back now, as it was paid unless a method is given. The money that it took in stays on its own day. */
export function refundPosting(posting: Posting, method: SettlementMethod | undefined, context: Context): PostingEvent {
  const { posting_id, till_id, ...paid } = posting;
  const refund_of = { posting_id, till_id, method: paid.method };
  return post({ ...paid, method: method ?? paid.method, refund_of }, context);
}

function topUpOf({ action_id, payment_id }: Payment, context: Context): Posting | undefined {
  return postingEventsIn(context.findAction(action_id) ?? { events: [] })
    .map(({ posting }) => posting)
    .find(({ posting_id, tops_up }) => tops_up === payment_id && context.isPostingStanding(posting_id));
}

/**
 * Purchases that were partly paid from credit are refunded to the account. This hands back what was paid into it for
 * them, so that only the rest is credit again. It takes no more than the refunds put in, which is at most `most`.
 */
export function refundTopUps(
  { side_pots }: Tournament,
  refunded: readonly Payment[],
  context: Context,
  most: Money = Infinity,
): PostingEvent[] {
  let left = most;
  return refunded.map(besidesTicket).flatMap((payment) => {
    const top_up = payment.method === 'account' && topUpOf(payment, context);
    if (!top_up) return [];
    const { player_id, action_id, price } = payment;
    const stakes = stakesOf(side_pots, player_id).filter(
      (one) => one.action_id === action_id && one.method === 'account',
    );
    const amount = Math.min(totalOf(top_up.items), price + sum(stakes.map((stake) => stake.price)), left);
    if (amount <= 0) return [];
    left -= amount;
    return refundPosting({ ...top_up, items: [{ code: 'deposit', player_id, amount }] }, undefined, context);
  });
}
