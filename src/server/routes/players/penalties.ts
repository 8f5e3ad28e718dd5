import { notFound } from '../../../rules/core/refusal.ts';
import { PastPenalty } from '../../../venue/penalties/penalty-history.ts';
import { listOf, route } from '../../routing/route.ts';

export const penaltyRoutes = {
  'GET /players/{id}/penalties': route({
    summary: "A player's penalties and warnings from all nights, with their reasons, the latest first",
    role: 'floor',
    reply: listOf(PastPenalty),
    handle: ({ venue, param }) =>
      venue.players.find(param('id'))
        ? { items: venue.club.penalty_history.ofPlayer(param('id')) }
        : notFound('player'),
  }),
};
