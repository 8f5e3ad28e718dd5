import { z } from 'zod';
import { PLAYER_KINDS, type Account } from '../accounts/account.ts';
import { message, series, type Message, type Translate } from '../core/message.ts';
import { totalOf } from '../core/sums.ts';
import { LINE_METHODS } from '../money/purchases.ts';
import { tillLabel } from '../tills/till-names.ts';
import { GROUPINGS, tillOf, type FigureItem, type Grouping } from './figure-item.ts';
import { FIGURE_NAMES, itemsOf } from './figures.ts';
import { describeLine, isCorrection, type ReportNames, type ReportRows } from './report-rows.ts';
import { splitByReceipts } from './split-entries.ts';

export const FigureChoice = z.object({
  figure: z.enum(FIGURE_NAMES),
  by: z
    .enum(Object.keys(GROUPINGS) as [Grouping, ...Grouping[]])
    .optional()
    .describe('Only the items whose part, method, operator, tournament, event, till or kind of till is `key`'),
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
  const { lines, entry, count, holder } = item;
  if (lines) return message('report.item', { item: series(lines.map(describeLine), 'with_commas') });
  if (entry) return message(`report.purpose.${entry.purpose}`);
  const season = holder && names.season(holder.owner_id);
  if (holder) return season ? message('report.reserve_of', { season }) : message(`report.account.${holder.kind}`);
  const till = tillOf(item, names);
  return message('report.count_of', { cause: count?.cause ?? 'count', till: till ? tillLabel(till) : '' });
}

function correctsTheRecord({ lines, entry, count }: FigureItem, ended_at_ms: number | null): boolean {
  if (count) return count.cause !== 'count';
  if (entry?.purpose === 'rollover_released') return false;
  // Whatever else a tournament moves with no receipt after its close, it moves because a result was corrected.
  return lines?.some(isCorrection) ?? (entry?.at_ms ?? 0) > (ended_at_ms ?? Infinity);
}

function playerOf(account: Account | undefined, names: ReportNames): string {
  if (account?.kind === 'ticket') return names.ticketHolder(account.owner_id) ?? '';
  return account && PLAYER_KINDS.includes(account.kind) ? account.owner_id : '';
}

function listedItemOf(item: FigureItem, names: ReportNames, translate: Translate): ListedItem {
  const { amount, lines, entry, count, holder } = item;
  const line = lines?.[0];
  const player_id = line?.player_id ?? playerOf(holder ?? entry?.account, names);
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
    is_correction: correctsTheRecord(item, tournament?.ended_at_ms ?? null),
    player: player_name === null ? null : { id: player_id, name: player_name },
    tournament: tournament && { id: tournament_id, name: tournament.name },
    operator_name: names.operator((line ?? count)?.operator_id ?? ''),
  };
}

function timeOf({ lines, entry, count }: FigureItem): number {
  return (lines?.[0] ?? entry ?? count)?.at_ms ?? 0;
}

/** Joins what the batches give for each account, and puts the largest first. */
function largestFirst(holdings: readonly FigureItem[]): FigureItem[] {
  const by_account = Map.groupBy(holdings, ({ holder }) => `${holder?.kind} ${holder?.owner_id}`);
  return Array.from(by_account.values(), (own) => ({ holder: own[0]?.holder, amount: totalOf(own) }))
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount));
}

/** Gives one page of a figure's items, the oldest first. What accounts hold has no time, so the largest comes first. */
export function figureListOf(
  batches: Iterable<ReportRows>,
  { figure, by, key = '', limit, offset }: FigureChoice & { limit: number; offset: number },
  names: ReportNames,
  translate: Translate,
): FigureList {
  const list: FigureList = { items: [], count: 0, total: 0 };
  const add = (items: readonly FigureItem[]): void => {
    const [first, end] = [offset, offset + limit].map((index) => Math.max(0, index - list.count));
    list.items.push(...items.slice(first, end).map((item) => listedItemOf(item, names, translate)));
    list.count += items.length;
    list.total += totalOf(items);
  };
  let holdings: FigureItem[] = [];
  for (const rows of batches) {
    const items = itemsOf(figure, { ...rows, entries: splitByReceipts(rows) }).filter(
      (item) => by === undefined || GROUPINGS[by](item, names) === key,
    );
    add(items.filter(({ holder }) => !holder).sort((a, b) => timeOf(a) - timeOf(b)));
    holdings = holdings.concat(items.filter(({ holder }) => holder));
  }
  add(largestFirst(holdings));
  return list;
}
