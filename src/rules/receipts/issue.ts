import type { LineItem } from '../money/line-items.ts';
import { itemOf, type UndatedLine } from '../money/money-lines.ts';
import type { PrintStatus, ReceiptLine, ReceiptsEvent } from './receipts.ts';

/** The receipt book says which number is next across the venue, and what its printer does. */
export interface ReceiptBook {
  next_number: number;
  has_printer: boolean;
  prints_itself: boolean;
  paperOf: (number: number) => PrintStatus;
}

type Line = UndatedLine & { tournament_id?: string; term?: Pick<LineItem['params'], 'first_day' | 'last_day'> };

function receiptLineOf(line: Line): ReceiptLine {
  const { code, params } = itemOf(line);
  const { tournament_id, term, amount, method } = line;
  const days = term && { first_day: term.first_day, last_day: term.last_day };
  return { code, params: { ...params, ...(tournament_id && { tournament_id }), ...days }, amount, method };
}

/** If a payment is voided together with a refund, as when a door's sale on Later is undone with its dues, it is a refund. */
function isCorrection(lines: readonly Line[]): boolean {
  return lines.every(({ is_void }) => is_void) || lines.some(({ code }) => code === 'corrected_sale');
}

/** Issues one receipt for each player who has any of an action's lines, and one for the lines that have no player. */
export function receiptsFor(
  all_lines: readonly Line[],
  { action_id, at_ms, receiptBook }: { action_id: string; at_ms: number; receiptBook: () => ReceiptBook },
): ReceiptsEvent[] {
  // What an admin settles long afterwards changed hands at some unknown time, so there is nothing to give a receipt for.
  const lines = all_lines.filter(({ method }) => method !== 'settled');
  if (lines.length === 0) return [];
  const { next_number, prints_itself } = receiptBook();
  return [...Map.groupBy(lines, ({ player_id }) => player_id)].flatMap(([player_id, own], index): ReceiptsEvent[] => {
    const number = next_number + index;
    const receipt = {
      number,
      action_id,
      at_ms,
      player_id,
      lines: own.map(receiptLineOf),
      ...(isCorrection(own) && ({ is_correction: true } as const)),
    };
    const queued: ReceiptsEvent[] = prints_itself ? [{ type: 'receipts.queued', number, is_copy: false }] : [];
    return [{ type: 'receipts.issued', receipt }, ...queued];
  });
}

/** Gives the number of each player's receipt among an action's events. */
export function receiptNumbersIn({ events }: { events: readonly { type: string }[] }): Map<string | null, number> {
  const issued = (events as readonly ReceiptsEvent[]).filter((event) => event.type === 'receipts.issued');
  return new Map(issued.map(({ receipt }) => [receipt.player_id, receipt.number]));
}
