import { derivedOnce } from '../core/derived.ts';
import { isPaymentMethod } from '../money/purchases.ts';
import { negated, tillOf, type FigureItem } from './figure-item.ts';
import { isCorrection, type ReportRows } from './report-rows.ts';

// These items come from what happened at the desk: the money lines, and the counts of the cash.

/** A flow is the money that one receipt took in or paid out by one method. */
export type Flow = FigureItem & Required<Pick<FigureItem, 'lines'>>;

/**
 * Gives the money that crossed the desk, above zero where the player paid. Like the cash-up, it counts only the
 * difference where a debt is set against winnings. It goes by the receipt, since one can settle with several tournaments.
 */
export const flowsOf = derivedOnce(({ lines }: ReportRows): Flow[] => {
  const flows = new Map<string, Flow>();
  for (const line of lines) {
    const { receipt_number, position, player_id, method, till_id, is_void, amount } = line;
    if (!isPaymentMethod(method)) continue;
    const key = `${receipt_number ?? `${position} ${player_id}`} ${method} ${is_void} ${till_id}`;
    const earlier = flows.get(key);
    flows.set(key, { amount: (earlier?.amount ?? 0) + amount, lines: earlier ? [...earlier.lines, line] : [line] });
  }
  return [...flows.values()].filter(({ amount }) => amount !== 0);
});

/** A void comes off the side that its original was on. */
function isInward({ amount, lines: [{ is_void }] }: Flow): boolean {
  return amount > 0 !== is_void;
}

export const flowsIn = derivedOnce((rows: ReportRows): Flow[] => flowsOf(rows).filter(isInward));
export const flowsOut = derivedOnce((rows: ReportRows): Flow[] =>
  negated(flowsOf(rows).filter((flow) => !isInward(flow))),
);

export function correctionsAmong(flows: readonly Flow[]): Flow[] {
  return flows.filter(({ lines }) => lines.some(isCorrection));
}

export function rakeOfSales({ lines }: ReportRows): FigureItem[] {
  return lines.flatMap((line) =>
    line.rake.map(({ category, amount }): FigureItem => ({ amount, part: category, lines: [line] })),
  );
}

/**
 * Gives what the counts found, and how later lines have explained it: voiding a sale of 50 that never happened makes
 * good a shortage of 50. A box can still take and pay real cash after its count, so there only corrections do that.
 */
export function overAndShort({ counts, lines, start_ms, names }: ReportRows): FigureItem[] {
  const counted_at = new Map<string | null, number>(counts.map(({ till_id, at_ms }) => [till_id, at_ms]));
  const later = lines
    .filter(({ method, till_id, at_ms }) => method === 'cash' && at_ms > (counted_at.get(till_id) ?? Infinity))
    .filter((line) => isCorrection(line) || names.till(line.till_id)?.kind === 'till');
  const items = [
    ...counts.filter(({ at_ms }) => at_ms >= start_ms).map((count) => ({ amount: count.difference, count })),
    ...later.map((line): FigureItem => ({ amount: -line.amount, lines: [line] })),
  ];
  // Each till is a part of its own, but a year has hundreds of boxes.
  return items.map((item) => {
    const till = tillOf(item, names);
    return { ...item, part: till?.kind === 'till' ? till.id : 'boxes' };
  });
}
