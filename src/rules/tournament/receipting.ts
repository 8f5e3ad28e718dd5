import { linesFor, paymentLine } from '../cash/receipts.ts';
import type { Context } from './command.ts';
import { isFor, type Event } from './events.ts';
import type { Tournament } from './tournament.ts';

/** One receipt for each player whose money an action touched, whichever command it was. */
export function issueReceipts({ ledger }: Tournament, context: Context, decided: readonly Event[]): Event[] {
  const lines = decided.flatMap((event) => {
    if (isFor('ledger', event) || isFor('cash', event)) return linesFor(event);
    if (event.type === 'tournament.cancelled')
      return [...ledger.values()].map((one) => paymentLine(one, -1, 'refund of '));
    return event.type === 'tournament.reinstated' ? [...ledger.values()].map((one) => paymentLine(one, 1)) : [];
  });
  if (lines.length === 0) return [];
  const { action_id, at_ms } = context;
  const { next_number, prints_itself } = context.receiptBook();
  return [...Map.groupBy(lines, ({ player_id }) => player_id)].flatMap(([player_id, own], index): Event[] => {
    const number = next_number + index;
    const receipt = {
      number,
      action_id,
      at_ms,
      player_id,
      lines: own.map(({ item, amount, method }) => ({ item, amount, method })),
    };
    const printed: Event[] = prints_itself ? [{ type: 'receipts.printed', number, on: 'printer', is_copy: false }] : [];
    return [{ type: 'receipts.issued', receipt }, ...printed];
  });
}
