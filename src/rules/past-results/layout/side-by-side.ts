import { columnsFor } from '../../players/lists/columns.ts';
import type { DateFinder } from '../cells/written-dates.ts';
import { figureNamedBy, meaningOf } from './headings.ts';
import { MAX_ROWS_ABOVE_HEADER, type Worksheet } from './tables.ts';

function headsNames(heading: string): boolean {
  if (!/^\p{L}/u.test(heading) || meaningOf(heading) === 'field_size') return false;
  return meaningOf(heading) === 'name' || columnsFor([heading])[0] === 'name';
}

/** Gives the first column of each table that a row heads. Each has a column of names, and a figure or a date. */
function tableStartsIn(headings: readonly string[], dates: DateFinder): number[] {
  const names = [...headings.keys()].filter((at) => headsNames(headings[at] ?? ''));
  const before_names = (names[0] ?? 0) - headings.findIndex(Boolean);
  const starts = names.flatMap((at, index) => {
    const previous = names[index - 1];
    if (previous === undefined) return 0;
    const is_repeat = headings[at] === headings[previous];
    if (is_repeat && headings[at - before_names] === headings[previous - before_names]) return at - before_names;
    const gap = headings.lastIndexOf('', at);
    return gap > previous ? gap + 1 : [];
  });
  const hasFigures = (start: number, index: number): boolean =>
    headings.slice(start, starts[index + 1]).some((heading) => figureNamedBy(heading) ?? dates.find(heading));
  return starts.length > 1
    ? starts.filter((start, index) => start === 0 || (hasFigures(0, 0) && hasFigures(start, index)))
    : [];
}

/** Cuts a worksheet whose tables stand side by side into one for each, so that no row mixes two tables. */
export function splitSideBySide(worksheet: Worksheet, dates: DateFinder): Worksheet[] {
  const { name, rows, isNumber } = worksheet;
  const starts = rows
    .slice(0, MAX_ROWS_ABOVE_HEADER)
    .map((cells) =>
      tableStartsIn(
        cells.map((cell) => cell.trim()),
        dates,
      ),
    )
    .find(({ length }) => length > 1);
  if (!starts) return [worksheet];
  return starts.map((first_column, index) => {
    const own_rows = rows.map((cells) => cells.slice(first_column, starts[index + 1]));
    return { name, first_column, rows: own_rows, isNumber: (row, column) => isNumber(row, first_column + column) };
  });
}
