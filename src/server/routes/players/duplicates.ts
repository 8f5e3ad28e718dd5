import { z } from 'zod';
import { Id } from '../../../rules/core/units.ts';
import { listOf, route, unlessRefused, WriteReply, writeReplyOf } from '../../routing/route.ts';
import { Player, playerViewIn } from './player-view.ts';

export const duplicateRoutes = {
  'GET /players/duplicates': route({
    summary: 'Pairs of records that may be one person, the older first',
    role: 'floor',
    reply: listOf(z.object({ players: z.array(Player), reason: z.enum(['name', 'email', 'phone']) })),
    async handle({ venue, operator }) {
      const pairs = await venue.directory.duplicates.suggestions();
      const viewOf = playerViewIn(venue, operator);
      return { items: pairs.map(({ players, reason }) => ({ players: players.map(viewOf), reason })) };
    },
  }),

  'PUT /players/{id}/distinct/{player_id}': route({
    summary: 'Say that two records are different people, so that they are no longer suggested as duplicates',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.directory.duplicates.setDistinct(origin, param('id'), param('player_id'), true), origin),
  }),

  'DELETE /players/{id}/distinct/{player_id}': route({
    summary: 'Let those two be suggested as duplicates again',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.directory.duplicates.setDistinct(origin, param('id'), param('player_id'), false), origin),
  }),

  'POST /players/{id}/merge': route({
    summary: 'Merge this record into another, which keeps its name and gains the history',
    role: 'floor',
    body: z.strictObject({ into_id: Id }),
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      writeReplyOf(venue.directory.merger.merge(origin, param('id'), body.into_id), origin),
  }),

  'POST /players/{id}/merge/preview': route({
    summary: 'The record as that merge would leave it. It changes nothing',
    role: 'floor',
    body: z.strictObject({ into_id: Id }),
    reply: z.object({
      player: Player,
      merged_id: z.string().describe('Of the record that goes, by which the merge can be undone'),
      spare: z
        .array(z.object({ detail: z.string(), kept: z.string(), other: z.string() }))
        .describe("Where both have a detail and they differ. The other record's goes into the notes"),
      accounts: z.array(z.string()).describe('What joining the two accounts does, for each currency that it changes'),
    }),
    handle: ({ venue, operator, param, body }) =>
      unlessRefused(venue.directory.merger.plan(param('id'), body.into_id), ({ gone, joined, spare }) => ({
        merged_id: gone.id,
        player: playerViewIn(venue, operator)(joined),
        spare,
        accounts: venue.books.accounts.describeJoining(gone, joined).map(venue.settings.translate),
      })),
  }),

  'POST /players/{id}/unmerge': route({
    summary: 'Undo the merge of this record. It gets back its details, its tournaments and its keep-apart pairs',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.directory.merger.unmerge(origin, param('id')), origin),
  }),
};
