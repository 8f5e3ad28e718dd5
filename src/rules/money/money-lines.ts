import type { Money } from '../core/units.ts';
import { HANDOVER_PURPOSES, type CashEvent, type Handover, type HandoverPurpose } from './cash-book.ts';
import { isPayee, type Payee } from './deduction-categories.ts';
import { termsOfRefund, type Charge, type LedgerEvent, type Payment, type Refund } from './ledger.ts';
import type { ItemCode, LineItem } from './line-items.ts';
import { isSaleSubject, type LineMethod, type SaleSubject } from './purchases.ts';
import type { Rake } from './rake.ts';
import { besidesTicket, changeFromTicket, partsOf } from './ticket-payments.ts';

/** A line of a posting is for the player's credit, for a membership, for dues or an overdraft that were owed, or for a ticket. */
export type AccountSubject = 'credit' | 'dues' | 'dues_owed' | 'overdraft' | 'ticket';

/**
 * A money line is one line of the record of money changing hands, which the cash-up, the receipts and the exports all
 * read. The record only grows: a refund is a line of its own, and a mistake is put right by a line that voids it.
 */
export interface MoneyLine {
  /** `seq` and `at_ms` are those of the action that wrote the line. */
  seq: number;
  at_ms: number;
  /** The money went through this till. A tournament's box has the tournament's id, and null is no till at all. */
  till_id: string | null;
  /** This names the sale, refund or handover that the line records. A line that voids or corrects it has the same. */
  source_id: string;
  /** A deduction is paid out to no player. */
  player_id: string | null;
  subject: Payee | SaleSubject | HandoverPurpose | AccountSubject;
  code: ItemCode;
  /** Above zero the player pays, and below zero the player is paid. */
  amount: Money;
  method: LineMethod;
  /** The line is paid with this ticket, or cashes it. */
  ticket_id?: string;
  /** The rake and the bounty are the parts of a purchase's amount that don't go to the prizes. */
  rake: readonly Rake[];
  bounty: Money;
  /** A void line says that an earlier line did not happen, so no money changes hands for it. */
  is_void: boolean;
}

export type UndatedLine = Omit<MoneyLine, 'seq' | 'at_ms' | 'till_id'>;

/** Picks out the lines that have a player. */
export function playersLines<Line extends UndatedLine>(lines: readonly Line[]): (Line & { player_id: string })[] {
  return lines.filter((line): line is Line & { player_id: string } => line.player_id !== null);
}

/** Gives the item that a receipt stores for a line. */
export function itemOf({ code, subject, is_void }: Pick<UndatedLine, 'code' | 'subject' | 'is_void'>): LineItem {
  const about = isSaleSubject(subject) ? { purchase: subject } : isPayee(subject) && { category: subject };
  return { code, params: { ...about, ...(is_void && { is_void }) } };
}

/** A sale has one line for each way in which it was paid, and one for what it leaves of a ticket. */
export function saleLines(charge: Charge & Partial<Pick<Payment, 'rake' | 'bounty'>>): UndatedLine[] {
  const { payment_id: source_id, player_id, kind: subject, rake = [], bounty = 0 } = charge;
  const plain = { source_id, player_id, rake: [], bounty: 0, is_void: false };
  const lines = partsOf(charge).map(({ price, method, ticket }, index): UndatedLine => {
    const parts = index === 0 && { rake, bounty };
    return {
      ...plain,
      ...parts,
      subject,
      code: 'sale',
      amount: price,
      method,
      ...(ticket && { ticket_id: ticket.ticket_id }),
    };
  });
  const [amount, ticket_id] = [changeFromTicket(charge), charge.ticket?.ticket_id];
  if (amount > 0)
    lines.push({ ...plain, subject: 'credit', code: 'ticket_change', amount, method: 'ticket', ticket_id });
  return lines;
}

/** Subtracting from zero never gives the minus zero that negating would. */
export function reverse(line: UndatedLine): UndatedLine {
  const rake = line.rake.map(({ category, amount }) => ({ category, amount: 0 - amount }));
  return { ...line, amount: 0 - line.amount, rake, bounty: 0 - line.bounty };
}

export function voidOf(line: UndatedLine): UndatedLine {
  return { ...reverse(line), is_void: true };
}

export function correctionLines({ from, to }: { from: Charge; to: Charge }): UndatedLine[] {
  const corrected = (line: UndatedLine): UndatedLine =>
    line.code === 'sale' ? { ...line, code: 'corrected_sale' } : line;
  return [...saleLines(from).map(voidOf), ...saleLines(to).map(corrected)];
}

export function refundLines(refund: Refund<Charge>): UndatedLine[] {
  const { payment } = refund;
  const method = termsOfRefund({ ...refund, payment: besidesTicket(payment) });
  return saleLines(payment).map((line) => ({
    ...reverse(line),
    source_id: `${payment.payment_id}:refund`,
    code: line.code === 'sale' ? 'refund' : 'ticket_change_returned',
    method: line.ticket_id ? 'ticket' : method,
  }));
}

const HANDOVER_CODES: Record<HandoverPurpose, { to_player: ItemCode; from_player: ItemCode }> = {
  fees: { to_player: 'overpayment_returned', from_player: 'debt_paid' },
  prize: { to_player: 'prize_paid', from_player: 'prize_returned' },
  bounty: { to_player: 'bounties_paid', from_player: 'bounties_returned' },
  side_pot: { to_player: 'side_pot_paid', from_player: 'side_pot_returned' },
};

function handoverCode({ amounts, is_reversal, is_refund }: Handover, purpose: HandoverPurpose): ItemCode {
  if (is_reversal) return 'reversal';
  if (is_refund) return 'debt_refunded';
  return HANDOVER_CODES[purpose][amounts[purpose] > 0 ? 'to_player' : 'from_player'];
}

export function handoverLines(handover: Handover): UndatedLine[] {
  const { action_id, player_id, amounts, method } = handover;
  return HANDOVER_PURPOSES.filter((purpose) => amounts[purpose] !== 0).map((purpose) => ({
    source_id: `${action_id} ${player_id}`,
    player_id,
    subject: purpose,
    code: handoverCode(handover, purpose),
    amount: -amounts[purpose],
    method,
    rake: [],
    bounty: 0,
    is_void: false,
  }));
}

/** Gives the lines that an event adds to the record. */
export function moneyLinesOf(event: LedgerEvent | CashEvent): UndatedLine[] {
  switch (event.type) {
    case 'ledger.paid':
      return saleLines(event.payment);
    case 'ledger.refunded':
      return refundLines(event);
    case 'ledger.refunds_voided':
      return event.refunds.flatMap(refundLines).map(voidOf);
    case 'ledger.edited':
      return correctionLines(event);
    case 'cash.handed_over':
    case 'cash.clearance_reversed':
      return handoverLines(event.handover);
    case 'cash.handover_voided':
    case 'cash.clearance_restored':
      return handoverLines(event.handover).map(voidOf);
    case 'cash.overpaid':
    case 'cash.winnings_changed':
    case 'cash.overpayments_noted':
    case 'cash.tills_used':
    case 'cash.part_of_posting':
    case 'cash.counted':
      return [];
  }
}

/** Gives the lines of the action numbered `seq` and of all later actions. */
export function linesSince(lines: readonly MoneyLine[], seq: number): MoneyLine[] {
  return lines.slice(lines.findLastIndex((line) => line.seq < seq) + 1);
}
