import type { Account } from '../accounts/account.ts';
import { addTo } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import type { ReportCount, ReportEntry, ReportLine, ReportNames } from './report-rows.ts';

/** An item is one of the amounts that a figure adds up, with the row that it comes from. */
export interface FigureItem {
  amount: Money;
  /** This says which of the figure's parts the item is in, such as its category of rake. */
  part?: string;
  /** These lines are on the item's receipt. */
  lines?: readonly [ReportLine, ...ReportLine[]];
  entry?: ReportEntry;
  count?: ReportCount;
  /** The item is what this account held. */
  holder?: Account;
}

export function tillOf({ lines, count }: FigureItem, names: ReportNames): ReturnType<ReportNames['till']> {
  return names.till((lines?.[0] ?? count)?.till_id ?? null);
}

function tournamentIdOf({ lines, entry }: FigureItem): string {
  return (entry ?? lines?.[0])?.tournament_id ?? '';
}

/** A figure can be divided in these ways. The key is empty for an item that has no such thing. */
export const GROUPINGS = {
  part: ({ part }) => part ?? '',
  method: ({ lines }) => lines?.[0].method ?? '',
  operator: ({ lines, count }) => (lines?.[0] ?? count)?.operator_id ?? '',
  tournament: tournamentIdOf,
  event: (item, names) => names.event(tournamentIdOf(item))?.id ?? '',
  till: (item, names) => tillOf(item, names)?.id ?? '',
  till_kind: (item, names) => tillOf(item, names)?.kind ?? '',
} as const satisfies Record<string, (item: FigureItem, names: ReportNames) => string>;
export type Grouping = keyof typeof GROUPINGS;

export function lineItems(lines: readonly ReportLine[]): FigureItem[] {
  return lines.map((line) => ({ amount: line.amount, lines: [line] }));
}

export function totalsBy<Item extends FigureItem>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, Money> {
  const totals = new Map<string, Money>();
  for (const item of items) addTo(totals, keyOf(item), item.amount);
  return totals;
}

export function negated<Item extends FigureItem>(items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item, amount: 0 - item.amount }));
}
