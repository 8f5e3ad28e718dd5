import { z } from 'zod';
import { notFound } from '../../../rules/core/refusal.ts';
import { Id } from '../../../rules/core/units.ts';
import { ClubRecord } from '../../../rules/statistics/records.ts';
import { PlayerStatistics } from '../../../venue/statistics/statistics.ts';
import { listOf, route, unlessRefused } from '../../routing/route.ts';

const PeriodQuery = z.object({
  season_id: Id.optional().describe("Only that season's nights"),
  year: z.coerce.number().int().min(1).max(9999).optional().describe("Only that year's nights"),
});

export const statisticsRoutes = {
  'GET /players/{id}/statistics': route({
    summary: "A player's statistics, of all time or of a season or a year",
    role: 'viewer',
    query: PeriodQuery,
    reply: PlayerStatistics,
    handle: ({ venue, param, query }) =>
      venue.players.find(param('id')) ? venue.club.statistics.ofPlayer(param('id'), query, 'full') : notFound('player'),
  }),

  'GET /me/{key}/statistics': route({
    summary: "A player's own statistics",
    role: 'anyone',
    query: PeriodQuery,
    reply: PlayerStatistics,
    handle: (call) =>
      unlessRefused(call.venue.audience.personal_links.ownerOf(call.param('key')), ({ id }) =>
        call.venue.club.statistics.ofOwner(id, call.query, call.disclosure().names),
      ),
  }),

  'GET /records': route({
    summary: "The club's records",
    role: 'viewer',
    reply: listOf(ClubRecord),
    handle: ({ venue }) => ({ items: venue.club.statistics.records() }),
  }),

  'GET /club/{key}/records': route({
    summary: "The club's records, without its private games",
    role: 'anyone',
    reply: listOf(ClubRecord),
    handle(call) {
      const { link, statistics } = call.venue.club;
      return link.requireKey(call.param('key')) ?? { items: statistics.publicRecords(call.disclosure().names) };
    },
  }),
};
