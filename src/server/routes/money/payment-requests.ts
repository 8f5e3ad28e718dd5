import { z } from 'zod';
import { PaymentRequest } from '../../../rules/accounts/requests/payment-requests.ts';
import { message } from '../../../rules/core/message.ts';
import { notFound } from '../../../rules/core/refusal.ts';
import { recordBasis } from '../../../rules/core/stale-writes.ts';
import { AccountUseSettings } from '../../../venue/accounts/account-use.ts';
import { route, WriteReply, writeReplyOf } from '../../routing/route.ts';

export const paymentRequestRoutes = {
  'GET /venue/account-use': route({
    summary: "Whether the venue uses players' accounts, and where its payment requests ask for money to be sent",
    role: 'viewer',
    reply: AccountUseSettings,
    handle: ({ venue }) => venue.books.account_use.settings,
  }),

  'PUT /venue/account-use': route({
    summary: 'Turn accounts on or off, and set up payment requests',
    role: 'admin',
    body: AccountUseSettings,
    basis: ({ venue }) => recordBasis(message('record_name.account_use'), venue.books.account_use.settings),
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.books.account_use.change(origin, body), origin),
  }),

  'GET /players/{id}/account/payment-request': route({
    summary: 'A QR code and a line to paste, which ask a player for what they owe',
    role: 'cashier',
    reply: z.object({ request: PaymentRequest.nullable().describe('Null if they owe nothing, or there is no payee') }),
    handle({ venue, param }) {
      const player = venue.players.find(param('id'));
      return player ? { request: venue.books.payment_requests.of(player.id) } : notFound('player');
    },
  }),
};
