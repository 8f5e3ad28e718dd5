import { message } from '../../core/message.ts';
import { countFilled } from '../../players/lists/header.ts';
import type { DateFinder } from '../cells/written-dates.ts';
import { saysAbsent } from '../cells/written-places.ts';
import { isFigure, type ResultColumn } from '../columns.ts';
import { cellAt, filledCell, nameIn, nightNameIn, type Entry, type WrittenNight } from './entry.ts';
import { isNoResult, isSummary } from './headings.ts';
import type { RowNotes } from './row-notes.ts';
import type { SheetRow, Table, WorksheetTables } from './tables.ts';

const DITTO = /^(["“”″〃]|''|ditto|same)$/i;
/** The date in such a line is the file's own, and no night's. */
const ABOUT_THE_FILE = /export|print|updat|generat|creat|saved|\bas (of|at)\b|\bstand\b/i;

function isSummaryRow(row: SheetRow, columns: readonly ResultColumn[]): boolean {
  const name = nameIn(row, columns);
  const labels = /\p{L}/u.test(name) ? [name, filledCell(row, columns, 'date')?.text ?? ''] : row.cells;
  return labels.some((label) => /\p{L}/u.test(label) && isSummary(label));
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
    return table.rows.flatMap((row) => this.#entryIn(row, table) ?? []);
  }

  #entryIn(row: SheetRow, table: Table): Entry | null {
    const { columns } = table;
    const { notes } = this;
    if (this.#beginsNight(row)) return null;
    // A total ends its night, so the rows under it are part of the summary until one has a date.
    const is_undated = columns.includes('date') && !filledCell(row, columns, 'date');
    const is_summary = isSummaryRow(row, columns) || (this.#is_under_summary && is_undated);
    this.#is_under_summary = is_summary && notes.leaveOutUnlessForced(row, message('past_results.summary'));
    if (this.#is_under_summary) return null;
    const night = this.#nightOf(row, table);
    if (notes.isSkipped(row)) return null;
    const name = nameIn(row, columns);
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

  /** A row with nothing but a date heads the results under it. */
  #beginsNight(row: SheetRow): boolean {
    const date = row.cells.find(Boolean) ?? '';
    if (countFilled(row.cells) > 1 || ABOUT_THE_FILE.test(date) || !this.dates.isPlainlyDate(date)) return false;
    this.#night = { date, row, name: '', occurrence: 0, field_size: null };
    this.#is_under_summary = false;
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
    night.field_size ??= filledCell(row, columns, 'field_size');
    return (this.#night = night);
  }
}
