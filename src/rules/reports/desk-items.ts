import { derivedOnce } from '../core/derived.ts';
import { flowsAmong, isInward, type Flow } from '../money/flows.ts';
import { isPaymentMethod } from '../money/purchases.ts';
import { lineItems, negated, tillOf, type FigureItem } from './figure-item.ts';
import { isCorrection, type ReportLine, type ReportRows } from './report-rows.ts';

// These items come from what happened at the desk: the money lines, and the counts of the cash.

export type ReportFlow = Flow<ReportLine>;

/** Gives the money that crossed the desk. It goes by the receipt, since one can settle with several tournaments. */
export const flowsOf = derivedOnce(({ lines }: ReportRows): ReportFlow[] =>
  flowsAmong(
    lines.filter(({ method }) => isPaymentMethod(method)),
    ({ receipt_number, position, player_id, till_id }) => `${receipt_number ?? `${position} ${player_id}`} ${till_id}`,
  ),
);

export const flowsIn = derivedOnce((rows: ReportRows): ReportFlow[] => flowsOf(rows).filter(isInward));
export const flowsOut = derivedOnce((rows: ReportRows): ReportFlow[] =>
  negated(flowsOf(rows).filter((flow) => !isInward(flow))),
);

export function correctionsAmong(flows: readonly ReportFlow[]): ReportFlow[] {
  return flows.filter(({ lines }) => lines.some(isCorrection));
}

export function rakeOfSales({ lines }: ReportRows): FigureItem[] {
  return lines.flatMap((line) =>
    line.rake.map(({ category, amount }): FigureItem => ({ amount, part: category, lines: [line] })),
  );
}

/**
 * Gives all that changed the cash that was counted less the cash that is expected. Once a till has been counted, its
 * later lines do that too: correcting a sale of 50 from cash to card makes good a shortage of 50.
 */
export function overAndShort({ counts, lines, names }: ReportRows): FigureItem[] {
  const items = [
    ...counts.map((count) => ({ amount: count.amount, count })),
    ...negated(lineItems(lines.filter(({ is_after_count }) => is_after_count))),
  ];
  // Each till is a part of its own, but a year has hundreds of boxes.
  return items.map((item) => {
    const till = tillOf(item, names);
    return { ...item, part: till?.kind === 'till' ? till.id : 'boxes' };
  });
}
