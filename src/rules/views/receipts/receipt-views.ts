import { z } from 'zod';
import { sum } from '../../core/sums.ts';
import { describeItem, ITEM_CODES } from '../../money/line-items.ts';
import { LINE_METHODS, PURCHASES } from '../../money/purchases.ts';
import { linesInTotal } from '../../receipts/printed-receipt.ts';
import type { PrintStatus, Receipt } from '../../receipts/receipts.ts';
import { namesFor, type Lookups } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';

const ReceiptLineView = z.object({
  item: z.string().describe('What the line is for, in words. Programs should read `code` and `params`'),
  code: z.enum(ITEM_CODES),
  params: z.object({
    purchase: z.enum(PURCHASES).optional().describe('What was bought, for `sale`, `refund` and `corrected_sale`'),
    tournament_id: z.string().optional().describe('The tournament that a payment to or from an account settles with'),
    is_void: z.literal(true).optional().describe('The line says that an earlier one did not happen'),
  }),
  amount: z.int(),
  method: z.enum(LINE_METHODS),
});

export const ReceiptView = z
  .object({
    number: z.int(),
    action_id: z.string(),
    at_ms: z.int(),
    player_id: z.string(),
    player_name: z.string(),
    lines: z.array(ReceiptLineView),
    total: z.int().describe('Above zero the player pays; below, the player is paid'),
    is_correction: z.boolean().optional().describe('It voids an earlier line, so its total is no sum to hand over'),
    prints: z.int(),
    is_waiting: z.boolean().describe('The network printer has still to take it'),
  })
  .meta({ id: 'Receipt' });
export type ReceiptView = z.infer<typeof ReceiptView>;

export function receiptView(
  tournament: Tournament,
  receipt: Receipt & { prints: number },
  { taken, is_waiting }: PrintStatus,
  lookups: Lookups,
): ReceiptView {
  const player_name = namesFor(tournament, lookups).player(receipt.player_id);
  const total = sum(linesInTotal(receipt).map(({ amount }) => amount));
  const lines = receipt.lines.map((line) => ({ item: lookups.translate(describeItem(line)), ...line }));
  return { ...receipt, lines, player_name, total, prints: receipt.prints + taken, is_waiting };
}
