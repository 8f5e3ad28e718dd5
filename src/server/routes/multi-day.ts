import { z } from 'zod';
import { COMMANDS } from '../../rules/commands/commands.ts';
import { NewFlight } from '../../rules/multi-day/new-event.ts';
import { STATUSES } from '../../rules/tournament/tournament.ts';
import { EventPage } from '../../rules/views/tournament/event-page.ts';
import { NewEvent } from '../../venue/multi-day/create-event.ts';
import { listOf, PageQuery, route, unlessRefused, WriteReply } from '../routing/route.ts';

const DayIds = z.object({ flight_ids: z.array(z.string()), final_id: z.string() });

export const multiDayRoutes = {
  'GET /multi-day-events': route({
    summary: 'Events of several days, the latest final day first',
    role: 'viewer',
    query: PageQuery,
    reply: listOf(
      DayIds.extend({
        id: z.string(),
        name: z.string(),
        status: z.enum(STATUSES).describe("The final day's"),
        currency: z.string(),
        prize_pool: z.int(),
        date_ms: z.int().describe("The final day's"),
      }),
    ),
    handle: ({ venue, query }) => ({ items: venue.planning.events.list(query.limit, query.offset) }),
  }),

  'POST /multi-day-events': route({
    summary: 'Create an event of several days, with its flights and its final day. Each day is a tournament',
    role: 'floor',
    body: NewEvent,
    reply: WriteReply.extend(DayIds.shape),
    handle: ({ venue, origin, body }) =>
      unlessRefused(venue.planning.events.create(origin, body), (ids) => ({ ...ids, action_id: origin.action_id })),
  }),

  'GET /multi-day-events/{id}': route({
    summary: 'A whole event: its days, its pool and its bags. The id of any of its days finds it too',
    role: 'viewer',
    reply: EventPage,
    handle: ({ venue, param }) => venue.planning.events.page(param('id')),
  }),

  'POST /multi-day-events/{id}/flights': route({
    summary: "Add a flight, until the final day starts. The reply has the flight's id, and `cancel` calls it off",
    role: 'floor',
    body: NewFlight,
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      unlessRefused(venue.planning.events.addFlight(origin, param('id'), body), (id) => ({
        id,
        action_id: origin.action_id,
      })),
  }),

  'POST /multi-day-events/{id}/cancel': route({
    summary: 'Call every day off, and refund everyone. It is an action of the final day, and is undone there',
    role: 'floor',
    body: COMMANDS.cancel.input,
    reply: z.object({ action_id: z.string(), final_id: z.string() }),
    handle: ({ venue, origin, param, body }) =>
      unlessRefused(venue.planning.events.cancel(origin, param('id'), body), (ids) => ({
        ...ids,
        action_id: origin.action_id,
      })),
  }),
};
