import { message, type Message, type Translate } from '../core/message.ts';
import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { describeItem } from '../money/line-items.ts';
import type { LineMethod } from '../money/purchases.ts';
import type { ReceiptLine } from './receipts.ts';

/** The screen, the browser's print and the network printer all show this text, so that they say the same. */
export interface PrintedReceipt {
  heading: string[];
  rows: [label: string, value: string][];
  total: [label: string, value: string];
}

export interface ReceiptToPrint {
  venue_name: string;
  tournament_name: string;
  when: string;
  is_copy: boolean;
  receipt: { number: number; player_name: string; lines: ReceiptLine[]; is_correction?: boolean };
}

type ReceiptLines = Pick<ReceiptToPrint['receipt'], 'lines' | 'is_correction'>;

/** Gives the short word for a way of paying that stands beside a line, on a receipt and in the ledger's export. */
export function describeLineMethod(method: LineMethod): Message {
  return message(`line_method.${method}`);
}

/**
 * Gives the lines that make a receipt's total. If any money crossed the desk, the total leaves out what went on or off
 * the slate, except on a receipt that corrects a sale.
 */
export function linesInTotal({ lines, is_correction }: ReceiptLines): ReceiptLine[] {
  const paid = lines.filter(({ method }) => method !== 'later');
  const is_void = lines.every(({ params }) => params.is_void);
  return paid.length === 0 || (is_correction && !is_void) ? lines : paid;
}

function totalOf(receipt: ReceiptLines): [label: Message, amount: Money] {
  const lines = linesInTotal(receipt);
  const total = sum(lines.map(({ amount }) => amount));
  if (receipt.is_correction) return [message('printed_receipt.corrected_by'), total];
  if (lines[0]?.method === 'later')
    return [message(total < 0 ? 'printed_receipt.off_the_debt' : 'printed_receipt.to_pay_later'), Math.abs(total)];
  return [message(total < 0 ? 'printed_receipt.paid_to_player' : 'printed_receipt.total'), Math.abs(total)];
}

export function printedReceiptOf(
  { venue_name, tournament_name, when, is_copy, receipt }: ReceiptToPrint,
  formatMoney: (amount: Money) => string,
  translate: Translate,
): PrintedReceipt {
  const { number, player_name, lines } = receipt;
  const title = message(is_copy ? 'printed_receipt.copy_title' : 'printed_receipt.title', { number });
  const labelOf = (line: ReceiptLine): Message =>
    message('printed_receipt.line', { item: describeItem(line), method: describeLineMethod(line.method) });
  const [total_label, total] = totalOf(receipt);
  return {
    heading: [venue_name, tournament_name, translate(title), when, player_name],
    rows: lines.map((line) => [translate(labelOf(line)), formatMoney(line.amount)]),
    total: [translate(total_label), formatMoney(total)],
  };
}
