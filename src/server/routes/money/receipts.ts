import { z } from 'zod';
import { PrintOrder, receiptCommands } from '../../../rules/commands/receipts/receipts.ts';
import { isSame } from '../../../rules/core/equality.ts';
import { message } from '../../../rules/core/message.ts';
import { mayAct } from '../../../rules/core/roles.ts';
import { recordBasis } from '../../../rules/core/stale-writes.ts';
import { Id } from '../../../rules/core/units.ts';
import { ReceiptView } from '../../../rules/views/receipts/receipt-views.ts';
import { ReceiptSettings } from '../../../venue/settings/receipt-settings.ts';
import { NO_PRINTER } from '../../receipts/print-spooler.ts';
import { listOf, PageQuery, route, unlessRefused, WriteReply, writeReplyOf } from '../../routing/route.ts';

const NumberRange = z.strictObject({ from: z.int().min(0), through: z.int().min(0) });

/** No receipt has the number 0, so a part of a path that is not a number finds none. */
export function receiptNumberIn(text: string): number {
  return /^\d{1,15}$/.test(text) ? Number(text) : 0;
}

export const receiptRoutes = {
  'GET /tournaments/{id}/receipts': route({
    summary: 'Receipts, newest first, with those of payments that settled with it from elsewhere',
    role: 'viewer',
    query: PageQuery.extend({ player_id: Id.optional(), number: z.coerce.number().int().optional() }),
    reply: listOf(ReceiptView),
    handle: ({ venue, operator, param, query }) =>
      unlessRefused(venue.tournaments.find(param('id')), (found) => ({
        items: venue.books.receipts.ofTournament(found, {
          ...query,
          hides_accounts: !mayAct(operator.role, 'cashier'),
        }),
      })),
  }),

  'GET /receipts/{number}': route({
    summary: "Any receipt, a tournament's or the venue's own. A viewer finds only a tournament's",
    role: 'viewer',
    reply: ReceiptView,
    handle: ({ venue, operator, param }) =>
      venue.books.receipts.find(receiptNumberIn(param('number')), {
        hides_accounts: !mayAct(operator.role, 'cashier'),
      }),
  }),

  'POST /receipts/{number}/print': route({
    summary: 'Print any receipt, in the browser or on the network printer. Every print but the first is a copy',
    role: receiptCommands['print-receipt'].role,
    body: PrintOrder.omit({ number: true }),
    reply: z.object({ action_id: z.string(), is_copy: z.boolean() }),
    handle: ({ venue, origin, param, body }) =>
      venue.books.receipts.print(origin, { number: receiptNumberIn(param('number')), ...body }),
  }),

  'GET /venue/receipts': route({
    summary: 'How receipts are given',
    role: 'viewer',
    reply: ReceiptSettings,
    handle: ({ venue }) => venue.settings.receipts,
  }),

  'PUT /venue/receipts': route({
    summary: 'Choose how receipts are given, and set up a network printer',
    role: 'admin',
    body: ReceiptSettings,
    basis: ({ venue }) => recordBasis(message('record_name.receipt_settings'), venue.settings.receipts),
    reply: WriteReply,
    handle({ venue, print_spooler, origin, body }) {
      const before = venue.settings.receipts.printer;
      const outcome = venue.settings.changeReceipts(origin, body);
      if (!isSame(venue.settings.receipts.printer, before)) print_spooler.retryAll();
      return writeReplyOf(outcome, origin);
    },
  }),

  'POST /venue/receipts/test': route({
    summary: 'Print a test page on the network printer',
    role: 'admin',
    reply: z.object({}),
    handle: async ({ print_spooler }) => (await print_spooler.printTest()) ?? {},
  }),

  'GET /venue/receipts/waiting': route({
    summary: 'The receipts that the network printer has not taken yet, across all tournaments',
    role: 'viewer',
    reply: z.object({
      count: z.int(),
      unconfirmed: z.int().describe('Those sent to it with no answer. They are sent again only when asked'),
      ...NumberRange.shape,
      fault: z.string().nullable().describe('Why they are not printing'),
    }),
    handle({ venue, print_spooler }) {
      const waiting = venue.print_jobs.waiting;
      const fault = venue.settings.receipts.printer ? print_spooler.fault : NO_PRINTER.message;
      const unconfirmed = Math.max(0, waiting.unconfirmed - Number(print_spooler.is_awaiting_answer));
      return { ...waiting, unconfirmed, fault: fault && waiting.count > 0 ? venue.settings.translate(fault) : null };
    },
  }),

  'POST /venue/receipts/waiting/print': route({
    summary: 'Send every waiting receipt to the printer now',
    role: 'cashier',
    body: z.strictObject({ dropped: NumberRange.optional().describe('Takes back a drop of these') }),
    reply: z.object({}),
    handle({ venue, print_spooler, body: { dropped } }) {
      if (dropped) venue.print_jobs.undoDrop(dropped);
      print_spooler.retryAll();
      return {};
    },
  }),

  'POST /venue/receipts/waiting/drop': route({
    summary: 'Stop waiting to print the receipts in a range of numbers. They are kept, and can be printed later',
    role: 'cashier',
    body: NumberRange,
    reply: z.object({}),
    handle({ venue, print_spooler, body }) {
      venue.print_jobs.drop(body);
      // With the fault cleared, the staff are told of the next failure even if it is the same.
      print_spooler.fault = null;
      return {};
    },
  }),
};
