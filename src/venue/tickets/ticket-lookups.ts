import type { TicketLookups } from '../../rules/tickets/ticket.ts';
import type { StoredTickets } from '../../store/tickets/stored-tickets.ts';
import type { Players } from '../players/players.ts';
import type { Settings } from '../settings/settings.ts';

interface TicketLookupsDeps {
  stored_tickets: StoredTickets;
  players: Players;
  settings: Settings;
}

/** Answers the rules' questions about tickets. A merge changes none of them: two players' tickets are joined on reading. */
export function ticketLookupsIn({ stored_tickets, players, settings }: TicketLookupsDeps): TicketLookups {
  const findTicket: TicketLookups['findTicket'] = (ticket_id) => stored_tickets.find(ticket_id, settings.business_day);
  return {
    findTicket,
    findTicketEvent: (event_id) => stored_tickets.findEvent(event_id),
    ticketsOf: (player_id) => stored_tickets.idsHeldBy(players.idsOf(player_id)).flatMap((id) => findTicket(id) ?? []),
  };
}
