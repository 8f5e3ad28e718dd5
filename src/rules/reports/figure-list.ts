import { z } from 'zod';
import { PLAYER_KINDS } from '../accounts/account.ts';
import { message, series, type Message, type Translate } from '../core/message.ts';
import { LINE_METHODS } from '../money/purchases.ts';
import { tillLabel } from '../tills/till-names.ts';
import { GROUPINGS, tillOf, totalOf, type FigureItem, type Grouping } from './figure-item.ts';
import { FIGURE_NAMES, itemsOf } from './figures.ts';
import { describeLine, isCorrection, type ReportNames, type ReportRows } from './report-rows.ts';
import { splitByReceipts } from './split-entries.ts';

export const FigureChoice = z.object({
  figure: z.enum(FIGURE_NAMES),
  by: z
    .enum(Object.keys(GROUPINGS) as [Grouping, ...Grouping[]])
    .optional()
    .describe('Only the items whose part, method, operator, till or kind of till is `key`'),
  key: z.string().max(200).optional(),
});
export type FigureChoice = z.infer<typeof FigureChoice>;

const Named = z.object({ id: z.string(), name: z.string() }).nullable();

const ListedItem = z.object({
  amount: z.int(),
  text: z.string().describe('What the amount is'),
  at_ms: z.int().nullable().describe('Null for a balance'),
  receipt_number: z.int().nullable(),
  method: z.enum(LINE_METHODS).nullable(),
  is_correction: z.boolean(),
  player: Named,
  tournament: Named,
  operator_name: z.string().nullable(),
});
type ListedItem = z.infer<typeof ListedItem>;

export const FigureList = z.object({
  items: z.array(ListedItem),
  count: z.int().describe('Of all the items, on any page'),
  total: z.int(),
});
export type FigureList = z.infer<typeof FigureList>;

function describe(item: FigureItem, names: ReportNames): Message {
  const { lines, entry, holder } = item;
  if (lines) return message('report.item', { item: series(lines.map(describeLine), 'with_commas') });
  if (entry) return message(`report.purpose.${entry.purpose}`);
  const season = holder && names.season(holder.owner_id);
  if (holder) return season ? message('report.reserve_of', { season }) : message(`report.account.${holder.kind}`);
  const till = tillOf(item, names);
  return message('report.count_of', { till: till ? tillLabel(till) : '' });
}

function listedItemOf(item: FigureItem, names: ReportNames, translate: Translate): ListedItem {
  const { amount, lines, entry, count, holder } = item;
  const line = lines?.[0];
  const account = holder ?? entry?.account;
  const player_id = line?.player_id ?? (account && PLAYER_KINDS.includes(account.kind) ? account.owner_id : '');
  const player_name = names.player(player_id);
  const tournament_ids = new Set(
    lines?.map((one) => one.tournament_id) ?? [entry?.tournament_id ?? count?.till_id ?? holder?.owner_id],
  );
  const [tournament_id = ''] = tournament_ids.size === 1 ? tournament_ids : [];
  const tournament = names.tournament(tournament_id);
  return {
    amount,
    text: translate(describe(item, names)),
    at_ms: (line ?? entry ?? count)?.at_ms ?? null,
    receipt_number: line?.receipt_number ?? null,
    method: line?.method ?? null,
    // What a tournament moves with no receipt after its close, it moves because a result was corrected.
    is_correction: lines?.some(isCorrection) ?? (entry?.at_ms ?? 0) > (tournament?.ended_at_ms ?? Infinity),
    player: player_name === null ? null : { id: player_id, name: player_name },
    tournament: tournament && { id: tournament_id, name: tournament.name },
    operator_name: names.operator((line ?? count)?.operator_id ?? ''),
  };
}

function timeOf({ lines, entry, count }: FigureItem): number {
  return (lines?.[0] ?? entry ?? count)?.at_ms ?? 0;
}

/** Gives one page of a figure's items, the oldest first. Balances have no time, so the largest of those come first. */
export function figureListOf(
  rows: ReportRows,
  { figure, by, key = '', limit, offset }: FigureChoice & { limit: number; offset: number },
  translate: Translate,
): FigureList {
  const all = itemsOf(figure, { ...rows, entries: splitByReceipts(rows) })
    .filter((item) => by === undefined || GROUPINGS[by](item, rows.names) === key)
    .sort((a, b) => (a.holder ? Math.abs(b.amount) - Math.abs(a.amount) : timeOf(a) - timeOf(b)));
  const items = all.slice(offset, offset + limit).map((item) => listedItemOf(item, rows.names, translate));
  return { items, count: all.length, total: totalOf(all) };
}
