import { z } from 'zod';
import { AccountPayment, payIn } from '../../../rules/commands/accounts/payments.ts';
import { winningsFor, withdraw, Withdrawal } from '../../../rules/commands/accounts/withdrawals.ts';
import { WriteOff, writeOff } from '../../../rules/commands/accounts/write-offs.ts';
import { MAX_SEARCH_LENGTH } from '../../../rules/core/limits.ts';
import type { Role } from '../../../rules/core/roles.ts';
import { Id, type Money } from '../../../rules/core/units.ts';
import {
  accountBasisOf,
  AccountTotals,
  AccountView,
  ListedAccount,
} from '../../../rules/views/accounts/account-view.ts';
import { Statement } from '../../../rules/views/accounts/statement.ts';
import type { AccountChoice, AccountCommand } from '../../../venue/accounts/account-payments.ts';
import { VenueSettings } from '../../../venue/settings/settings.ts';
import { listOf, PageLimit, PageQuery, route, unlessRefused, type Route } from '../../routing/route.ts';
import { VenueActionReply, venueActionReplyOf } from '../../routing/venue-action-reply.ts';

const IN_CURRENCY = { currency: VenueSettings.shape.currency.optional().describe("With none given, the venue's") };
const AT_DESK = {
  ...IN_CURRENCY,
  tournament_id: Id.optional().describe("The money changes hands at this tournament's desk, in its currency"),
};

function paymentRoute<Body extends z.ZodType<AccountChoice & { amount: Money }>>(
  { summary, role, body }: { summary: string; role: Role; body: Body },
  command: AccountCommand<z.output<Body>>,
): Route<Role, Body, z.ZodObject, typeof VenueActionReply> {
  return route({
    summary,
    role,
    body,
    basis: ({ venue: { books, players }, param, body: input }) =>
      unlessRefused(books.payments.holderOf(param('id'), input), ({ player_id, currency }) =>
        accountBasisOf(players.nameOf(player_id) ?? '', books.accounts.totals(player_id, currency)),
      ),
    reply: VenueActionReply,
    async handle({ venue, requireSignedIn, origin, param, body: input }) {
      const { payments } = venue.books;
      await payments.prepare(param('id'), command, input);
      return requireSignedIn() ?? venueActionReplyOf(venue, payments.perform(origin, param('id'), command, input));
    },
  });
}

export const accountRoutes = {
  'GET /accounts': route({
    summary: 'Everyone who owes or has credit, or everyone with unpaid winnings, and the totals of both',
    role: 'cashier',
    query: PageQuery.extend({
      list: z.enum(['balances', 'winnings']).default('balances'),
      q: z
        .string()
        .max(MAX_SEARCH_LENGTH)
        .default('')
        .describe("A name, or text with a payment request's reference in it"),
    }),
    reply: listOf(ListedAccount).extend({
      has_more: z.boolean(),
      totals: z.array(AccountTotals.omit({ balance: true })),
    }),
    handle: ({ venue, query }) => venue.books.account_list.page(query),
  }),

  'GET /players/{id}/account': route({
    summary: "A player's balance, with their credit, their debts and the winnings that nobody has marked as paid",
    role: 'cashier',
    query: z.object(IN_CURRENCY),
    reply: AccountView,
    handle: ({ venue: { books }, param, query }) =>
      unlessRefused(books.payments.holderOf(param('id'), query), ({ player_id, currency }) =>
        books.accounts.view(player_id, currency),
      ),
  }),

  'GET /players/{id}/account/statement': route({
    summary: "What has happened to a player's account, with a running balance",
    role: 'cashier',
    query: z.object({ ...IN_CURRENCY, limit: PageLimit, before: z.coerce.number().int().min(1).optional() }),
    reply: Statement,
    handle: ({ venue: { books }, operator, param, query }) =>
      unlessRefused(books.payments.holderOf(param('id'), query), ({ player_id, currency }) =>
        books.statements.of(player_id, { ...query, currency }, operator),
      ),
  }),

  'POST /players/{id}/account/payments': paymentRoute(
    {
      summary: 'Take a payment from a player. It clears the oldest debts first, and the rest is credit',
      role: 'cashier',
      body: AccountPayment.extend(AT_DESK),
    },
    { name: 'account/pay-in', decide: payIn, clears: ({ debts }) => [debts] },
  ),

  'POST /players/{id}/account/withdrawals': paymentRoute(
    {
      summary:
        'Pay a player from their credit, or pay out unpaid winnings, put them to account or set them against debts',
      role: 'cashier',
      body: Withdrawal.extend(AT_DESK),
    },
    {
      name: 'account/withdraw',
      decide: withdraw,
      clears: ({ debts, winnings }, input) => [winningsFor(input, winnings), input.against_debts ? debts : []],
    },
  ),

  'POST /players/{id}/account/write-offs': paymentRoute(
    {
      summary: "Give up all or part of what a player owes, oldest first, at the house's cost",
      role: 'admin',
      body: WriteOff.extend(IN_CURRENCY),
    },
    { name: 'account/write-off', decide: writeOff, clears: ({ debts }) => [debts] },
  ),
};
