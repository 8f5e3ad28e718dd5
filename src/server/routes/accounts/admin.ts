import { z } from 'zod';
import { businessDayOf, startOfBusinessDay } from '../../../rules/calendar/business-day.ts';
import { Day } from '../../../rules/calendar/days.ts';
import { SettledTotals } from '../../../rules/commands/accounts/settle-old.ts';
import { message } from '../../../rules/core/message.ts';
import { invalid, Refusal } from '../../../rules/core/refusal.ts';
import { recordBasis } from '../../../rules/core/stale-writes.ts';
import { Money } from '../../../rules/core/units.ts';
import type { Venue } from '../../../venue/venue.ts';
import { route, WriteReply, writeReplyOf } from '../../routing/route.ts';
import { settlingReplyOf, VenueActionReply } from '../../routing/venue-action-reply.ts';

const MAX_DEBTORS_NAMED = 50;

const OlderThan = z.strictObject({ before: Day.describe('A business day. What is older than its start counts') });

const CreditLimit = z.strictObject({ amount: Money.nullable().describe('With null, there is no limit') });

function startOf({ settings, system }: Venue, day: Day): number | Refusal {
  const rule = settings.business_day;
  if (day <= businessDayOf(system.time.now().at_ms, rule)) return startOfBusinessDay(day, rule);
  return invalid('before', message('invalid.settle_future'));
}

function creditLimitOf({ books }: Venue): z.infer<typeof CreditLimit> {
  return { amount: books.credit_limit.current?.amount ?? null };
}

export const accountAdminRoutes = {
  'POST /accounts/settle-old/preview': route({
    summary: 'How many debts and unpaid winnings are older than a date, and how much they come to. It changes nothing',
    role: 'admin',
    body: OlderThan,
    reply: SettledTotals.extend({
      debtors: z
        .array(z.object({ player_id: z.string(), name: z.string(), currency: z.string(), amount: z.int() }))
        .describe(`Whose debts would go: the ${MAX_DEBTORS_NAMED} largest sums`),
      debtor_count: z.int(),
      latest: z
        .object({ action_id: z.string(), at_ms: z.int(), text: z.string() })
        .nullable()
        .describe('The last such settling that has not been undone'),
    }),
    async handle({ venue, body }) {
      const before_ms = startOf(venue, body.before);
      if (before_ms instanceof Refusal) return before_ms;
      const latest = await venue.books.settler.latest();
      const { debtors, ...totals } = await venue.books.settler.preview(before_ms);
      return {
        ...totals,
        debtors: debtors
          .slice(0, MAX_DEBTORS_NAMED)
          .map((debtor) => ({ ...debtor, name: venue.players.nameOf(debtor.player_id) ?? '' })),
        debtor_count: debtors.length,
        latest: latest && { ...latest, text: venue.settings.translate(latest.text) },
      };
    },
  }),

  'POST /accounts/settle-old': route({
    summary: 'Mark all debts and unpaid winnings that are older than a date as settled. Credit stays as it is',
    role: 'admin',
    body: OlderThan,
    reply: VenueActionReply,
    async handle({ venue, origin, body }) {
      const before_ms = startOf(venue, body.before);
      if (before_ms instanceof Refusal) return before_ms;
      return settlingReplyOf(venue, origin, await venue.books.settler.settle(origin, body, before_ms));
    },
  }),

  'GET /venue/credit-limit': route({
    summary: 'The most that a player may owe before Later needs an admin',
    role: 'viewer',
    reply: CreditLimit,
    handle: ({ venue }) => creditLimitOf(venue),
  }),

  'PUT /venue/credit-limit': route({
    summary: 'Set the most that a player may owe before Later needs an admin',
    role: 'admin',
    body: CreditLimit,
    basis: ({ venue }) => recordBasis(message('record_name.credit_limit'), creditLimitOf(venue)),
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.books.credit_limit.change(origin, body.amount), origin),
  }),
};
