import { z } from 'zod';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import type { Message } from '../../rules/core/message.ts';
import type { Refusal } from '../../rules/core/refusal.ts';
import { receiptNumbersIn } from '../../rules/receipts/issue.ts';
import type { WriteOrigin } from '../../venue/core/requests.ts';
import type { Venue } from '../../venue/venue.ts';
import { unlessRefused } from './route.ts';

export const VenueActionReply = z
  .object({
    action_id: z.string().describe('`POST /venue/undo` takes it'),
    text: z.string().describe('What happened'),
    receipt_numbers: z.array(z.int()),
  })
  .meta({ id: 'VenueActionReply' });
export type VenueActionReply = z.infer<typeof VenueActionReply>;

/** The reply is read from the action, so a repeated request gets the same one. */
export function venueActionReplyOf(venue: Venue, outcome: VenueAction | Refusal): VenueActionReply | Refusal {
  return unlessRefused(outcome, (action) => ({
    action_id: action.action_id,
    text: venue.books.actions.describe(action),
    receipt_numbers: [...receiptNumbersIn(action).values()],
  }));
}

/** A settling of old sums, or its undo, is many actions under the request's one id, and has no receipts. */
export function settlingReplyOf(
  venue: Venue,
  { action_id }: WriteOrigin,
  outcome: Message | Refusal,
): VenueActionReply | Refusal {
  return unlessRefused(outcome, (what) => ({ action_id, text: venue.settings.translate(what), receipt_numbers: [] }));
}
