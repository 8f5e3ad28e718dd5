import { message, sentences, type Message } from '../../core/message.ts';
import { describeTillEvent } from '../../tills/describe-till-event.ts';
import { describePosting } from '../../commands/accounts/describe-posting.ts';
import type { VenueAction, VenueEvent } from '../../commands/venue/venue-action.ts';
import { describeAdminStep } from '../../tickets/describe-steps.ts';

/** Events hold only ids, so their descriptions look the names up. */
export interface VenueNames {
  player: (player_id: string) => string;
  till: (till_id: string) => string;
  operator: (operator_id: string) => string;
}

/** An action that makes or voids more postings than this is only counted. */
const MAX_DESCRIBED = 3;

function describeEvent(event: VenueEvent, { undoes, events }: VenueAction, names: VenueNames): Message | null {
  switch (event.type) {
    case 'accounts.posted': {
      const what = describePosting(event.posting, names.player(event.posting.player_id));
      return undoes === null ? what : message('venue_action.put_back', { what });
    }
    case 'accounts.voided':
      return message('venue_action.undone', {
        what: describePosting(event.posting, names.player(event.posting.player_id)),
      });
    case 'tickets.step_taken': {
      const what = describeAdminStep(event.step, names.player);
      return undoes === null ? what : message('venue_action.put_back', { what });
    }
    case 'tickets.step_voided':
      return message('venue_action.undone', { what: describeAdminStep(event.step, names.player) });
    case 'tills.opening_set':
    case 'tills.move_set':
    case 'tills.closing_set':
    case 'tills.choice_set':
      // A choice that comes after an opening is part of that.
      return event === events[0] ? describeTillEvent(event, names) : null;
    case 'receipts.issued':
    case 'receipts.queued':
    case 'receipts.printed':
      return null;
  }
}

/** Says what a venue action did, with a sentence for each of its events that means something to the staff. */
export function describeVenueAction(action: VenueAction, names: VenueNames): Message {
  const said = action.events.flatMap((event) => describeEvent(event, action, names) ?? []);
  if (said.length === 0) return message('venue_action.receipt');
  const count = said.length - MAX_DESCRIBED;
  return sentences(...said.slice(0, MAX_DESCRIBED), count > 0 && message('venue_action.and_more', { count }));
}
