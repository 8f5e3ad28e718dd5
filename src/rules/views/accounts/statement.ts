import { z } from 'zod';
import { bareValue, message, series, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { describeItem } from '../../money/line-items.ts';
import { itemOf, type MoneyLine } from '../../money/money-lines.ts';
import { isPaymentMethod, methodName } from '../../money/purchases.ts';
import { NamedTournament } from './account-view.ts';

export const StatementLine = z
  .object({
    position: z.int().describe('Give the last one as `before` for the next page'),
    at_ms: z.int(),
    text: z.string(),
    amount: z.int().describe('What it did to the balance'),
    balance: z.int().describe('As it left it'),
    tournaments: z.array(NamedTournament),
    receipt_number: z.int().nullable(),
    operator: z.string().nullable(),
    reason: z.string().nullable().describe("A write-off's reason"),
    undo: z
      .object({ action_id: z.string(), is_redo: z.boolean() })
      .nullable()
      .describe("What `POST /venue/undo` would take from this reader. A tournament's own actions are undone there"),
  })
  .meta({ id: 'StatementLine' });
export type StatementLine = z.infer<typeof StatementLine>;

export const Statement = z.object({ items: z.array(StatementLine).describe('Newest first'), has_more: z.boolean() });
export type Statement = z.infer<typeof Statement>;

export type StatedLine = Pick<MoneyLine, 'subject' | 'code' | 'method' | 'amount' | 'is_void'>;

/**
 * A purchase that was paid for on the spot may share an action with the account, but never touched it. Nor did dues, but
 * they are part of the posting, and so of what the line's undo takes back.
 */
export function concernsAccount({ method, code }: StatedLine): boolean {
  return !(isPaymentMethod(method) || method === 'ticket') || !['sale', 'refund'].includes(code);
}

function labelOf(line: StatedLine): Message {
  const { code, method, amount, is_void } = line;
  if (is_void) return message('statement.undone', { what: labelOf({ ...line, amount: -amount, is_void: false }) });
  if (method === 'written_off' || method === 'settled')
    return message(code === 'reversal' ? `statement.${method}.reversed` : `statement.${method}`);
  const item = describeItem(itemOf(line));
  if (method === 'ticket') return message('statement.item', { item });
  if (method === 'later') return message(amount > 0 ? 'statement.later' : 'statement.off_the_debt', { item });
  if (method === 'account') return message(amount > 0 ? 'statement.from_credit' : 'statement.to_account', { item });
  return message('statement.by_method', { item, method: methodName(method) });
}

/**
 * Says what one action did to an account. A change with no money line can only come from a correction to the results.
 * The amounts are named unless the change to the balance says it all.
 */
export function describeLines(lines: readonly StatedLine[], change: Money, currency: string): Message {
  const alike = Map.groupBy(lines, (line) => JSON.stringify(labelOf(line)));
  const parts = [...alike.values()].map((own) => ({
    what: labelOf(own[0] as StatedLine),
    amount: { amount: Math.abs(sum(own.map(({ amount }) => amount))), currency },
  }));
  const [first, second] = parts;
  if (!first) return message(change < 0 ? 'statement.overpaid' : 'statement.corrected');
  if (!second && first.amount.amount === Math.abs(change)) return first.what;
  return bareValue(
    series(
      parts.map((part) => message('statement.part', part)),
      'with_dots',
    ),
  );
}
