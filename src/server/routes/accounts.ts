import { z } from 'zod';
import { balanceIn } from '../../rules/accounts/player-account.ts';
import { AccountPayment, payIn } from '../../rules/commands/accounts/payments.ts';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import { notFound, type Refusal } from '../../rules/core/refusal.ts';
import { Id } from '../../rules/core/units.ts';
import { receiptNumbersIn } from '../../rules/receipts/issue.ts';
import { route, unlessRefused } from '../routing/route.ts';

const VenueActionReply = z.object({ action_id: z.string(), receipt_numbers: z.array(z.int()) });

function replyOf(outcome: VenueAction | Refusal): z.infer<typeof VenueActionReply> | Refusal {
  return unlessRefused(outcome, (action) => ({
    action_id: action.action_id,
    receipt_numbers: [...receiptNumbersIn(action).values()],
  }));
}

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
      return replyOf(venue.books.actions.perform(origin, request, (context) => payIn(holder, body, context)));
    },
  }),

  'POST /venue/undo': route({
    summary: "Undo an action of the venue's own, such as a payment into an account, or take back such an undo",
    role: 'floor',
    body: z.strictObject({ action_id: Id }),
    reply: VenueActionReply,
    handle: ({ venue, origin, body }) => replyOf(venue.books.actions.undo(origin, body.action_id)),
  }),
};
