import type { Day } from '../../calendar/days.ts';
import { message, type Message } from '../../core/message.ts';
import { columnLetters } from '../cells/column-letters.ts';
import type { DateFinder } from '../cells/written-dates.ts';
import { shapeOf } from '../columns.ts';
import { figureOfWorksheet, isAboutOtherThings } from '../layout/headings.ts';
import type { WorksheetTables } from '../layout/tables.ts';
import { holdsResults } from '../layout/worksheets.ts';
import type { Entry, WrittenNight } from './entry.ts';
import { entriesWithNightsAcross, entriesWithNightsDown } from './grid-entries.ts';
import { ListReader } from './list-entries.ts';
import type { RowNotes } from './row-notes.ts';

export interface WorksheetEntries extends WorksheetTables {
  entries: Entry[];
}

/** These are the worksheets that are read, with a note on each of the others. */
interface ChosenWorksheets {
  read: WorksheetEntries[];
  notes: Message[];
}

function entriesOf(sheet: WorksheetTables, dates: DateFinder, notes: RowNotes): Entry[] {
  const lists = new ListReader(sheet, dates, notes);
  return sheet.tables.flatMap((table) => {
    const shape = shapeOf(table.columns);
    // Under a list with dates, a table with none is a summary of it.
    const is_summary = shape === 'list' && sheet.tables[0].columns.includes('date') && !table.columns.includes('date');
    const is_other_kind = shape !== shapeOf(sheet.tables[0].columns);
    if (is_summary || is_other_kind || !holdsResults(table)) {
      for (const row of table.rows) notes.leaveOut(row, message('past_results.under_other_header'));
      return [];
    }
    if (shape === 'list') return lists.entriesOf(table);
    return shape === 'nights_across' ? entriesWithNightsAcross(table, notes) : entriesWithNightsDown(table, notes);
  });
}

function noteOn({ worksheet: { name, first_column } }: WorksheetTables, why: 'undated' | 'repeats'): Message {
  const what =
    first_column === undefined
      ? message('past_results.worksheet', { name })
      : message('past_results.table_from_column', { column: columnLetters(first_column) });
  return message(`past_results.not_read.${why}`, { what });
}

/** Reads the worksheets that have results. Beside those that have dates, one that has none is a summary of them. */
export function readWorksheets(
  sheets: readonly WorksheetTables[],
  dates: DateFinder,
  notes: RowNotes,
): ChosenWorksheets {
  const all = sheets.map((sheet, index) => {
    const is_wanted = holdsResults(sheet.tables[0]) && (index === 0 || !isAboutOtherThings(sheet.worksheet.name));
    return { ...sheet, entries: is_wanted ? entriesOf(sheet, dates, notes) : [] };
  });
  const dated = all.filter(({ entries }) => entries.some(({ night }) => night.date !== ''));
  const read = dated.length > 0 ? dated : all.filter(({ entries }) => entries.length > 0).slice(0, 1);
  const unread = read.length > 0 ? all.filter((sheet) => !read.includes(sheet)) : [];
  return { read, notes: unread.map((sheet) => noteOn(sheet, 'undated')) };
}

function saysWhatItHolds({ worksheet, entries }: WorksheetEntries): boolean {
  return figureOfWorksheet(worksheet.name) !== null || entries.every(({ cells }) => cells[0]?.figure !== null);
}

function givesPlacesOrPoints({ worksheet, entries }: WorksheetEntries): boolean {
  const figures = entries[0]?.cells.map(({ figure }) => figure ?? figureOfWorksheet(worksheet.name)) ?? [];
  return figures.includes('place') || figures.includes('points');
}

/**
 * Leaves out a grid that has another worksheet's players and nights, and does not say what its cells are. They could as
 * well be buy-ins or running totals as points.
 */
export function withoutRepeats(
  sheets: readonly WorksheetEntries[],
  days: ReadonlyMap<WrittenNight, Day | Message>,
): ChosenWorksheets {
  if (sheets.length < 2) return { read: [...sheets], notes: [] };
  const keysOf = ({ entries }: WorksheetEntries): string[] =>
    entries.map(({ night, name }) => JSON.stringify([days.get(night), name.toLowerCase()]));
  const known = new Set(sheets.filter(givesPlacesOrPoints).flatMap(keysOf));
  const repeats = sheets.filter((sheet) => {
    if (saysWhatItHolds(sheet)) return false;
    const keys = keysOf(sheet);
    if (keys.filter((key) => known.has(key)).length * 2 > keys.length) return true;
    for (const key of keys) known.add(key);
    return false;
  });
  return {
    read: sheets.filter((sheet) => !repeats.includes(sheet)),
    notes: repeats.map((sheet) => noteOn(sheet, 'repeats')),
  };
}
