import { z } from 'zod';
import { isStillIn } from '../../rules/entries/field.ts';
import { MAX_KEPT_APART, MAX_NAME_LENGTH } from '../../rules/limits.ts';
import { notFound } from '../../rules/refusal.ts';
import { DistinctIds } from '../../rules/units.ts';
import { NewPlayer } from '../../venue/players.ts';
import { listOf, Page, route, written, Written } from '../route.ts';

const Player = z
  .object({
    id: z.string(),
    name: z.string(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    playing_in: z
      .array(z.object({ id: z.string(), name: z.string() }))
      .describe('Unfinished tournaments that they are still in'),
  })
  .meta({ id: 'Player' });

export const playerRoutes = {
  'GET /players': route({
    summary: 'Find players by the start of any word of their name. With no query, list everyone',
    role: 'viewer',
    query: Page.extend({ q: z.string().max(MAX_NAME_LENGTH).default('') }),
    reply: listOf(Player),
    handle({ venue, query: { q, limit, offset } }) {
      const tournaments = venue.tournaments.unfinished();
      const items = venue.players.search(q, limit, offset).map((player) => ({
        ...player,
        playing_in: tournaments
          .filter(({ field }) => isStillIn(field, player.id))
          .map(({ id, name }) => ({ id, name })),
      }));
      return { items };
    },
  }),

  'POST /players': route({
    summary: 'Add a player',
    role: 'floor',
    body: NewPlayer,
    reply: Written,
    handle: ({ venue, origin, body }) => written(venue.players.add(origin, body), origin),
  }),

  'GET /players/{id}/apart': route({
    summary: 'Those whom a player is kept apart from',
    role: 'viewer',
    reply: listOf(z.object({ id: z.string(), name: z.string() })),
    handle: ({ venue: { players }, param }) =>
      players.nameOf(param('id')) === undefined
        ? notFound('player')
        : { items: players.keptFrom(param('id')).map((id) => ({ id, name: players.nameOf(id) ?? '' })) },
  }),

  'PUT /players/{id}/apart': route({
    summary: 'Replace that list. Draws and suggestions keep each pair at different tables while they can',
    role: 'floor',
    body: z.strictObject({ player_ids: DistinctIds.max(MAX_KEPT_APART) }),
    reply: Written,
    handle: ({ venue, origin, param, body }) =>
      written(venue.players.keepApart(origin, param('id'), body.player_ids), origin),
  }),

  'PATCH /players/{id}': route({
    summary: "Correct a player's name or contact details",
    role: 'floor',
    body: NewPlayer.partial(),
    reply: Written,
    handle: ({ venue, origin, param, body }) => written(venue.players.change(origin, param('id'), body), origin),
  }),
};
