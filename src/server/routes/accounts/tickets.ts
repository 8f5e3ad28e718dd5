import { z } from 'zod';
import { businessDayOf } from '../../../rules/calendar/business-day.ts';
import { Day } from '../../../rules/calendar/days.ts';
import { MAX_SEARCH_LENGTH } from '../../../rules/core/limits.ts';
import { message } from '../../../rules/core/message.ts';
import { notFound, type Refusal } from '../../../rules/core/refusal.ts';
import type { Basis } from '../../../rules/core/stale-writes.ts';
import { Id } from '../../../rules/core/units.ts';
import { SETTLEMENT_METHODS } from '../../../rules/money/purchases.ts';
import { FittingTicket, ticketBasisOf, TicketView } from '../../../rules/views/tickets/ticket-view.ts';
import { ticketsSpreadsheet } from '../../../rules/views/tickets/tickets-spreadsheet.ts';
import type { Venue } from '../../../venue/venue.ts';
import { FileFormat } from '../../http/spreadsheet-download.ts';
import { Download, listOf, PageQuery, route, unlessRefused } from '../../routing/route.ts';
import { downloadSpreadsheet } from '../../routing/spreadsheet-reply.ts';
import { VenueActionReply, venueActionReplyOf } from '../../routing/venue-action-reply.ts';

function basis({ venue, param }: { venue: Venue; param: (name: string) => string }): Basis | Refusal {
  return unlessRefused(venue.books.tickets.find(param('id')), ticketBasisOf);
}

export const ticketRoutes = {
  'GET /tickets': route({
    summary: 'The unspent tickets, or those that have been spent, cashed or released, the latest first',
    role: 'cashier',
    query: PageQuery.extend({
      list: z.enum(['unspent', 'used']).default('unspent'),
      q: z.string().max(MAX_SEARCH_LENGTH).default('').describe("A holder's name"),
    }),
    reply: listOf(TicketView).extend({
      has_more: z.boolean(),
      totals: z
        .array(z.object({ currency: z.string(), count: z.int(), amount: z.int() }))
        .describe('Of all the unspent tickets'),
    }),
    handle: ({ venue, query }) => venue.books.tickets.page(query),
  }),

  'GET /tickets/export': route({
    summary: 'Every ticket with its history, as a spreadsheet',
    role: 'floor',
    query: FileFormat,
    reply: Download,
    async handle(call) {
      const { books, settings } = call.venue;
      const dayOf = (at_ms: number): Day => businessDayOf(at_ms, settings.business_day);
      const sheet = ticketsSpreadsheet(await books.tickets.all(), dayOf, settings.translate);
      return downloadSpreadsheet(call, settings.current.name, message('download_title.tickets'), sheet);
    },
  }),

  'GET /players/{id}/tickets': route({
    summary: 'The tickets that a player has, and those that ended with them, the latest first',
    role: 'cashier',
    reply: listOf(TicketView),
    handle: ({ venue, param }) =>
      venue.players.find(param('id')) ? { items: venue.books.tickets.of(param('id')) } : notFound('player'),
  }),

  'GET /tournaments/{id}/tickets': route({
    summary: 'The tickets that can be spent in this tournament now',
    role: 'cashier',
    reply: listOf(FittingTicket),
    handle: ({ venue, param }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => ({ items: venue.books.tickets.fitting(found) })),
  }),

  'POST /tickets/{id}/transfer': route({
    summary: 'Give a ticket to another player',
    role: 'admin',
    body: z.strictObject({ player_id: Id }),
    basis,
    reply: VenueActionReply,
    handle: ({ venue, origin, param, body }) =>
      venueActionReplyOf(venue, venue.books.ticket_actions.transfer(origin, param('id'), body.player_id)),
  }),

  'POST /tickets/{id}/cash': route({
    summary: "Pay a ticket's value to its holder",
    role: 'admin',
    body: z.strictObject({
      method: z.enum(SETTLEMENT_METHODS).default('cash').describe('With `account`, it becomes their credit'),
    }),
    basis,
    reply: VenueActionReply,
    handle: ({ venue, origin, param, body }) =>
      venueActionReplyOf(venue, venue.books.ticket_actions.cash(origin, param('id'), body.method)),
  }),

  'POST /tickets/{id}/terms': route({
    summary: 'Change which event a ticket is for, or its last day. What is left out stays as it is',
    role: 'admin',
    body: z.strictObject({
      event_id: Id.nullable().optional().describe('A tournament, or an event of several days. With null, any'),
      last_day: Day.nullable().optional().describe('A business day. With null, it never expires'),
    }),
    basis,
    reply: VenueActionReply,
    handle: ({ venue, origin, param, body }) =>
      venueActionReplyOf(venue, venue.books.ticket_actions.changeTerms(origin, param('id'), body)),
  }),

  'POST /tickets/{id}/release': route({
    summary: "End a ticket with no payment. Its value becomes the house's",
    role: 'admin',
    body: z.strictObject({}),
    basis,
    reply: VenueActionReply,
    handle: ({ venue, origin, param }) =>
      venueActionReplyOf(venue, venue.books.ticket_actions.release(origin, param('id'))),
  }),
};
