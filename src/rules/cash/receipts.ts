import { present } from '../assert.ts';
import type { LedgerEvent, Payment } from '../ledger/ledger.ts';
import { PURCHASE_NAMES, type Terms } from '../ledger/purchases.ts';
import type { Money } from '../units.ts';
import { PURPOSES, type CashEvent, type Handover, type Purpose } from './cash-book.ts';

/** Above zero the player pays; below, the player is paid. */
export interface ReceiptLine {
  item: string;
  amount: Money;
  method: Terms;
}

export interface Receipt {
  /** Counts up across the whole venue, with no gaps. */
  number: number;
  action_id: string;
  at_ms: number;
  player_id: string;
  lines: ReceiptLine[];
}

export type Receipts = Map<number, Receipt & { prints: number }>;

export type ReceiptsEvent =
  | { type: 'receipts.issued'; receipt: Receipt }
  | { type: 'receipts.printed'; number: number; on: 'browser' | 'printer'; is_copy: boolean };

export function evolveReceipts(receipts: Receipts, event: ReceiptsEvent): void {
  if (event.type === 'receipts.issued') receipts.set(event.receipt.number, { ...event.receipt, prints: 0 });
  else present(receipts.get(event.number), 'the receipt').prints += 1;
}

type PlayerLine = ReceiptLine & { player_id: string };

export function paymentLine({ player_id, kind, price, method }: Payment, sign: 1 | -1, note = ''): PlayerLine {
  return { player_id, item: `${note}${PURCHASE_NAMES[kind]}`, amount: sign * price || 0, method };
}

const HANDED: Record<Purpose, [to_player: string, from_player: string]> = {
  fees: ['overpayment returned', 'debt paid'],
  prize: ['prize', 'prize returned'],
  bounty: ['bounties', 'bounties returned'],
};

function handoverLines({ player_id, amounts, method }: Handover, sign: 1 | -1, note = ''): PlayerLine[] {
  return PURPOSES.filter((purpose) => amounts[purpose] !== 0).map((purpose) => ({
    player_id,
    item: note + HANDED[purpose][amounts[purpose] > 0 ? 0 : 1],
    amount: -sign * amounts[purpose],
    method,
  }));
}

/** What an event puts on a receipt. */
export function linesFor(event: LedgerEvent | CashEvent): PlayerLine[] {
  switch (event.type) {
    case 'ledger.paid':
      return [paymentLine(event.payment, 1)];
    case 'ledger.refunded':
      return [paymentLine(event.payment, -1, 'refund of ')];
    case 'ledger.edited':
      return [paymentLine(event.from, -1, 'void: '), paymentLine(event.to, 1, 'corrected ')];
    case 'cash.handed_over':
      return handoverLines(event.handover, 1);
    case 'cash.handover_voided':
      return handoverLines(event.handover, -1, 'void: ');
    case 'cash.overpaid':
    case 'cash.counted':
      return [];
  }
}
