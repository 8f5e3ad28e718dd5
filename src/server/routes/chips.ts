import { z } from 'zod';
import { Slip, slipOf, slipsOf } from '../../rules/views/chips/slips.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { listOf, route, unlessRefused } from '../routing/route.ts';

export const chipRoutes = {
  'GET /tournaments/{id}/slips': route({
    summary: 'A slip for each bag, by table and seat. There are none unless the tournament is bagged',
    role: 'viewer',
    reply: listOf(Slip),
    handle: ({ venue, param }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => ({
        items: slipsOf(found, venue.lookupsFor(found), venue.settings.current),
      })),
  }),

  'POST /tournaments/{id}/slips/{player_id}/print': route({
    summary: "Print a player's slip on the network printer. The reply comes once the printer has taken it",
    role: 'floor',
    reply: z.object({}),
    async handle({ venue, print_spooler, param }) {
      const slip = unlessRefused(venue.tournaments.find(param('id')), (found) =>
        slipOf(found, param('player_id'), venue.lookupsFor(found), venue.settings.current),
      );
      return slip instanceof Refusal ? slip : ((await print_spooler.printSlip(slip)) ?? {});
    },
  }),
};
