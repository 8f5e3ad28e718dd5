import { refuse, type Refusal } from '../core/refusal.ts';
import { ticketTakers } from '../satellites/ticket-takers.ts';
import type { Config } from '../settings/config.ts';
import type { Names } from '../tournament/lookups.ts';
import { resultsOf } from '../tournament/results/results.ts';
import { ticketsLeft } from '../tournament/satellites/tickets-left.ts';
import type { Tournament } from '../tournament/tournament.ts';

export function requireTicketsToTake(tournament: Tournament, wanted: number): Refusal | null {
  if (!tournament.config.payouts.milestone) return refuse('not_milestone');
  const left = ticketsLeft(tournament, resultsOf(tournament));
  return wanted > left ? refuse('too_few_tickets', { left }) : null;
}

/** A player wins one ticket at most, so one who has left with theirs can't come back in. */
export function requireNoTicketTaken({ field }: Tournament, player_id: string, names: Names): Refusal | null {
  return field.out.get(player_id)?.exit === 'ticket' ? refuse('has_ticket', { player: names.player(player_id) }) : null;
}

/** Refuses settings under which the tickets that players have walked away with would be others, or none. */
export function requireTakenTicketsKept(tournament: Tournament, { payouts }: Config): Refusal | null {
  const is_kept = payouts.milestone && payouts.ticket_value === tournament.config.payouts.ticket_value;
  return is_kept || ticketTakers(tournament).length === 0 ? null : refuse('tickets_taken');
}
