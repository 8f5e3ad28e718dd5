import { postingEventsIn, type PostingEvent } from '../../accounts/postings.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import type { Context } from '../../tournament/context.ts';
import type { Action } from '../../tournament/events.ts';
import { undoPostings } from '../accounts/undo-postings.ts';
import type { ActionPart, UndoTerms } from '../command.ts';

/** Lists the postings in that part of a sale. A refund of one payment has none, so it leaves old debts and dues paid. */
export function postingsIn(action: Action, { player_id, payment_id }: ActionPart): PostingEvent[] {
  if (payment_id !== undefined) return [];
  return postingEventsIn(action).filter(({ posting }) => posting.player_id === (player_id ?? posting.player_id));
}

/** A void line takes back the very line that was made, so a posting can't go back by another method. */
export function voidPostings(
  action: Action,
  { method, ...part }: UndoTerms,
  context: Context,
): PostingEvent[] | Refusal {
  const voided = undoPostings({ events: postingsIn(action, part) }, context);
  if (voided instanceof Refusal || voided.length === 0 || method === undefined) return voided;
  return refuse('goes_back_as_paid');
}
