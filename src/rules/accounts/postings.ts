import type { Day } from '../calendar/days.ts';
import type { Slice } from '../core/slice.ts';
import type { Money } from '../core/units.ts';
import { HANDOVER_PURPOSES, noAmounts, type AmountsByPurpose, type Handover } from '../money/cash-book.ts';
import type { HandoverMethod, LineMethod } from '../money/purchases.ts';

/** This is the part of a posting that settles with one tournament, which records it as a handover. */
export interface TournamentPart {
  tournament_id: string;
  /** The tournament knows the player by this id, which may since have been merged into another. */
  player_id: string;
  amounts: AmountsByPurpose;
}

/** A term of membership runs from its first business day to its last, both included. */
export interface SoldTerm {
  kind_id: string;
  first_day: Day;
  last_day: Day;
}

/** This is a part of a posting that belongs to no tournament. */
export interface AccountItem {
  code: 'deposit' | 'withdrawal' | 'dues' | 'dues_paid' | 'overdraft_paid' | 'ticket_cashed';
  player_id: string;
  /** Above zero the player pays, and below zero the player is paid. */
  amount: Money;
  /** Dues buy this term. */
  term?: SoldTerm;
  /** This ticket is cashed. */
  ticket_id?: string;
}

/**
 * A posting is one payment into or out of a player's account, with all that it was for. It is made at the door, as part
 * of a tournament's action, or by an action of the venue's own.
 */
export interface Posting {
  posting_id: string;
  player_id: string;
  currency: string;
  /** Only the sale of a membership can be posted with `later`. */
  method: LineMethod;
  /** The money went through this till. A tournament's box has the tournament's id, and null is no till at all. */
  till_id: string | null;
  parts: TournamentPart[];
  items: AccountItem[];
  /** A write-off has a reason. */
  reason?: string;
  /** A top-up is a deposit that pays, with the player's credit, for this purchase and for the stakes that came with it. */
  tops_up?: string;
  /** A refund hands back the parts and items of this posting, and lists them as they were paid. */
  refund_of?: Pick<Posting, 'posting_id' | 'method' | 'till_id'>;
  /** These debts were taken off a payment of winnings, so the posting stands or falls with that. */
  is_set_off?: true;
}

/** A posting that was voided is put back by posting it again, under the same id. */
export interface PostingEvent {
  type: 'accounts.posted' | 'accounts.voided';
  posting: Posting;
}

export function postingEventsIn({ events }: { events: readonly { type: string }[] }): PostingEvent[] {
  return events.filter((event): event is PostingEvent => event.type.startsWith('accounts.'));
}

/** Gives the posting that a refund hands back. Any other posting is given as it is. */
export function paymentBehind({ refund_of, ...posting }: Posting): Posting {
  return { ...posting, ...refund_of };
}

export function handoverOf(
  { posting_id, method, refund_of }: Posting,
  { player_id, amounts }: TournamentPart,
): Handover {
  const handover = { action_id: posting_id, player_id, method: method as HandoverMethod, amounts };
  if (!refund_of) return handover;
  const returned = noAmounts();
  for (const purpose of HANDOVER_PURPOSES) returned[purpose] -= amounts[purpose];
  return { ...handover, amounts: returned, is_refund: true };
}

/** A tournament's journal may hold postings, but the venue keeps their state. */
export const POSTINGS_SLICE: Slice<object, PostingEvent> = {
  initial: () => ({}),
  events: { 'accounts.posted': 'cash', 'accounts.voided': 'cash' },
  evolve: () => undefined,
};
