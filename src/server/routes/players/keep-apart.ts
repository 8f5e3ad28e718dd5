import { z } from 'zod';
import { MAX_KEPT_APART } from '../../../rules/core/limits.ts';
import { message } from '../../../rules/core/message.ts';
import { notFound } from '../../../rules/core/refusal.ts';
import { recordBasis } from '../../../rules/core/stale-writes.ts';
import { DistinctIds } from '../../../rules/core/units.ts';
import type { Venue } from '../../../venue/venue.ts';
import { listOf, route, WriteReply, writeReplyOf } from '../../routing/route.ts';

function apartFrom({ players }: Venue, id: string): string[] {
  return players.presentIds(players.keptApartFrom(id));
}

export const keepApartRoutes = {
  'GET /players/{id}/apart': route({
    summary: 'Those whom a player is kept apart from',
    role: 'viewer',
    reply: listOf(z.object({ id: z.string(), name: z.string() })),
    handle: ({ venue, param }) =>
      venue.players.find(param('id'))
        ? { items: apartFrom(venue, param('id')).map((id) => ({ id, name: venue.players.nameOf(id) ?? '' })) }
        : notFound('player'),
  }),

  'PUT /players/{id}/apart': route({
    summary: 'Replace that list. Draws and suggestions keep each pair at different tables while they can',
    role: 'floor',
    body: z.strictObject({ player_ids: DistinctIds.max(MAX_KEPT_APART) }),
    basis: ({ venue, param }) =>
      recordBasis(message('record_name.kept_apart'), { player_ids: apartFrom(venue, param('id')) }),
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      writeReplyOf(venue.players.keepApart(origin, param('id'), body.player_ids), origin),
  }),

  'PUT /players/{id}/apart/{player_id}': route({
    summary: 'Keep two players apart, and leave their other pairs as they are',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.players.setApart(origin, param('id'), param('player_id'), true), origin),
  }),

  'DELETE /players/{id}/apart/{player_id}': route({
    summary: 'Stop keeping two players apart',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.players.setApart(origin, param('id'), param('player_id'), false), origin),
  }),
};
