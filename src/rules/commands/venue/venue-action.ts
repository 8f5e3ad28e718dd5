import type { AccountLookups } from '../../accounts/account-lookups.ts';
import { receiptLinesOf } from '../../accounts/posting-lines.ts';
import { postingEventsIn, type PostingEvent } from '../../accounts/postings.ts';
import { message, type Message } from '../../core/message.ts';
import type { Refusal } from '../../core/refusal.ts';
import type { MembershipLookups } from '../../membership/membership.ts';
import { receiptsFor } from '../../receipts/issue.ts';
import type { ReceiptsEvent } from '../../receipts/receipts.ts';
import type { TicketEvent } from '../../tickets/admin-steps.ts';
import type { TillEvent } from '../../tills/shifts.ts';
import type { Context } from '../../tournament/context.ts';
import type { Action } from '../../tournament/events.ts';

export type VenueEvent = PostingEvent | ReceiptsEvent | TicketEvent | TillEvent;

/** A journal in which the venue has an event of any other type is refused. */
export const VENUE_EVENT_TYPES = Object.keys({
  'accounts.posted': true,
  'accounts.voided': true,
  'receipts.issued': true,
  'receipts.queued': true,
  'receipts.printed': true,
  'tickets.step_taken': true,
  'tickets.step_voided': true,
  'tills.opening_set': true,
  'tills.move_set': true,
  'tills.closing_set': true,
  'tills.choice_set': true,
} satisfies Record<VenueEvent['type'], true>);

/**
 * A venue action is a row of the journal about money that belongs to no one tournament. The venue has years of them, so
 * they are never replayed into memory: a decision reads the projections, through its context.
 */
export interface VenueAction extends Omit<Action, 'seq' | 'events'> {
  seq: null;
  events: VenueEvent[];
}

/** The context holds everything that the decision of a venue action may depend on. A tournament's context has it all too. */
export type VenueContext = AccountLookups &
  MembershipLookups &
  Pick<
    Context,
    'action_id' | 'at_ms' | 'operator_id' | 'role' | 'newId' | 'playerName' | 'isErased' | 'receiptBook' | 'tillInUse'
  >;

export type VenueDecision = VenueEvent[] | Refusal;

/** Gives the action for the journal, with a receipt for each player whose money it touches. */
export function venueActionOf(
  { command, undoes }: Pick<VenueAction, 'command' | 'undoes'>,
  decided: VenueEvent[],
  context: VenueContext,
): VenueAction {
  const { action_id, at_ms, operator_id } = context;
  const receipts = receiptsFor(postingEventsIn({ events: decided }).flatMap(receiptLinesOf), context);
  return { action_id, seq: null, at_ms, operator_id, command, events: [...decided, ...receipts], undoes };
}

/** Names a player in a refusal. */
export function nameOf(player_id: string, { playerName }: Pick<VenueContext, 'playerName'>): string | Message {
  return playerName(player_id) ?? message('name.unknown_player');
}
