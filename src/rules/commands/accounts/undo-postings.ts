import { isStillOpen } from '../../accounts/player-account.ts';
import { paymentBehind, postingEventsIn, type Posting, type PostingEvent } from '../../accounts/postings.ts';
import { allAccepted, Refusal, refuse } from '../../core/refusal.ts';
import { totalOf } from '../../core/sums.ts';
import { nameOf, type VenueContext } from '../venue/venue-action.ts';

/** Only an admin can clear a debt with no payment, or cash a ticket, so only an admin can undo that. */
export function requireMayUndo({ method, items }: Posting, { role }: Pick<VenueContext, 'role'>): Refusal | null {
  const is_admins = method === 'written_off' || method === 'settled' || items.some(({ ticket_id }) => ticket_id);
  return is_admins && role !== 'admin' ? refuse('admin_only.undo', {}, 'forbidden') : null;
}

/** Dues that went on the slate can't be voided once they have been paid, or the payment would be for nothing. */
function requireDuesUnpaid({ player_id, currency, items }: Posting, context: VenueContext): Refusal | null {
  // After a merge, the dues that are owed under the player's other ids are another debt.
  const owed = context
    .accountOf(player_id, currency)
    .debts.filter((debt) => debt.purpose === 'dues' && items.some((item) => item.player_id === debt.player_id));
  if (totalOf(owed) >= totalOf(items)) return null;
  return refuse('changed_since.dues_paid', { player: nameOf(player_id, context) });
}

/** Once a debt has been settled afresh, or a term sold again, putting the old payment back would take it twice. */
function requireStillDue(posting: Posting, context: VenueContext, together = [posting]): Refusal | null {
  const { posting_id, player_id, currency, items } = posting;
  const player = nameOf(player_id, context);
  const paid_until = context.membershipOf(player_id).last_day ?? '';
  if (items.some(({ term }) => term && term.first_day <= paid_until))
    return refuse('changed_since.renewed', { player });
  const is_due =
    !context.isPostingStanding(posting_id) && isStillOpen(together, context.accountOf(player_id, currency));
  return is_due ? null : refuse('changed_since.settled_again', { player });
}

/** Voiding a refund puts back the payment that it handed back. */
export function voidPosting(posting: Posting, context: VenueContext): PostingEvent | Refusal {
  const refusal = posting.refund_of
    ? requireStillDue(paymentBehind(posting), context)
    : posting.method === 'later' && requireDuesUnpaid(posting, context);
  return refusal instanceof Refusal ? refusal : { type: 'accounts.voided', posting };
}

/** Credit and money may have paid one debt between them, so all that is put back `together` must fit it. */
function postAgain(posting: Posting, context: VenueContext, together: Posting[]): PostingEvent | Refusal {
  const { refund_of, player_id } = posting;
  if (!refund_of) return requireStillDue(posting, context, together) ?? { type: 'accounts.posted', posting };
  if (context.isPostingStanding(refund_of.posting_id)) return { type: 'accounts.posted', posting };
  return refuse('changed_since.taken_back', { player: nameOf(player_id, context) });
}

/**
 * Voids the postings that an action made, and puts back those that it voided, so it also undoes an undo. A posting that
 * has been reversed since is left out.
 */
export function undoPostings(
  action: Parameters<typeof postingEventsIn>[0],
  context: VenueContext,
): PostingEvent[] | Refusal {
  const events = postingEventsIn(action).filter(
    ({ type, posting }) => context.isPostingStanding(posting.posting_id) === (type === 'accounts.posted'),
  );
  const voided = events.filter(({ type }) => type === 'accounts.voided').map(({ posting }) => posting);
  const togetherWith = ({ player_id, currency }: Posting): Posting[] =>
    voided.filter((one) => one.player_id === player_id && one.currency === currency && !one.refund_of);
  return allAccepted(
    events.map(
      ({ type, posting }) =>
        requireMayUndo(posting, context) ??
        (type === 'accounts.posted'
          ? voidPosting(posting, context)
          : postAgain(posting, context, togetherWith(posting))),
    ),
  );
}
