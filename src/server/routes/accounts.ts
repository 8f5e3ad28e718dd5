import { z } from 'zod';
import { balanceIn } from '../../rules/accounts/player-account.ts';
import { AccountPayment, payIn } from '../../rules/commands/accounts/payments.ts';
import { notFound } from '../../rules/core/refusal.ts';
import { route } from '../routing/route.ts';
import { VenueActionReply, venueActionReplyOf } from '../routing/venue-action-reply.ts';

export const accountRoutes = {
  'GET /players/{id}/account': route({
    summary: "A player's credit and debts",
    role: 'viewer',
    reply: z.object({ balance: z.int().describe('Credit less debts, so below zero when they owe') }),
    handle({ venue, param }) {
      const player = venue.players.find(param('id'));
      if (!player) return notFound('player');
      return { balance: balanceIn(venue.books.lookups.accountOf(player.id, venue.settings.current.currency)) };
    },
  }),

  'POST /players/{id}/account/payments': route({
    summary: 'Take a payment from a player. It clears the oldest debts first, and the rest is credit',
    role: 'floor',
    body: AccountPayment,
    reply: VenueActionReply,
    handle({ venue, origin, param, body }) {
      const player = venue.players.find(param('id'));
      if (!player) return notFound('player');
      const holder = { player_id: player.id, currency: venue.settings.current.currency };
      const request = { command: 'account/pay-in', input: [param('id'), body] };
      return venueActionReplyOf(
        venue,
        venue.books.actions.perform(origin, request, (context) => payIn(holder, body, context)),
      );
    },
  }),
};
