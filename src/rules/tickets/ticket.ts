import type { Day } from '../calendar/days.ts';
import type { Money } from '../core/units.ts';
import type { Purchase } from '../money/purchases.ts';

/** The id follows from the result, so a ticket that is won again after an undo is the same ticket. */
export function ticketIdOf(satellite_id: string, winner_id: string): string {
  return `${satellite_id}.${winner_id}`;
}

/** After one of these steps, nothing is left of the ticket. */
export const TICKET_ENDINGS = ['spent', 'cashed', 'released'] as const;
export type TicketEnding = (typeof TICKET_ENDINGS)[number];

export interface TicketTerms {
  /** The ticket is only for this tournament, or this event of several days. */
  event_id: string | null;
  /** This is the last business day on which it can be spent. */
  last_day: Day | null;
}

/** A step is something that has been done with a ticket since it was won, and has not been undone. */
export type TicketStep = {
  step_id: string;
  action_id: string;
  at_ms: number;
  /** This player had the ticket at the time. */
  player_id: string;
} & (
  | { kind: 'spent'; purchase: Purchase; tournament_name: string }
  | { kind: 'cashed' | 'released' | 'terms_changed' }
  | { kind: 'transferred'; to_player_id: string }
);

export interface Ticket extends TicketTerms {
  ticket_id: string;
  satellite: { id: string; name: string; started_at_ms: number };
  /** The holder is known by the id that they had when they got the ticket. */
  player_id: string;
  currency: string;
  value: Money;
  /** This is null if the ticket names no event, or one that Felt doesn't know. */
  event: { name: string; is_cancelled: boolean } | null;
  /** This is the end of `last_day`. */
  expires_at_ms: number | null;
  /** The steps are in order, oldest first. */
  steps: TicketStep[];
}

export interface TicketLookups {
  readonly findTicket: (ticket_id: string) => Ticket | undefined;
  /** Gives the tickets that a player holds, and those that ended with them, under all of their ids. */
  readonly ticketsOf: (player_id: string) => Ticket[];
  /** Finds what a ticket may name: a tournament, or an event of several days. */
  readonly findTicketEvent: (event_id: string) => Ticket['event'];
}

export function endingOf({ steps }: Ticket): TicketEnding | undefined {
  return TICKET_ENDINGS.find((kind) => kind === steps.at(-1)?.kind);
}

export function isUnspent(ticket: Ticket): boolean {
  return endingOf(ticket) === undefined;
}

export function hasExpired({ expires_at_ms }: Ticket, at_ms: number): boolean {
  return expires_at_ms !== null && at_ms >= expires_at_ms;
}
