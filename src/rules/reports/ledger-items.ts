import type { AccountKind } from '../accounts/account.ts';
import type { TransferPurpose } from '../accounts/transfers.ts';
import { derivedOnce } from '../core/derived.ts';
import { addTo } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { isSaleSubject } from '../money/purchases.ts';
import { negated, type FigureItem } from './figure-item.ts';
import type { ReportEntry, ReportRows } from './report-rows.ts';

// These items come from the venue's ledger.

function itemOf(entry: ReportEntry): FigureItem {
  return { amount: entry.amount, entry, lines: entry.line && [entry.line] };
}

const entriesByKind = derivedOnce(({ entries }: ReportRows) => Map.groupBy(entries, ({ account }) => account.kind));

/** Gives what went into these accounts, for one purpose or for any. */
export function entered(rows: ReportRows, kinds: readonly AccountKind[], purpose?: TransferPurpose): FigureItem[] {
  return kinds
    .flatMap((kind) => entriesByKind(rows).get(kind) ?? [])
    .filter((entry) => purpose === undefined || entry.purpose === purpose)
    .map(itemOf);
}

export function held(rows: ReportRows, kinds: readonly AccountKind[], edge: 'start' | 'end'): FigureItem[] {
  return rows
    .holdingsAt(edge)
    .filter(({ account }) => kinds.includes(account.kind))
    .map(({ account, amount }) => ({ amount, holder: account }));
}

/** An action of an import moves money to or from the account `imported`, and has no money lines. */
const importedPositions = derivedOnce((rows: ReportRows): Set<number> => {
  const positions = new Set((entriesByKind(rows).get('imported') ?? []).map(({ position }) => position));
  for (const { position } of rows.lines) positions.delete(position);
  return positions;
});

/** Besides its sales, an import pays its winners and holds money back for the reserve. */
const IMPORTED_PURPOSES: readonly TransferPurpose[] = ['prize', 'bounty', 'held_back'];

const poolEntriesByPurpose = derivedOnce((rows: ReportRows) =>
  Map.groupBy(entriesByKind(rows).get('tournament') ?? [], ({ position, purpose }) =>
    IMPORTED_PURPOSES.includes(purpose) && importedPositions(rows).has(position) ? 'imported' : purpose,
  ),
);

/** Gives what went into the tournaments' pools for one purpose, other than by an import. */
export function intoPools(rows: ReportRows, purpose: TransferPurpose): FigureItem[] {
  return (poolEntriesByPurpose(rows).get(purpose) ?? []).map(itemOf);
}

export function outOfPools(rows: ReportRows, purpose: TransferPurpose): FigureItem[] {
  return negated(intoPools(rows, purpose));
}

/** Gives what imports have left in each pool. Every sale in Felt has a money line, so other fees are an import's. */
export function importedIntoPools(rows: ReportRows): FigureItem[] {
  const by_purpose = poolEntriesByPurpose(rows);
  const left = new Map<string, Money>();
  for (const { tournament_id, amount } of [...(by_purpose.get('fees') ?? []), ...(by_purpose.get('imported') ?? [])])
    addTo(left, tournament_id, amount);
  for (const { tournament_id, subject, amount } of rows.lines)
    if (isSaleSubject(subject)) addTo(left, tournament_id, -amount);
  return [...left].map(([owner_id, amount]) => ({ amount, holder: { kind: 'tournament', owner_id } }));
}
