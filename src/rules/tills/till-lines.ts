import type { Role } from '../core/roles.ts';
import { addTo, sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { MoneyLine } from '../money/money-lines.ts';
import type { LineMethod } from '../money/purchases.ts';

/** A till line is a money line as a till or a box sees it, whichever tournament or account it belongs to. */
export interface TillLine {
  /** This is null for a line of a player's account. */
  tournament_id: string | null;
  receipt_number: number | null;
  currency: string;
  subject: MoneyLine['subject'];
  method: LineMethod;
  /** Above zero the money came in. */
  amount: Money;
  is_void: boolean;
}

/** This is a money line that was recorded in a shift after its close. */
export interface LineAfterClose {
  till_name: string;
  /** This is the role of the operator who recorded it. */
  role: Role | null;
  is_void: boolean;
}

/** This says who recorded one of a tournament's money lines, and on which receipt. */
export interface LineRecord {
  /** This is the action's number in its tournament. */
  seq: number;
  /** The action's lines are counted from 1. */
  line: number;
  operator_name: string | null;
  receipt_number: number | null;
}

export function netOfLines(lines: readonly { amount: Money }[]): Money {
  return sum(lines.map(({ amount }) => amount));
}

export function cashOf(lines: readonly Pick<TillLine, 'method' | 'amount'>[]): Money {
  return netOfLines(lines.filter(({ method }) => method === 'cash'));
}

/** Adds up amounts by their currencies, in the order in which those first appear. */
export function totalsByCurrency(amounts: readonly { currency: string; amount: Money }[]): Map<string, Money> {
  const totals = new Map<string, Money>();
  for (const { currency, amount } of amounts) addTo(totals, currency, amount);
  return totals;
}
