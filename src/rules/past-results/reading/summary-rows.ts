import { addTo } from '../../core/sums.ts';
import { roughValueOf } from '../cells/cell-kinds.ts';
import { placeIn } from '../cells/written-places.ts';
import type { ResultColumn } from '../columns.ts';
import { isSummary } from '../layout/headings.ts';
import type { SheetRow } from '../layout/tables.ts';
import { nameIn } from './entry.ts';

/** More rows than this under a summary are players again, as in a second division. */
const MOST_UNKNOWN_AT_FOOT = 4;

/** Finds the rows that add up at least three rows above them, on at least two nights. */
function sumsAmong(rows: readonly SheetRow[], nights: readonly number[]): SheetRow[] {
  const sums = new Map<number, number>();
  return rows.filter((row, index) => {
    const values = nights.map((at) => [at, roughValueOf(row.cells[at] ?? '') ?? 0] as const);
    const adds_up = values.every(([at, value]) => Math.abs(value - (sums.get(at) ?? 0)) < 0.02);
    if (adds_up && index > 2 && values.filter(([, value]) => value > 0).length > 1) return true;
    for (const [at, value] of values) addTo(sums, at, value);
    return false;
  });
}

/**
 * Finds the rows of a grid that are no players: those whose labels Felt knows, those that add up the others, and the
 * last few rows if they come after one of these. `nights` are the indexes of the nights' columns.
 */
export function summaryRowsOf(
  rows: readonly SheetRow[],
  columns: readonly ResultColumn[],
  nights: readonly number[],
): Set<SheetRow> {
  const named = rows.filter((row) => nameIn(row, columns) !== '');
  const isLabel = (label: string): boolean =>
    isSummary(label) || (/^\d/.test(label) && placeIn(label)?.is_marked === true);
  const known = new Set(named.filter((row) => isLabel(nameIn(row, columns))));
  for (const row of sumsAmong(
    named.filter((one) => !known.has(one)),
    nights,
  ))
    known.add(row);
  const foot_at = named.findIndex((row, at) => known.has(row) && at > 0 && !known.has(named[at - 1] ?? row));
  const foot = foot_at < 0 ? [] : named.slice(foot_at).filter((row) => !known.has(row));
  return foot.length > MOST_UNKNOWN_AT_FOOT ? known : known.union(new Set(foot));
}
