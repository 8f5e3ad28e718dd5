import { ticketTakers } from '../../satellites/ticket-takers.ts';
import type { Results } from '../recorded-results.ts';
import type { Tournament } from '../tournament.ts';

/** Counts the tickets that the pool buys and that nobody has taken at a milestone. */
export function ticketsLeft(tournament: Tournament, { payouts }: Results): number {
  return payouts.tickets ? payouts.tickets.count - ticketTakers(tournament).length : 0;
}
