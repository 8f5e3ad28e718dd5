import {
  cashTicket,
  changeTicketTerms,
  releaseTicket,
  transferTicket,
} from '../../rules/commands/tickets/admin-actions.ts';
import type { VenueAction, VenueContext, VenueDecision } from '../../rules/commands/venue/venue-action.ts';
import { notFound, type Refusal } from '../../rules/core/refusal.ts';
import type { SettlementMethod } from '../../rules/money/purchases.ts';
import type { Ticket, TicketTerms } from '../../rules/tickets/ticket.ts';
import type { VenueActions } from '../actions/venue-actions.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Players } from '../players/players.ts';

interface TicketActionsDeps {
  actions: VenueActions;
  players: Players;
}

/** Carries out what an admin does with a ticket. */
export class TicketActions {
  constructor(private readonly deps: TicketActionsDeps) {}

  transfer(origin: WriteOrigin, ticket_id: string, player_id: string): VenueAction | Refusal {
    return this.#perform(origin, 'ticket/transfer', [ticket_id, player_id], (ticket, context) => {
      const player = this.deps.players.find(player_id);
      return player ? transferTicket(ticket, player.id, context) : notFound('player');
    });
  }

  cash(origin: WriteOrigin, ticket_id: string, method: SettlementMethod): VenueAction | Refusal {
    return this.#perform(origin, 'ticket/cash', [ticket_id, method], (ticket, context) =>
      cashTicket(ticket, method, context),
    );
  }

  changeTerms(origin: WriteOrigin, ticket_id: string, terms: Partial<TicketTerms>): VenueAction | Refusal {
    return this.#perform(origin, 'ticket/change-terms', [ticket_id, terms], (ticket, context) =>
      changeTicketTerms(ticket, terms, context),
    );
  }

  release(origin: WriteOrigin, ticket_id: string): VenueAction | Refusal {
    return this.#perform(origin, 'ticket/release', [ticket_id], releaseTicket);
  }

  #perform(
    origin: WriteOrigin,
    command: string,
    input: [ticket_id: string, more?: unknown],
    decide: (ticket: Ticket, context: VenueContext) => VenueDecision,
  ): VenueAction | Refusal {
    return this.deps.actions.perform(origin, { command, input }, (context) => {
      const ticket = context.findTicket(input[0]);
      return ticket ? decide(ticket, context) : notFound('ticket');
    });
  }
}
