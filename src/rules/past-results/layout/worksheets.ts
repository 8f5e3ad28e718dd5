import { message, type Message } from '../../core/message.ts';
import { samplesOf, type ColumnSample } from '../../import-preview/columns.ts';
import type { DateFinder } from '../cells/written-dates.ts';
import { isFigure, shapeOf, type ResultColumn } from '../columns.ts';
import type { ResultsOptions } from '../options.ts';
import { isAboutOtherThings, isOfWholeSeason, numbersNights } from './headings.ts';
import { rowsOf, tablesOf, type Table, type Worksheet, type WorksheetTables } from './tables.ts';

/** This is how the first worksheet that is read is laid out. */
export interface Layout {
  header_row: number;
  columns: ResultColumn[];
  samples: ColumnSample[];
}

function isStandings({ header, columns }: Table): boolean {
  return shapeOf(columns) === 'list' && !columns.includes('date') && isOfWholeSeason(header?.cells ?? []);
}

function isUndatedGrid({ header, columns }: Table): boolean {
  return !columns.includes('date') && !columns.includes('night') && numbersNights(header?.cells ?? []);
}

/** A list that says only what each person paid is of dues or debts. */
function isOfPayments({ columns }: Table): boolean {
  return shapeOf(columns) === 'list' && columns.filter(isFigure).every((figure) => figure === 'paid');
}

export function holdsResults(table: Table): boolean {
  return shapeOf(table.columns) !== null && !isStandings(table) && !isUndatedGrid(table) && !isOfPayments(table);
}

/** Rates a worksheet as the one to read first. */
function promiseOf({ worksheet, tables: [first] }: WorksheetTables): number {
  if (!holdsResults(first)) return 0;
  if (isAboutOtherThings(worksheet.name)) return 1;
  return first.columns.includes('date') || first.columns.includes('night') ? 3 : 2;
}

/** What the TD has chosen is for the first worksheet that has results, and for any other with the same headings. */
export function findTables(
  worksheets: readonly Worksheet[],
  dates: DateFinder,
  options: ResultsOptions,
): WorksheetTables[] {
  let next_id = 1;
  const found = worksheets.flatMap((worksheet) => {
    const first_id = next_id;
    next_id += worksheet.rows.length;
    const rows = (options.worksheet ?? worksheet.name) === worksheet.name ? rowsOf(worksheet, first_id) : [];
    return rows.length > 0 ? [{ rows, ...tablesOf(worksheet, rows, dates, {}) }] : [];
  });
  found.sort((a, b) => promiseOf(b) - promiseOf(a));
  if (options.header_row === undefined && !options.columns) return found;
  const headingsOf = (sheet?: WorksheetTables): string | undefined => sheet?.tables[0].header?.cells.join();
  return found.map((sheet, index) => {
    const { worksheet, rows } = sheet;
    if (index === 0) return tablesOf(worksheet, rows, dates, options);
    const is_alike = headingsOf(sheet) !== undefined && headingsOf(sheet) === headingsOf(found[0]);
    return is_alike ? tablesOf(worksheet, rows, dates, { columns: options.columns }) : sheet;
  });
}

export function layoutOf(sheet: WorksheetTables | undefined): Layout {
  const { header = null, columns = [], rows = [] } = sheet?.tables[0] ?? {};
  const samples = samplesOf(
    header?.cells ?? [],
    rows.slice(0, 200).map(({ cells }) => cells),
  );
  return { header_row: header?.number ?? 0, columns: samples.map((_sample, at) => columns[at] ?? 'skip'), samples };
}

/** Says why a file has no results to read. */
export function problemWith(sheets: readonly WorksheetTables[]): Message {
  if (sheets.length === 0) return message('past_results.empty');
  if (sheets.some(({ worksheet }) => worksheet.rows.slice(0, 30).some(numbersNights)))
    return message('past_results.nights_lack_dates');
  if (sheets.some(({ tables }) => isStandings(tables[0]))) return message('past_results.only_standings');
  return message(
    sheets.some(({ tables }) => holdsResults(tables[0])) ? 'past_results.no_results' : 'past_results.no_header',
  );
}
