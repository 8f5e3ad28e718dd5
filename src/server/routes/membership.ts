import { CreditAndDebt, NO_CREDIT_OR_DEBT } from '../../rules/accounts/credit-and-debt.ts';
import { DuesSale, sellDues } from '../../rules/commands/accounts/dues.ts';
import { message } from '../../rules/core/message.ts';
import { notFound } from '../../rules/core/refusal.ts';
import { recordBasis } from '../../rules/core/stale-writes.ts';
import { KindDraft, MembershipKind } from '../../rules/membership/kinds.ts';
import { PaidUpMembers } from '../../rules/membership/membership.ts';
import { MembershipCard } from '../../rules/membership/membership-card.ts';
import { usualKind } from '../../rules/membership/renewal.ts';
import { listOf, route, unlessRefused, WriteReply, writeReplyOf } from '../routing/route.ts';
import { VenueActionReply, venueActionReplyOf } from '../routing/venue-action-reply.ts';

export const membershipRoutes = {
  'GET /membership-kinds': route({
    summary: 'The kinds of membership, with the archived ones',
    role: 'viewer',
    reply: listOf(MembershipKind),
    handle: ({ venue }) => ({ items: venue.membership_kinds.all() }),
  }),

  'POST /membership-kinds': route({
    summary: 'Add a kind of membership',
    role: 'admin',
    body: KindDraft,
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.membership_kinds.save(origin, null, body), origin),
  }),

  'PUT /membership-kinds/{id}': route({
    summary: 'Change or archive a kind of membership. Terms that were sold stay as they are',
    role: 'admin',
    body: KindDraft,
    basis: ({ venue, param }) =>
      unlessRefused(venue.membership_kinds.find(param('id')), (kind) => recordBasis(kind.name, kind)),
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) =>
      writeReplyOf(venue.membership_kinds.save(origin, param('id'), body), origin),
  }),

  'GET /players/{id}/membership': route({
    summary: "A player's membership, with their terms, and the next term of each kind on sale",
    role: 'viewer',
    reply: MembershipCard.extend({ account: CreditAndDebt.nullable().describe('Always null for a viewer') }),
    handle({ venue: { players, memberships, books, settings }, operator, param }) {
      const id = players.find(param('id'))?.id;
      if (id === undefined) return notFound('player');
      const account = books.balances.of([id], settings.current.currency).get(id) ?? NO_CREDIT_OR_DEBT;
      return {
        ...memberships.cardOf(id),
        account: operator.role === 'viewer' ? null : account,
      };
    },
  }),

  'POST /players/{id}/membership/dues': route({
    summary: 'Sell a player their next term of membership. The dues go to the house',
    role: 'cashier',
    body: DuesSale,
    basis({ venue, param, body }) {
      const player = venue.players.find(param('id'));
      if (!player) return notFound('player');
      const [{ last_day, kind_id }, kinds] = [venue.memberships.of(player.id), venue.membership_kinds.all()];
      const kind = body.kind_id === undefined ? usualKind(kinds, kind_id) : kinds.find(({ id }) => id === body.kind_id);
      return {
        values: { last_day, price: kind?.price },
        describe: (changed) =>
          changed.includes('last_day')
            ? message('stale_write.membership_changed', { player: player.name })
            : message('stale_write.dues_changed'),
      };
    },
    reply: VenueActionReply,
    handle({ venue, origin, param, body }) {
      const player = venue.players.find(param('id'));
      if (!player) return notFound('player');
      const request = { command: 'membership/sell', input: [param('id'), body] };
      const action = venue.books.actions.perform(origin, request, (context) => sellDues(player.id, body, context));
      return venueActionReplyOf(venue, action);
    },
  }),

  'PUT /players/{id}/membership/end': route({
    summary: 'End a membership from today, so that no renewal is due. Nothing is refunded',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.memberships.end(origin, param('id')), origin),
  }),

  'DELETE /players/{id}/membership/end': route({
    summary: 'Take back the latest ending of a membership',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.memberships.resume(origin, param('id')), origin),
  }),

  'POST /memberships': route({
    summary: 'Enter players as members who are paid up to a day. No money is recorded',
    role: 'floor',
    body: PaidUpMembers,
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.memberships.enter(origin, body), origin),
  }),

  'DELETE /memberships/{id}': route({
    summary: 'Remove the memberships that were entered together',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.memberships.setEntered(origin, param('id'), false), origin),
  }),

  'POST /memberships/{id}/restore': route({
    summary: 'Bring back entered memberships that were removed',
    role: 'floor',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.memberships.setEntered(origin, param('id'), true), origin),
  }),

  'PUT /players/{id}/guest': route({
    summary: 'Mark a player as a guest of the club',
    role: 'cashier',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.memberships.setMark(origin, param('id'), 'guest', true), origin),
  }),

  'DELETE /players/{id}/guest': route({
    summary: 'Take that mark off',
    role: 'cashier',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.memberships.setMark(origin, param('id'), 'guest', false), origin),
  }),

  'PUT /players/{id}/barred': route({
    summary: 'Bar a player. Only an admin can then let them into a tournament, with `override`',
    role: 'admin',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.memberships.setMark(origin, param('id'), 'barred', true), origin),
  }),

  'DELETE /players/{id}/barred': route({
    summary: 'Lift the bar',
    role: 'admin',
    reply: WriteReply,
    handle: ({ venue, origin, param }) =>
      writeReplyOf(venue.memberships.setMark(origin, param('id'), 'barred', false), origin),
  }),
};
