import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../rules/limits.ts';
import { NewPlayer } from '../../venue/players.ts';
import { listOf, Page, route, written, Written } from '../route.ts';

const Player = z
  .object({ id: z.string(), name: z.string(), email: z.string().nullable(), phone: z.string().nullable() })
  .meta({ id: 'Player' });

export const playerRoutes = {
  'GET /players': route({
    summary: 'Find players by the start of any word of their name. With no query, list everyone',
    role: 'viewer',
    query: Page.extend({ q: z.string().max(MAX_NAME_LENGTH).default('') }),
    reply: listOf(Player),
    handle: ({ venue, query: { q, limit, offset } }) => ({ items: venue.players.search(q, limit, offset) }),
  }),

  'POST /players': route({
    summary: 'Add a player',
    role: 'floor',
    body: NewPlayer,
    reply: Written,
    handle: ({ venue, origin, body }) => written(venue.players.add(origin, body), origin),
  }),

  'PATCH /players/{id}': route({
    summary: "Correct a player's name or contact details",
    role: 'floor',
    body: NewPlayer.partial(),
    reply: Written,
    handle: ({ venue, origin, param, body }) => written(venue.players.change(origin, param('id'), body), origin),
  }),
};
