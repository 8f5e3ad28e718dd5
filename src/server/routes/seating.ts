import { z } from 'zod';
import { ReadOut } from '../../rules/commands/seating/read-out.ts';
import { notFound } from '../../rules/core/refusal.ts';
import { recordBasis } from '../../rules/core/stale-writes.ts';
import { clashesOf, TableClash, tableNamesOf } from '../../rules/views/seating/table-clashes.ts';
import { Bracket } from '../../rules/views/shootouts/bracket.ts';
import { Layout } from '../../venue/seating/layouts.ts';
import { listOf, route, unlessRefused, WriteReply, writeReplyOf } from '../routing/route.ts';

export const seatingRoutes = {
  'GET /blueprints': route({
    summary: "The venue's saved layouts of tables",
    role: 'viewer',
    reply: listOf(Layout.extend({ id: z.string() })),
    handle: ({ venue }) => ({ items: venue.layouts.all() }),
  }),

  'POST /blueprints': route({
    summary: 'Save a layout',
    role: 'floor',
    body: Layout,
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.layouts.save(origin, null, body), origin),
  }),

  'PUT /blueprints/{id}': route({
    summary: 'Replace a layout. Tournaments that started from it keep their tables',
    role: 'floor',
    body: Layout,
    basis({ venue, param }) {
      const layout = venue.layouts.all().find(({ id }) => id === param('id'));
      return layout ? recordBasis(layout.name, layout) : notFound('blueprint');
    },
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) => writeReplyOf(venue.layouts.save(origin, param('id'), body), origin),
  }),

  'DELETE /blueprints/{id}': route({
    summary: 'Remove a layout',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.layouts.remove(origin, param('id')), origin),
  }),

  'POST /blueprints/{id}/restore': route({
    summary: 'Bring back a layout that was removed',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.layouts.restore(origin, param('id')), origin),
  }),

  'GET /tables-in-use': route({
    summary: "The tables that each of today's unfinished tournaments has open, or holds in reserve",
    role: 'viewer',
    reply: listOf(
      z.object({
        tournament_id: z.string(),
        tournament_name: z.string(),
        table_names: z.array(z.string()),
        reserve_names: z.array(z.string()),
      }),
    ),
    handle: ({ venue }) => ({
      items: venue.tournaments.inTheRoom().map((one) => ({
        tournament_id: one.id,
        tournament_name: one.name,
        table_names: tableNamesOf(one, ['open']),
        reserve_names: tableNamesOf(one, ['reserve']),
      })),
    }),
  }),

  'GET /tournaments/{id}/clashes': route({
    summary: "Its tables and players that another of today's tournaments is using too",
    role: 'viewer',
    reply: listOf(TableClash),
    handle: ({ venue, param }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => ({
        items: clashesOf(found, venue.tournaments.sharingRoomWith(found)),
      })),
  }),

  'GET /tournaments/{id}/bracket': route({
    summary: "A shootout's rounds, with each table and who came through",
    role: 'viewer',
    reply: Bracket,
    handle: ({ venue, param }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => venue.audience.public_views.bracket(found, 'full')),
  }),

  'GET /tournaments/{id}/read-outs': route({
    summary: 'The lists of the latest breaks and redraws that stand, newest first',
    role: 'viewer',
    reply: listOf(ReadOut),
    handle: ({ venue, param }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => ({ items: venue.views.readOuts(found) })),
  }),
};
