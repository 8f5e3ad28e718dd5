import type { Day } from '../../calendar/days.ts';
import { MAX_PAST_NAMES, MAX_PAST_NIGHTS, MAX_PAST_RESULTS, MAX_RESULTS_COLUMNS } from '../../core/limits.ts';
import { message, series, type Message } from '../../core/message.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { samplesOf, widthOf, type ColumnSample } from '../../import-preview/columns.ts';
import { DateFinder, type DateContext } from '../cells/written-dates.ts';
import { shapeOf, type ResultColumn } from '../columns.ts';
import type { ResultsOptions } from '../options.ts';
import { NightCollector, type ListedNight } from './collect-nights.ts';
import { filledCell, type Entry } from './entry.ts';
import { foreignSignIn, settleDecimalMark } from './figures.ts';
import { settleGrids } from './grid-cells.ts';
import { entriesWithNightsAcross, entriesWithNightsDown } from './grid-entries.ts';
import { isOfWholeSeason, isSummary, meaningOf, numbersNights } from './headings.ts';
import { ListReader } from './list-entries.ts';
import { settleDates } from './night-dates.ts';
import type { Question } from './questions.ts';
import { RowNotes, type SheetRowReport } from './row-notes.ts';
import { rowsOf, tablesOf, type Table, type Worksheet, type WorksheetTables } from './tables.ts';

export interface ReadingContext extends DateContext {
  currency: string;
  today: Day;
}

/** This is all that Felt makes of a file of results, before it looks at the venue's own players and nights. */
export interface ResultsReading {
  worksheets: string[];
  /** The header, the columns and the samples are those of the first worksheet that is read. */
  header_row: number;
  columns: ResultColumn[];
  samples: ColumnSample[];
  /** This says why the file has no results to read. */
  problem: Message | null;
  questions: Question[];
  notes: Message[];
  rows: SheetRowReport[];
  names: string[];
  /** There are no nights while a question has no answer. */
  nights: ListedNight[];
}

export const TOO_MANY_RESULTS = refuse('too_many_results.results', { limit: MAX_PAST_RESULTS }, 'too_large');
const MAX_HEADINGS_NAMED = 8;

function isStandings({ header, columns }: Table): boolean {
  return shapeOf(columns) === 'list' && !columns.includes('date') && isOfWholeSeason(header?.cells ?? []);
}

function isUndatedGrid({ header, columns }: Table): boolean {
  return !columns.includes('date') && !columns.includes('night') && numbersNights(header?.cells ?? []);
}

function holdsResults(table: Table): boolean {
  return shapeOf(table.columns) !== null && !isStandings(table) && !isUndatedGrid(table);
}

function entriesOf(sheet: WorksheetTables, dates: DateFinder, notes: RowNotes): Entry[] {
  const lists = new ListReader(sheet, dates, notes);
  return sheet.tables.flatMap((table) => {
    const shape = shapeOf(table.columns);
    // Under a list with dates, a table with none is a summary of it.
    const is_summary = shape === 'list' && sheet.tables[0].columns.includes('date') && !table.columns.includes('date');
    if (is_summary || !holdsResults(table)) {
      for (const row of table.rows) notes.leaveOut(row, message('past_results.under_other_header'));
      return [];
    }
    if (shape === 'list') return lists.entriesOf(table);
    return shape === 'nights_across' ? entriesWithNightsAcross(table, notes) : entriesWithNightsDown(table, notes);
  });
}

/** Names the columns that have something in them and are not read. Totals and the like go without saying. */
function notesOnColumns(tables: readonly Table[]): Message[] {
  const unread = tables.flatMap(({ header, columns, rows }) => {
    // In a list with no places, "#" may be the place or only the row's number.
    const mayBePlace = (heading: string): boolean =>
      shapeOf(columns) === 'list' && !columns.includes('place') && /^(#|n[or]\.?)$/i.test(heading);
    const isPlain = (heading: string): boolean =>
      (isSummary(heading) && !mayBePlace(heading)) || (shapeOf(columns) !== 'list' && meaningOf(heading) !== 'skip');
    return (header?.cells ?? []).filter(
      (heading, at) => heading && columns[at] === 'skip' && !isPlain(heading) && rows.some(({ cells }) => cells[at]),
    );
  });
  const headings = [...new Set(unread)].slice(0, MAX_HEADINGS_NAMED).map((heading) => heading.slice(0, 40));
  return headings.length > 0
    ? [message('past_results.columns_not_read', { headings: series(headings, 'with_commas') })]
    : [];
}

function notesOnCurrency(tables: readonly Table[], entries: readonly Entry[], currency: string): Message[] {
  const codes = tables.flatMap(({ columns, rows }) =>
    rows.flatMap((row) => filledCell(row, columns, 'currency') ?? []),
  );
  const other = codes.find(({ text }) => /^[A-Z]{3}$/.test(text) && text !== currency)?.text;
  const sign = other ?? foreignSignIn(entries, currency);
  return sign ? [message('past_results.other_currency', { sign, currency })] : [];
}

/** What the TD has chosen is for the first worksheet that has results, and for any other with the same headings. */
function findTables(worksheets: readonly Worksheet[], dates: DateFinder, options: ResultsOptions): WorksheetTables[] {
  let next_id = 1;
  const found = worksheets.flatMap((worksheet) => {
    const first_id = next_id;
    next_id += worksheet.rows.length;
    const rows = (options.worksheet ?? worksheet.name) === worksheet.name ? rowsOf(worksheet, first_id) : [];
    return rows.length > 0 ? [{ rows, ...tablesOf(worksheet, rows, dates, {}) }] : [];
  });
  found.sort((a, b) => Number(holdsResults(b.tables[0])) - Number(holdsResults(a.tables[0])));
  if (options.header_row === undefined && !options.columns) return found;
  const headingsOf = (sheet?: WorksheetTables): string | undefined => sheet?.tables[0].header?.cells.join();
  return found.map((sheet, index) => {
    const { worksheet, rows } = sheet;
    if (index === 0) return tablesOf(worksheet, rows, dates, options);
    const is_alike = headingsOf(sheet) !== undefined && headingsOf(sheet) === headingsOf(found[0]);
    return is_alike ? tablesOf(worksheet, rows, dates, { columns: options.columns }) : sheet;
  });
}

function layoutOf(sheet: WorksheetTables | undefined): Pick<ResultsReading, 'header_row' | 'columns' | 'samples'> {
  const { header = null, columns = [], rows = [] } = sheet?.tables[0] ?? {};
  const samples = samplesOf(
    header?.cells ?? [],
    rows.slice(0, 200).map(({ cells }) => cells),
  );
  return { header_row: header?.number ?? 0, columns: samples.map((_sample, at) => columns[at] ?? 'skip'), samples };
}

function problemWith(sheets: readonly WorksheetTables[]): Message {
  if (sheets.length === 0) return message('past_results.empty');
  if (sheets.some(({ worksheet }) => worksheet.rows.slice(0, 30).some(numbersNights)))
    return message('past_results.nights_lack_dates');
  if (sheets.some(({ tables }) => isStandings(tables[0]))) return message('past_results.only_standings');
  return message(
    sheets.some(({ tables }) => holdsResults(tables[0])) ? 'past_results.no_results' : 'past_results.no_header',
  );
}

/** Reads past results from a file's worksheets. Only a file that is past a limit is refused here. */
export function readResults(
  worksheets: readonly Worksheet[],
  context: ReadingContext,
  options: ResultsOptions,
): ResultsReading | Refusal {
  const names = worksheets.map(({ name }) => name).filter(Boolean);
  if (options.worksheet !== undefined && !names.includes(options.worksheet))
    return refuse('worksheet_not_found', { name: options.worksheet }, 'invalid');
  if (worksheets.some(({ rows }) => rows.some((cells) => widthOf(cells) > MAX_RESULTS_COLUMNS)))
    return refuse('too_many_results.columns', { limit: MAX_RESULTS_COLUMNS }, 'too_large');
  const dates = new DateFinder(context);
  const row_notes = new RowNotes(options);
  const sheets = findTables(worksheets, dates, options);
  const all = sheets.map((sheet) => ({
    sheet,
    entries: holdsResults(sheet.tables[0]) ? entriesOf(sheet, dates, row_notes) : [],
  }));
  // Beside worksheets that have dates, one that has none is a summary of them.
  const hasDates = ({ entries }: (typeof all)[number]): boolean => entries.some(({ night }) => night.date !== '');
  const read = all.some(hasDates) ? all.filter(hasDates) : all.filter(({ entries }) => entries.length > 0).slice(0, 1);
  const grids = settleGrids(
    read.flatMap(({ entries }) => entries),
    options,
  );
  const entries = grids.value;
  if (entries.length > 2 * MAX_PAST_RESULTS) return TOO_MANY_RESULTS;

  const days = settleDates([...new Set(entries.map(({ night }) => night))], dates, context.today, options);
  const mark = settleDecimalMark(entries, options.decimal_mark);
  const questions = [...days.questions, ...grids.questions, ...mark.questions];
  const collector = new NightCollector({ mark: mark.value, currency: context.currency }, row_notes);
  const is_settled = questions.every(({ is_answered }) => is_answered);
  for (const entry of is_settled ? entries : []) {
    const day = days.value.get(entry.night) ?? '';
    if (typeof day !== 'string') row_notes.unreadable(entry.is_from_grid ? entry.night.row : entry.row, day);
    else if (day >= (options.from ?? day) && day <= (options.to ?? day)) collector.add(entry, day);
  }
  const nights = collector.nights(options.field === 'listed');
  if (nights.length > MAX_PAST_NIGHTS)
    return refuse('too_many_results.nights', { limit: MAX_PAST_NIGHTS }, 'too_large');
  if (collector.names.length > MAX_PAST_NAMES)
    return refuse('too_many_results.names', { limit: MAX_PAST_NAMES }, 'too_large');
  if (nights.reduce((count, { results }) => count + results.length, 0) > MAX_PAST_RESULTS) return TOO_MANY_RESULTS;

  const tables = read.flatMap(({ sheet }) => sheet.tables);
  const unread = read.length > 0 ? all.filter((one) => !read.includes(one)) : [];
  const rows = row_notes.reports;
  const has_nothing = is_settled && nights.length === 0 && !rows.some(({ fate }) => fate === 'unreadable');
  return {
    worksheets: names,
    ...layoutOf(sheets[0]),
    problem: has_nothing ? problemWith(sheets) : null,
    questions,
    notes: [
      ...unread.map(({ sheet }) => message('past_results.worksheet_not_read', { name: sheet.worksheet.name })),
      ...notesOnColumns(tables),
      ...notesOnCurrency(tables, entries, context.currency),
    ],
    rows,
    names: collector.names,
    nights,
  };
}
