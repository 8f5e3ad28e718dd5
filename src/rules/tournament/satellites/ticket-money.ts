import { ticketAccount } from '../../accounts/account.ts';
import type { LedgerEntry } from '../../accounts/transfers.ts';
import { ticketIdOf } from '../../tickets/ticket.ts';
import { awardedTickets } from './awarded-tickets.ts';
import type { Tournament } from '../tournament.ts';

/** A satellite's pool pays each ticket's value into that ticket's own account. */
export function ticketTotals(tournament: Tournament): Omit<LedgerEntry, 'currency'>[] {
  return awardedTickets(tournament).map(({ player_id, value }) => ({
    account: ticketAccount(ticketIdOf(tournament.id, player_id)),
    purpose: 'ticket',
    amount: value,
  }));
}
