import { paymentBehind, postingEventsIn, type Posting, type PostingEvent } from '../../accounts/postings.ts';
import { allAccepted, type Refusal } from '../../core/refusal.ts';
import type { Context } from '../../tournament/context.ts';
import type { Action } from '../../tournament/events.ts';
import { refundPosting } from '../accounts/refund-postings.ts';
import { voidPosting } from '../accounts/undo-postings.ts';
import type { ActionPart, UndoTerms } from '../command.ts';

/**
 * Lists the postings for old debts and dues in that part of a sale, or of its redo. A refund of one payment has none, so
 * it leaves those paid. A top-up is left out, since it goes with its purchase.
 */
export function postingsIn(action: Action, { player_id, payment_id }: ActionPart): Posting[] {
  if (payment_id !== undefined) return [];
  return postingEventsIn(action)
    .map(({ posting }) => paymentBehind(posting))
    .filter((posting) => posting.tops_up === undefined && posting.player_id === (player_id ?? posting.player_id));
}

/**
 * Refunds what was paid with a sale, and voids the dues that went on the slate with it. A deposit only passed through the
 * account, so it stays there if what it paid for is handed back by a method of the TD's choosing.
 */
export function takeBackPostings(
  action: Action,
  { method, ...part }: UndoTerms,
  context: Context,
): PostingEvent[] | Refusal {
  return allAccepted(
    postingsIn(action, part)
      .filter(({ posting_id }) => context.isPostingStanding(posting_id))
      .filter(({ items }) => method === undefined || items[0]?.code !== 'deposit')
      .map((one) => (one.method === 'later' ? voidPosting(one, context) : refundPosting(one, method, context))),
  );
}
