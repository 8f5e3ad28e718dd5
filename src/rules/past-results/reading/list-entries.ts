import { message } from '../../core/message.ts';
import { countFilled } from '../../players/lists/header.ts';
import { fitsGrid, isLikeName, isNoResult } from '../cells/cell-kinds.ts';
import type { DateFinder } from '../cells/written-dates.ts';
import { saysAbsent } from '../cells/written-places.ts';
import { isFigure, isNamePart, type ResultColumn } from '../columns.ts';
import { cellAt, filledCell, nameIn, nightNameIn, type Entry, type WrittenNight } from './entry.ts';
import { isNumberedNight, isSummary, isWorkedOut } from '../layout/headings.ts';
import type { RowNotes } from './row-notes.ts';
import type { SheetRow, Table, WorksheetTables } from '../layout/tables.ts';

const DITTO = /^(["“”″〃]|''|ditto|same)$/i;
/** The date in such a line is the file's own, and no night's. */
const ABOUT_THE_FILE = /export|print|updat|generat|creat|saved|\bas (of|at)\b|\bstand(ings)?\b|leaderboard|\bnext\b/i;

function isSummaryRow(row: SheetRow, columns: readonly ResultColumn[]): boolean {
  const name = nameIn(row, columns);
  if (!/\p{L}/u.test(name)) return row.cells.some((label) => /\p{L}/u.test(label) && isWorkedOut(label));
  return isSummary(name) || isWorkedOut(filledCell(row, columns, 'date')?.text ?? '');
}

/** A list that goes player by player may write each name only once, as one that goes night by night does its dates. */
function writesNamesOnce({ columns, rows }: Table): boolean {
  if (columns.findIndex(isNamePart) > columns.indexOf('date')) return false;
  const names = rows.filter((row) => filledCell(row, columns, 'date')).map((row) => nameIn(row, columns));
  const written = names.filter(Boolean);
  return written.length < names.length && new Set(written).size === written.length;
}

/** The place decides, or the points if there are no places, and anything won or scored overrules a dash there. */
function isAbsence(cells: Entry['cells']): boolean {
  const { text = '' } = (cells.find(({ figure }) => figure === 'place') ?? cells[0])?.cell ?? {};
  const has_nothing = cells.every(({ cell }) => isNoResult(cell.text) || /^\D*0[0.,]*\D*$/.test(cell.text));
  const is_zero_place = cells.some(({ figure, cell }) => figure === 'place' && cell.text === '0');
  return (
    has_nothing &&
    ((text !== '' && isNoResult(text)) || is_zero_place || cells.some(({ cell }) => saysAbsent(cell.text)))
  );
}

/** Reads the tables of one worksheet that have a row for each result. A night's date holds until another is written. */
export class ListReader {
  #night: WrittenNight | null = null;
  #is_under_summary = false;
  #has_results = false;
  #row_above: SheetRow | null = null;
  /** This is the row's player, whose name may be written in a row above. */
  #name = '';
  readonly #title_date: string;

  constructor(
    { worksheet, titles }: WorksheetTables,
    private readonly dates: DateFinder,
    private readonly notes: RowNotes,
  ) {
    const lines = titles.filter(({ cells }) => !ABOUT_THE_FILE.test(cells.join()));
    const texts = [worksheet.name, ...lines.flatMap(({ cells }) => cells)];
    this.#title_date = texts.findLast((text) => dates.isPlainlyDate(text)) ?? '';
  }

  entriesOf(table: Table): Entry[] {
    const has_names_once = writesNamesOnce(table);
    return table.rows.flatMap((row) => {
      const continues = has_names_once && filledCell(row, table.columns, 'date') !== null;
      this.#name = nameIn(row, table.columns) || (continues ? this.#name : '');
      const entry = this.#entryIn(row, table);
      this.#row_above = row;
      this.#has_results ||= entry !== null;
      return entry ?? [];
    });
  }

  #entryIn(row: SheetRow, table: Table): Entry | null {
    const { columns } = table;
    const { notes } = this;
    if (this.#beginsNight(row, columns)) return null;
    // A total ends its night, so the rows under it are part of the summary until one has a date.
    const is_undated = columns.includes('date') && !filledCell(row, columns, 'date');
    const is_summary = isSummaryRow(row, columns) || (this.#is_under_summary && is_undated);
    this.#is_under_summary = is_summary && notes.leaveOutUnlessForced(row, message('past_results.summary'));
    if (this.#is_under_summary) return null;
    const night = this.#nightOf(row, table);
    if (notes.isSkipped(row)) return null;
    const name = this.#name;
    const cells = columns.flatMap((figure, at) => (isFigure(figure) ? [{ figure, cell: cellAt(row, at) }] : []));
    const has_figures = cells.some(({ cell }) => cell.text !== '');
    if (isNoResult(name) || isAbsence(cells)) {
      notes.leaveOut(row, message(isNoResult(name) ? 'past_results.no_name' : 'past_results.absent'));
      return null;
    }
    // With neither a date nor a figure of its own, a row is as likely a remark as a player.
    const is_bare = !has_figures && !filledCell(row, columns, 'date');
    if (is_bare && notes.leaveOutUnlessForced(row, message('past_results.no_figures'))) return null;
    if (night.date !== '' || !columns.includes('date')) return { row, night, name, cells, is_from_grid: false };
    notes.unreadable(row, message('past_results.no_date'));
    return null;
  }

  /** Says whether a row could be a player's, although its place may have been mistaken for a date by the spreadsheet. */
  #mayBeResult(row: SheetRow, columns: readonly ResultColumn[]): boolean {
    const name = nameIn(row, columns);
    if (!isLikeName(name) || isSummary(name) || isNumberedNight(name) || this.dates.isPlainlyDate(name)) return false;
    const has_figure = row.cells.some((text, at) => isFigure(columns[at]) && text !== '' && fitsGrid(text));
    return has_figure || this.#row_above?.number === row.number - 1;
  }

  /** A title with a date heads the results under it. Where there is a column of dates, it must have nothing else. */
  #beginsNight(row: SheetRow, columns: readonly ResultColumn[]): boolean {
    const is_alone = countFilled(row.cells) === 1;
    if (!is_alone && columns.includes('date')) return false;
    // "Game 2" ends the game above it. If no date follows, its results are refused for the lack of one.
    const endsGame = (text: string): boolean =>
      is_alone && this.#has_results && !columns.includes('date') && isNumberedNight(text);
    const date = row.cells.find((text) => this.dates.isPlainlyDate(text) || endsGame(text));
    if (!date || ABOUT_THE_FILE.test(row.cells.join()) || (!is_alone && this.#mayBeResult(row, columns))) return false;
    this.#night = { date, row, name: '', occurrence: 0, field_size: null };
    this.#is_under_summary = this.#has_results = false;
    return true;
  }

  #nightOf(row: SheetRow, { columns, header }: Table): WrittenNight {
    const written = (text = ''): string => (DITTO.test(text) ? '' : text);
    const above = this.#night;
    const from_title = columns.includes('date') ? '' : this.#title_date;
    const date = written(filledCell(row, columns, 'date')?.text) || (above?.date ?? from_title);
    const name = written(nightNameIn(row, columns, header)) || (date === above?.date ? above.name : '');
    const night =
      date === above?.date && name === above.name ? above : { date, row, name, occurrence: 0, field_size: null };
    const field_size = filledCell(row, columns, 'field_size');
    night.field_size ??= field_size;
    if (field_size && night.field_size && field_size.text !== night.field_size.text && !isNoResult(field_size.text))
      this.notes.unreadable(
        row,
        message('past_results.two_field_sizes', {
          cell: field_size.text.slice(0, 40),
          other: night.field_size.text.slice(0, 40),
        }),
      );
    return (this.#night = night);
  }
}
