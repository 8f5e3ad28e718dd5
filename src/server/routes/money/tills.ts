import { z } from 'zod';
import { MovedCash, TillCount, TillFloat } from '../../../rules/commands/tills/shift-commands.ts';
import { message, verbatim, type Message } from '../../../rules/core/message.ts';
import { notFound, type Refusal } from '../../../rules/core/refusal.ts';
import { recordBasis, type Basis } from '../../../rules/core/stale-writes.ts';
import { valuesRestedOn } from '../../../rules/views/tills/shift-basis.ts';
import { ShiftView } from '../../../rules/views/tills/shift-views.ts';
import { ShiftAction, ShiftReceipt, TillView } from '../../../venue/tills/shift-views.ts';
import { TillDraft } from '../../../venue/tills/tills.ts';
import { listOf, PageQuery, route, WriteReply, writeReplyOf, type RouteCall } from '../../routing/route.ts';
import { VenueActionReply, venueActionReplyOf } from '../../routing/venue-action-reply.ts';

/** Each shift is added up from its lines, on the thread that runs the clocks, so a page of them is short. */
const MAX_SHIFTS = 20;

function basis({ venue, param }: Pick<RouteCall<'viewer', unknown, unknown>, 'venue' | 'param'>): Basis | Refusal {
  const { shift_views } = venue.books;
  const shift = shift_views.find(param('id'));
  if (!shift) return notFound('shift');
  const describe = (): Message =>
    message('stale_write.meanwhile', { what: verbatim(shift_views.lastChangeOf(shift.id)) });
  return { values: valuesRestedOn(shift), describe };
}

export const tillRoutes = {
  'GET /tills': route({
    summary: "The venue's named tills, each with its open shift",
    role: 'cashier',
    reply: listOf(TillView).extend({
      own_shift_id: z.string().nullable().describe('The open shift that this operator works at'),
    }),
    handle: ({ venue: { books }, operator }) => ({
      items: books.tills.all().map((till) => books.shift_views.withShift(till)),
      own_shift_id: books.till_choice.shiftOf(operator.id),
    }),
  }),

  'POST /tills': route({
    summary: 'Name a till',
    role: 'admin',
    body: TillDraft,
    reply: WriteReply,
    handle: ({ venue, origin, body }) => writeReplyOf(venue.books.tills.save(origin, null, body), origin),
  }),

  'PUT /tills/{id}': route({
    summary: 'Rename a till',
    role: 'admin',
    body: TillDraft,
    basis({ venue, param }) {
      const till = venue.books.tills.find(param('id'));
      return till ? recordBasis(till.name, till) : notFound('till');
    },
    reply: WriteReply,
    handle: ({ venue, origin, param, body }) => writeReplyOf(venue.books.tills.save(origin, param('id'), body), origin),
  }),

  'DELETE /tills/{id}': route({
    summary: 'Remove a till that is closed. Its shifts stay in the history',
    role: 'admin',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.books.tills.remove(origin, param('id')), origin),
  }),

  'POST /tills/{id}/restore': route({
    summary: 'Bring back a till that was removed',
    role: 'admin',
    reply: WriteReply,
    handle: ({ venue, origin, param }) => writeReplyOf(venue.books.tills.restore(origin, param('id')), origin),
  }),

  'POST /tills/{id}/open': route({
    summary: 'Open a till with a float, and work at it',
    role: 'cashier',
    body: TillFloat,
    reply: VenueActionReply,
    handle: ({ venue, origin, param, body }) =>
      venueActionReplyOf(venue, venue.books.shifts.open(origin, param('id'), body.float)),
  }),

  'GET /shifts': route({
    summary: 'The closed shifts of all tills, the latest first, with what each was over or short',
    role: 'cashier',
    query: PageQuery.extend({ limit: z.coerce.number().int().min(1).max(MAX_SHIFTS).default(MAX_SHIFTS) }),
    reply: listOf(ShiftView),
    handle: ({ venue, query }) => ({ items: venue.books.shift_views.closed(query.limit, query.offset) }),
  }),

  'GET /shifts/{id}': route({
    summary: 'One shift, with all that was done to it',
    role: 'cashier',
    reply: z.object({ shift: ShiftView, activity: z.array(ShiftAction).describe('Newest first') }),
    handle({ venue: { books }, operator, param }) {
      const shift = books.shift_views.find(param('id'));
      return shift ? { shift, activity: books.shift_views.activityOf(shift.id, operator) } : notFound('shift');
    },
  }),

  'GET /shifts/{id}/receipts': route({
    summary: 'The receipts of the money that went through a shift, newest first',
    role: 'cashier',
    query: PageQuery,
    reply: listOf(ShiftReceipt),
    handle: ({ venue: { books }, param, query }) =>
      books.shift_views.find(param('id'))
        ? { items: books.shift_views.receiptsOf(param('id'), query.limit, query.offset) }
        : notFound('shift'),
  }),

  'POST /shifts/{id}/join': route({
    summary: "Work at a till that is open, so that this operator's money goes through it",
    role: 'cashier',
    reply: VenueActionReply,
    handle: ({ venue, origin, param }) => venueActionReplyOf(venue, venue.books.shifts.join(origin, param('id'))),
  }),

  'POST /shifts/{id}/drop': route({
    summary: 'Record cash that was taken out of a till, as to the safe',
    role: 'cashier',
    body: MovedCash,
    basis,
    reply: VenueActionReply,
    handle: ({ venue, origin, param, body }) =>
      venueActionReplyOf(venue, venue.books.shifts.moveCash(origin, param('id'), 'drop', body)),
  }),

  'POST /shifts/{id}/top-up': route({
    summary: 'Record cash that the house put into a till',
    role: 'cashier',
    body: MovedCash,
    basis,
    reply: VenueActionReply,
    handle: ({ venue, origin, param, body }) =>
      venueActionReplyOf(venue, venue.books.shifts.moveCash(origin, param('id'), 'top_up', body)),
  }),

  'POST /shifts/{id}/close': route({
    summary: 'Close a till with a count of its cash',
    role: 'cashier',
    body: TillCount,
    reply: VenueActionReply,
    handle: ({ venue, origin, param, body }) =>
      venueActionReplyOf(venue, venue.books.shifts.close(origin, param('id'), body)),
  }),

  'POST /shifts/{id}/reopen': route({
    summary: "Take back the close of a till's latest shift",
    role: 'cashier',
    reply: VenueActionReply,
    handle: ({ venue, origin, param }) => venueActionReplyOf(venue, venue.books.shifts.reopen(origin, param('id'))),
  }),

  'POST /shifts/{id}/correct-float': route({
    summary: "Correct a shift's float",
    role: 'cashier',
    body: TillFloat,
    basis,
    reply: VenueActionReply,
    handle: ({ venue, origin, param, body }) =>
      venueActionReplyOf(venue, venue.books.shifts.correctFloat(origin, param('id'), body.float)),
  }),

  'POST /shifts/{id}/correct-count': route({
    summary: 'Correct the count of a closed shift',
    role: 'floor',
    body: TillCount,
    basis,
    reply: VenueActionReply,
    handle: ({ venue, origin, param, body }) =>
      venueActionReplyOf(venue, venue.books.shifts.correctCount(origin, param('id'), body)),
  }),
};
