import type { Money } from '../../core/units.ts';
import { ticketTakers } from '../../satellites/ticket-takers.ts';
import type { Tournament } from '../tournament.ts';

/** A player wins one ticket at most in a satellite. */
export interface AwardedTicket {
  player_id: string;
  value: Money;
  /** The ticket is only for this tournament, or this event of several days. */
  event_id: string | null;
  /** The ticket is valid for this many business days after that of the satellite's start. */
  valid_days: number | null;
}

/**
 * Lists the tickets that a tournament has awarded so far: all of them once it has closed, and during play those that
 * were taken at a milestone. It derives no results, so it is quick enough to ask after each action of a replay.
 */
export function awardedTickets(tournament: Tournament): AwardedTicket[] {
  const { config, results, cancelled, started_at_ms } = tournament;
  const { ticket_value, ticket_event_id: event_id = null, ticket_valid_days } = config.payouts;
  if (ticket_value === undefined || cancelled || started_at_ms === null) return [];
  const terms = { event_id, valid_days: ticket_valid_days ?? null };
  if (!results) return ticketTakers(tournament).map((player_id) => ({ player_id, value: ticket_value, ...terms }));
  return results.standings.flatMap(({ player_id, ticket }) => (ticket ? { player_id, value: ticket, ...terms } : []));
}
