import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../rules/core/limits.ts';
import { because } from '../../rules/core/schema-messages.ts';
import { notFound, Refusal } from '../../rules/core/refusal.ts';
import { ROLES } from '../../rules/core/roles.ts';
import { recordBasis } from '../../rules/core/stale-writes.ts';
import { MembershipKind } from '../../rules/membership/kinds.ts';
import { ReceiptSettings } from '../../venue/settings/receipt-settings.ts';
import { VenueSettings } from '../../venue/settings/settings.ts';
import { FirstRunInput } from '../../venue/staff/first-run.ts';
import { Pin } from '../../venue/staff/pin-hashes.ts';
import { NewOperator, OperatorChanges, type Operator } from '../../venue/staff/staff.ts';
import { listOf, route, WriteReply, writeReplyOf } from '../routing/route.ts';

const OperatorView = z
  .object({ id: z.string(), name: z.string(), role: z.enum(ROLES), disabled: z.boolean() })
  .meta({ id: 'Operator' });

function viewOf({ id, name, role, disabled }: Operator): z.infer<typeof OperatorView> {
  return { id, name, role, disabled };
}

export const staffRoutes = {
  'POST /setup': route({
    summary: 'Set up a new venue, and sign in its first admin',
    role: 'anyone',
    takes_credentials: true,
    body: FirstRunInput,
    reply: z.object({ token: z.string() }),
    async handle({ venue, access, http, origin, body }) {
      const event = await venue.access.first_run.complete(origin.action_id, body);
      return event instanceof Refusal ? event : access.signIn(http, body.admin.name, body.admin.pin);
    },
  }),

  'POST /auth/login': route({
    summary: 'Sign in. After five wrong PINs there is a growing wait',
    role: 'anyone',
    takes_credentials: true,
    has_own_rate_limit: true,
    on_any_box: true,
    // The name is taken as typed, since one that an earlier release stored may have an invisible character in it.
    body: z.strictObject({
      name: z.string().trim().min(1, because('invalid.name_empty')).max(MAX_NAME_LENGTH),
      pin: Pin,
    }),
    reply: z.object({ token: z.string() }),
    handle: ({ access, http, body }) => access.signIn(http, body.name, body.pin),
  }),

  'POST /auth/logout': route({
    on_any_box: true,
    summary: "End this device's session at once, with its sockets. The operator's other devices stay signed in",
    role: 'anyone',
    takes_credentials: true,
    reply: z.object({}),
    handle: async ({ access, http, origin }) => (await access.signOut(http, origin.action_id)) ?? {},
  }),

  'GET /auth/session': route({
    summary: 'Who is signed in, and where',
    role: 'viewer',
    reply: z.object({
      operator: OperatorView,
      venue: VenueSettings,
      membership_kinds: z.array(MembershipKind),
      venue_is_set_up: z.boolean(),
      receipts: ReceiptSettings,
      uses_accounts: z.boolean(),
      credit_limit: z.object({ amount: z.int(), currency: z.string() }).nullable(),
      has_tills: z.boolean(),
    }),
    handle: ({ venue, operator }) => ({
      operator: viewOf(operator),
      venue: venue.settings.current,
      membership_kinds: venue.membership_kinds.all(),
      venue_is_set_up: venue.settings.are_chosen,
      receipts: venue.settings.receipts,
      uses_accounts: venue.books.account_use.is_on,
      credit_limit: venue.books.credit_limit.current,
      has_tills: venue.books.tills.all().length > 0,
    }),
  }),

  'GET /operators': route({
    summary: 'The staff',
    role: 'admin',
    reply: listOf(OperatorView),
    handle: ({ venue }) => ({ items: venue.access.staff.all().map(viewOf) }),
  }),

  'POST /operators': route({
    summary: 'Add an operator',
    role: 'admin',
    body: NewOperator,
    reply: WriteReply,
    handle: async ({ venue, origin, body }) => writeReplyOf(await venue.access.staff.add(origin, body), origin),
  }),

  'PATCH /operators/{id}': route({
    summary: 'Change an operator. A new PIN or role, or switching them off, signs them out everywhere',
    role: 'admin',
    body: OperatorChanges,
    basis({ venue, param }) {
      const operator = venue.access.staff.find(param('id'));
      return operator ? recordBasis(operator.name, viewOf(operator)) : notFound('operator');
    },
    reply: WriteReply,
    handle: async ({ venue, origin, param, body }) =>
      writeReplyOf(await venue.access.staff.change(origin, param('id'), body), origin),
  }),
};
