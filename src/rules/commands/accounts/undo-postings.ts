import { isStillOpen, totalOf } from '../../accounts/player-account.ts';
import { postingEventsIn, type Posting, type PostingEvent } from '../../accounts/postings.ts';
import { allAccepted, refuse, type Refusal } from '../../core/refusal.ts';
import { sum } from '../../core/sums.ts';
import type { VenueContext } from '../venue/venue-action.ts';

/** Only an admin can clear a debt with no payment, so only an admin can undo that. */
export function requireMayUndo({ method }: Posting, { role }: Pick<VenueContext, 'role'>): Refusal | null {
  const is_admins = method === 'written_off' || method === 'settled';
  return is_admins && role !== 'admin' ? refuse('admin_only.undo', {}, 'forbidden') : null;
}

/** Dues that went on the slate can't be voided once they have been paid, or the payment would be for nothing. */
function voidPosting(posting: Posting, context: VenueContext): PostingEvent | Refusal {
  const { player_id, currency, method, items } = posting;
  if (method !== 'later') return { type: 'accounts.voided', posting };
  const owed = context.accountOf(player_id, currency).debts.filter(({ purpose }) => purpose === 'dues');
  if (totalOf(owed) < sum(items.map(({ amount }) => amount)))
    return refuse('changed_since.dues_paid', { player: context.playerName(player_id) ?? '' });
  return { type: 'accounts.voided', posting };
}

/** Once a debt has been settled afresh, or a term sold again, putting the old posting back would take it twice. */
function postAgain(posting: Posting, context: VenueContext): PostingEvent | Refusal {
  const { player_id, currency } = posting;
  const paid_until = context.membershipOf(player_id).last_day ?? '';
  if (posting.items.some(({ term }) => term && term.first_day <= paid_until))
    return refuse('changed_since.renewed', { player: context.playerName(player_id) ?? '' });
  if (isStillOpen(posting, context.accountOf(player_id, currency))) return { type: 'accounts.posted', posting };
  return refuse('changed_since.settled_again', { player: context.playerName(player_id) ?? '' });
}

/**
 * Voids the postings that an action made, and puts back those that it voided, so it also undoes an undo. A posting that
 * has been reversed since is left out.
 */
export function undoPostings(
  action: Parameters<typeof postingEventsIn>[0],
  context: VenueContext,
): PostingEvent[] | Refusal {
  return allAccepted(
    postingEventsIn(action)
      .filter(({ type, posting }) => context.isPostingStanding(posting.posting_id) === (type === 'accounts.posted'))
      .map(
        ({ type, posting }) =>
          requireMayUndo(posting, context) ?? (type === 'accounts.posted' ? voidPosting : postAgain)(posting, context),
      ),
  );
}
