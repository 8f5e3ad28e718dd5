import { z } from 'zod';
import type { Day } from '../../calendar/days.ts';
import { message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import { PAYEES } from '../../money/deduction-categories.ts';
import { describePayee, ITEM_CODES } from '../../money/line-items.ts';
import { LINE_METHODS, SALE_SUBJECTS } from '../../money/purchases.ts';
import { extraPrizesByPlayer } from '../../prizes/extra-prizes.ts';
import { describeLineItem, linesInTotal } from '../../receipts/printed-receipt.ts';
import type { PrintStatus, Receipt, ReceiptLine } from '../../receipts/receipts.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';

const ReceiptLineView = z.object({
  item: z.string().describe('What the line is for, in words. Programs should read `code` and `params`'),
  note: z.string().optional().describe('In words, the other night that the line settles with, or the period of dues'),
  code: z.enum(ITEM_CODES),
  params: z.object({
    purchase: z.enum(SALE_SUBJECTS).optional().describe('What was bought, for `sale`, `refund` and `corrected_sale`'),
    category: z.enum(PAYEES).optional().describe('Who a deduction was paid to'),
    tournament_id: z.string().optional().describe('The tournament that a payment to or from an account settles with'),
    first_day: z.string().optional().describe('The first day of the membership that `dues` buy, as YYYY-MM-DD'),
    last_day: z.string().optional(),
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
    tournament: z
      .object({ id: z.string(), name: z.string() })
      .nullable()
      .describe("Null for an action of the venue's own"),
    currency: z.string(),
    player_id: z.string().nullable().describe('Null for a deduction that was paid out'),
    player_name: z.string().describe('With no player, who was paid'),
    lines: z.array(ReceiptLineView),
    total: z.int().describe('Above zero the player pays; below, the player is paid'),
    is_correction: z.boolean().optional().describe('It voids an earlier line, so its total is no sum to hand over'),
    prints: z.int(),
    is_waiting: z.boolean().describe('The network printer has still to take it'),
  })
  .meta({ id: 'Receipt' });
export type ReceiptView = z.infer<typeof ReceiptView>;

/** This is a receipt with all that the venue knows of it. */
export interface IssuedReceipt extends PrintStatus {
  receipt: Receipt & { prints: number };
  tournament: Tournament | null;
  currency: string;
}

export interface ReceiptLookups extends Pick<Lookups, 'playerName' | 'translate'> {
  nightOf: (tournament_id: string) => { name: string; date_ms: number } | null;
  formatDate: (at_ms: number) => string;
  formatDay: (day: Day) => string;
}

function noteOf({ params }: ReceiptLine, own_id: string | undefined, lookups: ReceiptLookups): string | undefined {
  const { first_day, last_day } = params;
  if (first_day && last_day)
    return lookups.translate(
      message('receipt_note.term', { first: lookups.formatDay(first_day), last: lookups.formatDay(last_day) }),
    );
  const night = params.tournament_id && params.tournament_id !== own_id && lookups.nightOf(params.tournament_id);
  if (!night) return undefined;
  return lookups.translate(
    message('receipt_note.night', { name: night.name, date: lookups.formatDate(night.date_ms) }),
  );
}

/** The line for a prize names anything else that its place has won, so that the cashier hands that over too. */
function extraPrizeNote(
  { code, params }: ReceiptLine,
  { receipt, tournament }: Pick<IssuedReceipt, 'receipt' | 'tournament'>,
  { translate }: ReceiptLookups,
): string | undefined {
  if (code !== 'prize_paid' || params.is_void || params.tournament_id || !tournament) return undefined;
  const name = extraPrizesByPlayer(tournament, resultsOf(tournament).standings).get(receipt.player_id ?? '');
  return name && translate(message('receipt_note.extra_prize', { name }));
}

function nameOn({ player_id, lines }: Receipt, { playerName, translate }: ReceiptLookups): string {
  if (player_id === null) return translate(describePayee(lines[0]));
  return playerName(player_id) ?? translate(message('name.unknown_player'));
}

export function receiptView(
  { receipt, tournament, currency, taken, is_waiting }: IssuedReceipt,
  lookups: ReceiptLookups,
): ReceiptView {
  const { translate } = lookups;
  return {
    ...receipt,
    tournament: tournament && { id: tournament.id, name: tournament.name },
    currency,
    player_name: nameOn(receipt, lookups),
    lines: receipt.lines.map((line) => ({
      item: translate(describeLineItem(line)),
      note: noteOf(line, tournament?.id, lookups) ?? extraPrizeNote(line, { receipt, tournament }, lookups),
      ...line,
    })),
    total: sum(linesInTotal(receipt).map(({ amount }) => amount)),
    prints: receipt.prints + taken,
    is_waiting,
  };
}
