import { z } from 'zod';
import { message } from '../../core/message.ts';
import { notFound, refuse, type Refusal } from '../../core/refusal.ts';
import type { ReceiptBook } from '../../receipts/issue.ts';
import type { ReceiptsEvent } from '../../receipts/receipts.ts';
import { eventOf, findEvent, type HasEvents, type EventOf } from '../../tournament/events.ts';
import { command } from '../command.ts';

export const PrintOrder = z.strictObject({ number: z.int().min(1), on: z.enum(['browser', 'printer']) });
export type PrintOrder = z.infer<typeof PrintOrder>;

/** Decides the print of a tournament's receipt, or of the venue's. `receipt` is undefined if there is no such receipt. */
export function printReceipt(
  receipt: { prints: number } | undefined,
  { number, on }: PrintOrder,
  { has_printer, paperOf }: ReceiptBook,
): ReceiptsEvent[] | Refusal {
  if (on === 'printer' && !has_printer) return refuse('no_printer.print_receipt');
  if (!receipt) return notFound('receipt');
  const is_copy = receipt.prints + paperOf(number).taken > 0;
  return [
    on === 'printer' ? { type: 'receipts.queued', number, is_copy } : { type: 'receipts.printed', number, on, is_copy },
  ];
}

export function printIn(action: HasEvents): EventOf<'receipts.queued' | 'receipts.printed'> {
  return findEvent(action, 'receipts.queued') ?? eventOf(action, 'receipts.printed');
}

export const receiptCommands = {
  'print-receipt': command({
    summary: 'Print a receipt, in the browser or on the network printer. Every print but the first is marked as a copy',
    role: 'cashier',
    input: PrintOrder,
    decide: ({ receipts }, order, context) => printReceipt(receipts.get(order.number), order, context.receiptBook()),
    describe(action) {
      const { type, number, is_copy } = printIn(action);
      return message(type === 'receipts.queued' ? 'feed.receipt_queued' : 'feed.receipt_printed', { number, is_copy });
    },
    undo: null,
    reply: {
      schema: z.object({ is_copy: z.boolean() }),
      of: (action) => ({ is_copy: printIn(action).is_copy }),
    },
  }),
};
