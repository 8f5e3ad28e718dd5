import { present } from '../core/assert.ts';
import type { Slice } from '../core/slice.ts';
import type { Money } from '../core/units.ts';
import type { LineItem } from '../money/line-items.ts';
import type { LineMethod } from '../money/purchases.ts';

export interface ReceiptLine extends LineItem {
  /** Above zero the player pays, and below zero the player is paid. */
  amount: Money;
  method: LineMethod;
}

export interface Receipt {
  /** The numbers count up across the whole venue, with no gaps. */
  number: number;
  action_id: string;
  at_ms: number;
  /** The receipt for a deduction that was paid out has no player. */
  player_id: string | null;
  lines: ReceiptLine[];
  /** The receipt voids an earlier line, so its total is not a sum to hand over. */
  is_correction?: true;
}

/** The status says what the network printer has done with a receipt. The venue keeps it outside the journal. */
export interface PrintStatus {
  /** The printer has taken the receipt this many times. */
  taken: number;
  is_waiting: boolean;
}

/** `prints` counts only the prints that are in the journal. Since format 2, the network printer's are not. */
export type Receipts = Map<number, Receipt & { prints: number }>;

export type ReceiptsEvent =
  | { type: 'receipts.issued'; receipt: Receipt }
  /** The receipt is queued for the network printer, and counts as printed only once the printer has taken it. */
  | { type: 'receipts.queued'; number: number; is_copy: boolean }
  | { type: 'receipts.printed'; number: number; on: 'browser' | 'printer'; is_copy: boolean };

export const RECEIPTS_SLICE: Slice<{ readonly receipts: Receipts }, ReceiptsEvent> = {
  initial: () => ({ receipts: new Map() }),
  events: {
    'receipts.issued': null,
    'receipts.queued': 'receipts',
    'receipts.printed': 'receipts',
  },
  evolve({ receipts }, event) {
    if (event.type === 'receipts.issued') receipts.set(event.receipt.number, { ...event.receipt, prints: 0 });
    else if (event.type === 'receipts.printed') present(receipts.get(event.number), 'the receipt').prints += 1;
  },
};
