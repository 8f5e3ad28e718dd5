import { visibleText } from '../../core/typed-text.ts';
import { widthOf } from '../../import-preview/columns.ts';
import { columnsFor } from '../../players/lists/columns.ts';
import { countFilled } from '../../players/lists/header.ts';
import type { DateFinder } from '../cells/written-dates.ts';
import { isNamePart, shapeOf, type ResultColumn } from '../columns.ts';
import type { ResultsOptions } from '../options.ts';
import { meaningOf } from './headings.ts';
import { TableTop } from './table-top.ts';

export interface Worksheet {
  /** A CSV file's one worksheet has an empty name. */
  name: string;
  rows: string[][];
  /** Tables that stand side by side are read as worksheets of their own. This is the index of one's first column. */
  first_column?: number;
  /** Says whether a cell is stored as a number. Rows and columns count from 0. */
  isNumber: (row: number, column: number) => boolean;
}

export interface SheetRow {
  /** This number runs on through all of a workbook's worksheets, so that an option can name any row. */
  id: number;
  /** This is the number that a spreadsheet shows beside the row. */
  number: number;
  worksheet: Worksheet;
  cells: string[];
}

/** A table is a header and the rows under it. A worksheet has several if its header is repeated. */
export interface Table {
  header: SheetRow | null;
  columns: ResultColumn[];
  /** These are the rows that are not empty. */
  rows: SheetRow[];
}

export interface WorksheetTables {
  worksheet: Worksheet;
  /** These rows are above the first header. */
  titles: SheetRow[];
  tables: [Table, ...Table[]];
}

export const MAX_ROWS_ABOVE_HEADER = 30;
const SAMPLE_ROWS = 60;

/** Gives a worksheet's rows that are not empty, each with its cells tidied. */
export function rowsOf(worksheet: Worksheet, first_id: number): SheetRow[] {
  return worksheet.rows.flatMap((written, index) => {
    const cells = written.map((cell) => (/^[\w.-]*$/.test(cell) ? cell : visibleText(cell).replace(/\s+/g, ' ')));
    return countFilled(cells) > 0 ? [{ id: first_id + index, number: index + 1, worksheet, cells }] : [];
  });
}

function columnsAt(rows: readonly SheetRow[], index: number, dates: DateFinder): ResultColumn[] {
  const headings = rows[index]?.cells ?? [];
  const below = rows.slice(index + 1, index + 1 + SAMPLE_ROWS).map(({ cells }) => cells);
  const width = Math.max(widthOf(headings), ...below.map(widthOf));
  const padded = Array.from({ length: width }, (_, at) => headings[at] ?? '');
  return new TableTop(padded, below, dates).columns();
}

/** Finds the column that says whose results, or which night's, each row has. */
function keyColumnOf(columns: readonly ResultColumn[]): number {
  return columns.some(isNamePart) ? columns.findIndex(isNamePart) : columns.indexOf('date');
}

/** Rates a row as a header. A title may name a column or have a date, but seldom does both. */
function likelihoodOf({ cells }: SheetRow, columns: readonly ResultColumn[]): number {
  const key = cells[keyColumnOf(columns)] ?? '';
  if (!shapeOf(columns) || countFilled(cells) < 2) return 0;
  const has_dates = columns.includes('date') || columns.includes('night');
  // "Name:" beside a date is more likely a label in a block of titles.
  if (!has_dates || (key.endsWith(':') && columns.includes('night'))) return 1;
  return meaningOf(key) === 'skip' && columnsFor([key])[0] === 'skip' ? 2 : 3;
}

/** Gives the header's index among the rows, or -1 if there is none. */
function findHeader(rows: readonly SheetRow[], dates: DateFinder): number {
  let best = { index: -1, likelihood: 0 };
  for (const [index, row] of rows.slice(0, MAX_ROWS_ABOVE_HEADER).entries()) {
    const likelihood = likelihoodOf(row, columnsAt(rows, index, dates));
    if (likelihood > best.likelihood) best = { index, likelihood };
    if (likelihood === 3) break;
  }
  return best.index;
}

function repeatsHeader({ cells }: SheetRow, { header, columns }: Table, dates: DateFinder): boolean {
  if (!header) return false;
  const key_at = keyColumnOf(columns);
  const key = header.cells[key_at]?.toLowerCase();
  if (key)
    return countFilled(cells) > 1 && cells.some((cell) => cell.length === key.length && cell.toLowerCase() === key);
  if (cells[key_at]) return false;
  const isNight = (cell: string, at: number): boolean => columns[at] === 'night' && dates.isPlainlyDate(cell);
  return cells.some(isNight) || cells.join() === header.cells.join();
}

/** Splits a worksheet at each header. What the TD has chosen is for the first, and for any that only repeat it. */
export function tablesOf(
  worksheet: Worksheet,
  rows: readonly SheetRow[],
  dates: DateFinder,
  { header_row, columns }: Pick<ResultsOptions, 'header_row' | 'columns'>,
): WorksheetTables {
  const at =
    header_row === undefined ? findHeader(rows, dates) : rows.findLastIndex(({ number }) => number <= header_row);
  const header = rows[at] ?? null;
  const found = header ? columnsAt(rows, at, dates) : [];
  let table: Table = { header, columns: columns ?? found, rows: [] };
  const tables: WorksheetTables['tables'] = [table];
  for (const [index, row] of rows.entries()) {
    if (index <= at) continue;
    if (!repeatsHeader(row, table, dates)) {
      table.rows.push(row);
      continue;
    }
    const is_same = row.cells.join() === table.header?.cells.join();
    table = { header: row, columns: is_same ? table.columns : columnsAt(rows, index, dates), rows: [] };
    tables.push(table);
  }
  return { worksheet, titles: rows.slice(0, Math.max(0, at)), tables };
}
