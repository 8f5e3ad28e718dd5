import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { MoneyLine } from './money-lines.ts';
import type { LineMethod } from './purchases.ts';

type FlowLine = Pick<MoneyLine, 'method' | 'amount' | 'is_void'>;

/** A flow is the money that one payment moved by one method. It is above zero if the player paid. */
export interface Flow<Line extends FlowLine> {
  amount: Money;
  lines: readonly [Line, ...Line[]];
}

/**
 * Joins the lines of each payment, which `paymentOf` names. If a player's debt is set against their winnings, only the
 * difference counts, since only that is handed over.
 */
export function flowsAmong<Line extends FlowLine>(
  lines: readonly Line[],
  paymentOf: (line: Line) => string,
): Flow<Line>[] {
  const payments = Map.groupBy(lines, (line) => `${paymentOf(line)} ${line.method} ${line.is_void}`);
  return Array.from(payments.values() as Iterable<[Line, ...Line[]]>, (own) => ({
    amount: sum(own.map(({ amount }) => amount)),
    lines: own,
  })).filter(({ amount }) => amount !== 0);
}

/** A void comes off the side that its original was on. */
export function isInward({ amount, lines: [{ is_void }] }: Flow<FlowLine>): boolean {
  return amount > 0 !== is_void;
}

/** Lines are one payment if they share a receipt. A tournament's own lines show that by their action and their player. */
type DeskLine = FlowLine & (Pick<MoneyLine, 'seq' | 'player_id'> | { receipt_number: number | null });

/** Adds up the money in and out by each method. */
export function flowsByMethod<Method extends LineMethod>(
  lines: readonly DeskLine[],
  methods: readonly Method[],
): { method: Method; in: Money; out: Money }[] {
  return methods.map((method) => {
    const totals = { method, in: 0, out: 0 };
    const flows = flowsAmong(
      lines.filter((line) => line.method === method),
      (line) => ('seq' in line ? `${line.seq} ${line.player_id}` : String(line.receipt_number)),
    );
    for (const flow of flows) {
      if (isInward(flow)) totals.in += flow.amount;
      else totals.out -= flow.amount;
    }
    return totals;
  });
}
