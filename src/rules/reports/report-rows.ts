import type { Account } from '../accounts/account.ts';
import type { LedgerEntry } from '../accounts/transfers.ts';
import type { Message } from '../core/message.ts';
import type { Money } from '../core/units.ts';
import { describeItem } from '../money/line-items.ts';
import { itemOf, type UndatedLine } from '../money/money-lines.ts';
import type { CountChange } from '../tills/count-changes.ts';
import type { TillName } from '../tills/till-names.ts';

// These are the rows that a report is worked out from. All are in one currency, and in the order of their times.

interface Journalled {
  at_ms: number;
  /** This is the position of the row's action in the journal. */
  position: number;
  /** This is empty for what belongs to no tournament, such as a deposit. */
  tournament_id: string;
}

export interface ReportLine extends Omit<UndatedLine, 'source_id'>, Journalled {
  till_id: string | null;
  operator_id: string | null;
  receipt_number: number | null;
  /** The line is of cash that was recorded while a count of its till stood. */
  is_after_count: boolean;
}

export interface ReportEntry extends Omit<LedgerEntry, 'currency'>, Journalled {
  /** The money line that made the entry, if the entries have been split by their receipts. */
  line?: ReportLine;
}

/** This is a count of a till's shift or of a tournament's box, or a later change to one. */
export interface ReportCount extends Pick<CountChange, 'cause' | 'amount'> {
  at_ms: number;
  till_id: string;
  operator_id: string | null;
}

/** A holding is what an account held at one instant. If only totals are wanted, one holding stands for a whole kind. */
export interface Holding {
  account: Account;
  amount: Money;
}

/**
 * A long report is read as several batches of whole business days, so that it never holds all its rows at once. Each
 * figure is the sum of what the batches give.
 */
export interface ReportRows {
  currency: string;
  lines: readonly ReportLine[];
  /** The entries of the account `outside` are left out, since the lines say more. */
  entries: readonly ReportEntry[];
  counts: readonly ReportCount[];
  /** These are the holdings at the edges of the whole report, and only its last batch has any. */
  holdingsAt: (edge: 'start' | 'end') => readonly Holding[];
  names: ReportNames;
}

/** Looks up what the rows' ids stand for now. */
export interface ReportNames {
  player: (id: string) => string | null;
  /** Gives the id of whoever has a ticket, or had it last. */
  ticketHolder: (ticket_id: string) => string | null;
  operator: (id: string) => string | null;
  season: (id: string) => string | null;
  tournament: (id: string) => { name: string; ended_at_ms: number | null } | null;
  /** Finds the event that a tournament is a day of. `position` puts the days in the order in which they were made. */
  event: (tournament_id: string) => { id: string; final_id: string; position: number } | null;
  till: (till_id: string | null) => TillName | null;
}

/** A void line, the sale that replaces it, and the reversal of a write-off all put the record right, and no money changes hands for them. */
export function isCorrection({ is_void, code }: ReportLine): boolean {
  return is_void || code === 'corrected_sale' || code === 'reversal';
}

/** The stored lines don't say which sale or handover they record, and nothing in a report needs that. */
export function asMoneyLine(line: ReportLine): UndatedLine {
  return { ...line, source_id: '' };
}

export function describeLine(line: ReportLine): Message {
  return describeItem(itemOf(asMoneyLine(line)));
}
