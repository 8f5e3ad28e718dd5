import { SharedResults } from '../../../venue/sharing/shared-results.ts';
import { route, unlessRefused } from '../../routing/route.ts';

export const sharedResultsRoutes = {
  'GET /tournaments/{id}/results/share': route({
    summary: 'What a club posts after a night: the top places, the league as it then stood, and the next game',
    role: 'viewer',
    reply: SharedResults,
    handle: ({ venue, param, public_url }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => venue.club.sharer.of(found, public_url)),
  }),
};
