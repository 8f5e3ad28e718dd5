import { splitEvenly } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { SatelliteTerms } from './satellite-terms.ts';

/** The first `count` places of a satellite each win a ticket, which is part of that place's amount. */
export interface TicketPlaces {
  count: number;
  value: Money;
}

/** Nobody wins two tickets, so a pool buys no more than there are players. With no players yet, one is still shown. */
export function ticketsBought(pool: Money, value: Money, players: number): number {
  return Math.min(Math.floor(pool / value), players || 1);
}

/** What the tickets leave of the pool goes to the next place. If everyone has a ticket, they share it. */
export function ticketTable(pool: Money, value: Money, players: number): { amounts: Money[]; tickets: TicketPlaces } {
  const count = ticketsBought(pool, value, players);
  const tickets = { count, value };
  if (count > 0 && count >= players) return { amounts: splitEvenly(pool, count), tickets };
  const rest = pool - count * value;
  return { amounts: [...Array.from({ length: count }, () => value), ...(rest > 0 ? [rest] : [])], tickets };
}

/** Gives the value of the tickets that the house has promised, but of no more than there are players to win them. */
export function guaranteedTicketsValue(
  { ticket_value = 0, guaranteed_tickets = 0 }: SatelliteTerms,
  players: number,
): Money {
  return ticket_value * Math.min(guaranteed_tickets, players || 1);
}

/**
 * Gives the ticket that each player of a finish wins. A tie that reaches past the last ticket wins none, since a ticket
 * can't be divided: those players share its value in cash.
 */
export function ticketFor(place: number, tied: number, tickets: TicketPlaces | undefined): Money {
  return tickets && place + tied - 1 <= tickets.count ? tickets.value : 0;
}
