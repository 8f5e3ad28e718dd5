import { z } from 'zod';
import { notFound, Refusal } from '../../refusal.ts';
import { command } from '../command.ts';
import { eventOf } from '../events.ts';

export const receiptCommands = {
  'print-receipt': command({
    summary: 'Print a receipt, in the browser or on the network printer. Every print but the first is marked as a copy',
    role: 'floor',
    input: z.strictObject({ number: z.int().min(1), on: z.enum(['browser', 'printer']) }),
    decide({ receipts }, { number, on }, context) {
      if (on === 'printer' && !context.receiptBook().has_printer)
        return new Refusal('no_printer', 'No network printer is set up.');
      const receipt = receipts.get(number);
      return receipt ? [{ type: 'receipts.printed', number, on, is_copy: receipt.prints > 0 }] : notFound('receipt');
    },
    tell(action) {
      const { number, is_copy } = eventOf(action, 'receipts.printed');
      return `${is_copy ? 'A copy of receipt' : 'Receipt'} ${number} was printed.`;
    },
    undo: null,
    reply: {
      schema: z.object({ is_copy: z.boolean() }),
      of: (action) => ({ is_copy: eventOf(action, 'receipts.printed').is_copy }),
    },
  }),
};
