import { message, type Message, type Translate } from '../core/message.ts';
import { totalOf } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { describeItem, type LineItem } from '../money/line-items.ts';
import { isPaymentMethod, type LineMethod } from '../money/purchases.ts';
import type { ReceiptLine } from './receipts.ts';

/** The screen, the browser's print and the network printer all show this text, so that they say the same. */
export interface PrintedReceipt {
  heading: string[];
  /** This is the line of the heading that has the receipt's number. */
  title: string;
  rows: [label: string, value: string, note?: string][];
  total: [label: string, value: string];
}

export interface ReceiptToPrint {
  venue_name: string;
  /** A receipt of an action of the venue's own has no tournament. */
  tournament_name: string | undefined;
  when: string;
  is_copy: boolean;
  receipt: { number: number; player_name: string; lines: (ReceiptLine & { note?: string })[]; is_correction?: boolean };
}

type ReceiptLines = Pick<ReceiptToPrint['receipt'], 'lines' | 'is_correction'>;

/** Gives the short word for a way of paying that stands beside a line, on a receipt and in the ledger's export. */
export function describeLineMethod(method: LineMethod): Message {
  return message(`line_method.${method}`);
}

/** Gives what a line is for. A debt that was written off must not read as paid. */
export function describeLineItem(line: LineItem & { method: LineMethod }): Message {
  if (line.method !== 'written_off' || line.code === 'dues_paid') return describeItem(line);
  const item = message('line_item.debt');
  return line.params.is_void ? message('line_item.void', { item }) : item;
}

/** A receipt's total adds up the first of these kinds of line that it has. */
const TOTAL_KINDS = ['money', 'account', 'later', 'ticket', 'written_off'] as const;
type TotalKind = (typeof TOTAL_KINDS)[number];

function kindOf({ method }: ReceiptLine): TotalKind {
  return isPaymentMethod(method) || method === 'settled' ? 'money' : method;
}

export function totalKindOf({ lines }: ReceiptLines): TotalKind {
  return TOTAL_KINDS.find((kind) => lines.some((line) => kindOf(line) === kind)) ?? 'money';
}

/**
 * Gives the lines that make a receipt's total. If any money crossed the desk, the total leaves out what went on or off
 * the slate or through the account, except on a receipt that corrects a sale, whose total is the change in price.
 */
export function linesInTotal(receipt: ReceiptLines): ReceiptLine[] {
  const { lines, is_correction } = receipt;
  if (is_correction && !lines.every(({ params }) => params.is_void))
    return lines.filter(({ code }) => code !== 'reversal');
  const kind = totalKindOf(receipt);
  return lines.filter((line) => kindOf(line) === kind);
}

const TOTAL_LABELS = {
  money: { from_player: 'printed_receipt.total', to_player: 'printed_receipt.paid_to_player' },
  account: { from_player: 'printed_receipt.from_account', to_player: 'printed_receipt.to_account' },
  later: { from_player: 'printed_receipt.to_pay_later', to_player: 'printed_receipt.off_the_debt' },
  ticket: { from_player: 'printed_receipt.by_ticket', to_player: 'printed_receipt.ticket_returned' },
  written_off: { from_player: 'printed_receipt.written_off', to_player: 'printed_receipt.write_off_reversed' },
} as const;

function labelledTotalOf(receipt: ReceiptLines): [label: Message, amount: Money] {
  const total = totalOf(linesInTotal(receipt));
  if (receipt.is_correction) return [message('printed_receipt.corrected_by'), total];
  if (receipt.lines[0]?.code === 'deduction_paid') return [message('printed_receipt.paid_out'), -total];
  return [message(TOTAL_LABELS[totalKindOf(receipt)][total < 0 ? 'to_player' : 'from_player']), Math.abs(total)];
}

interface Row {
  label: Message;
  amount: Money;
  note?: string;
}

function rowOf(line: ReceiptLines['lines'][number], method = describeLineMethod(line.method)): Row {
  const label = message('printed_receipt.line', { item: describeLineItem(line), method });
  return { label, amount: line.amount, note: line.note };
}

/**
 * Where credit paid a part, the rows must still add up to the total. So a deposit that only passed through the account is
 * left out, what was bought from the account names both methods, and the credit has a row of its own.
 */
function rowsOf(receipt: ReceiptLines): Row[] {
  const { lines, is_correction } = receipt;
  const by_account = lines.filter(({ method }) => method === 'account');
  if (is_correction || by_account.length === 0 || totalKindOf(receipt) !== 'money')
    return lines.map((line) => rowOf(line));
  const top_ups = lines.filter(({ code }) => code === 'deposit' || code === 'deposit_refunded');
  const [top_up] = top_ups;
  const credit = totalOf(by_account) - totalOf(top_ups);
  const both = top_up && message('printed_receipt.account_and', { method: describeLineMethod(top_up.method) });
  return [
    ...lines
      .filter((line) => !top_ups.includes(line))
      .map((line) => rowOf(line, line.method === 'account' ? both : undefined)),
    ...(credit === 0
      ? []
      : [{ label: message(TOTAL_LABELS.account[credit < 0 ? 'to_player' : 'from_player']), amount: -credit }]),
  ];
}

/** A ticket that was topped up is no part of the total, so it has a row that takes it off. */
function ticketRowsOf(receipt: ReceiptLines): Row[] {
  const amount = totalOf(receipt.lines.filter(({ method }) => method === 'ticket'));
  if (amount === 0 || receipt.is_correction || totalKindOf(receipt) === 'ticket') return [];
  return [{ label: message(TOTAL_LABELS.ticket[amount < 0 ? 'to_player' : 'from_player']), amount: -amount }];
}

export function printedReceiptOf(
  { venue_name, tournament_name, when, is_copy, receipt }: ReceiptToPrint,
  formatMoney: (amount: Money) => string,
  translate: Translate,
): PrintedReceipt {
  const { number, player_name } = receipt;
  const title = message(is_copy ? 'printed_receipt.copy_title' : 'printed_receipt.title', { number });
  const [total_label, total] = labelledTotalOf(receipt);
  return {
    heading: [venue_name, tournament_name, translate(title), when, player_name].filter((line) => line !== undefined),
    title: translate(title),
    rows: [...rowsOf(receipt), ...ticketRowsOf(receipt)].map(({ label, amount, note }) => {
      const [text, value] = [translate(label), formatMoney(amount)];
      return note === undefined ? [text, value] : [text, value, note];
    }),
    total: [translate(total_label), formatMoney(total)],
  };
}
