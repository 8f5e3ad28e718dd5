import { message } from '../../core/message.ts';
import { addTo } from '../../core/sums.ts';
import { countFilled } from '../../players/lists/header.ts';
import { fitsGrid, isNoResult, isNumeric } from '../cells/cell-kinds.ts';
import { isMostly } from '../layout/list-columns.ts';
import type { Figure, ResultColumn } from '../columns.ts';
import { cellAt, filledCell, nameIn, nightNameIn, type Entry, type WrittenNight } from './entry.ts';
import { figureBesideDate, figureNamedBy, isWorkedOut, meaningOf } from '../layout/headings.ts';
import type { RowNotes } from './row-notes.ts';
import { summaryRowsOf } from './summary-rows.ts';
import type { SheetRow, Table } from '../layout/tables.ts';

const TIE_REMARK = / ?\((chop(ped)?|split|tied?|deal)\)$/i;

function indexesOf(columns: readonly ResultColumn[], meaning: ResultColumn): number[] {
  return [...columns.keys()].filter((at) => columns[at] === meaning);
}

/** Makes a function that says how often it has been given each key before. */
function occurrenceCounter(): (key: string) => number {
  const counts = new Map<string, number>();
  return (key) => {
    addTo(counts, key, 1);
    return (counts.get(key) ?? 1) - 1;
  };
}

interface NightColumn {
  at: number;
  night: WrittenNight;
  figure: Figure | null;
}

/** Finds a second row of headings, which says what figure each of a night's or a player's columns holds. */
export function figureHeadingsOf({ columns, rows: [first] }: Table): SheetRow | undefined {
  const labels = [...indexesOf(columns, 'night'), ...indexesOf(columns, 'player')].flatMap(
    (at) => first?.cells[at] || [],
  );
  return labels.some(figureNamedBy) && labels.every((label) => figureNamedBy(label) ?? !fitsGrid(label))
    ? first
    : undefined;
}

/** Finds a second row of headings, which names the nights. */
function nightNamesOf({ columns, rows: [first] }: Table): SheetRow | undefined {
  const labels = indexesOf(columns, 'night').flatMap((at) => first?.cells[at] || []);
  return first && labels.length > 0 && nameIn(first, columns) === '' && !labels.some(fitsGrid) ? first : undefined;
}

function nightColumnsOf(table: Table, header: SheetRow): NightColumn[] {
  const figures = figureHeadingsOf(table);
  const names = figures ? undefined : nightNamesOf(table);
  const occurrenceOf = occurrenceCounter();
  let date = '';
  return indexesOf(table.columns, 'night').flatMap((at) => {
    date = header.cells[at] || date;
    const figure = figureNamedBy(figures?.cells[at] ?? '') ?? figureBesideDate(date);
    if (figures?.cells[at] && !figure) return [];
    const name = names?.cells[at] ?? '';
    const occurrence = occurrenceOf([date, name, figure].join());
    return { at, figure, night: { date, row: header, name, occurrence, field_size: null } };
  });
}

/** Reads a grid with a row for each player and a column for each night. */
export function entriesWithNightsAcross(table: Table, notes: RowNotes): Entry[] {
  const { header, columns } = table;
  if (!header) return [];
  const nights = nightColumnsOf(table, header);
  const filledIn = (row: SheetRow): NightColumn[] => nights.filter(({ at }) => !isNoResult(row.cells[at] ?? ''));
  const second_header = figureHeadingsOf(table) ?? nightNamesOf(table);
  const rows = table.rows.filter((row) => row !== second_header && filledIn(row).length > 0);
  const summaries = summaryRowsOf(rows, columns, indexesOf(columns, 'night'));
  // A player may have a row for each figure, with a column that says which it is.
  const figure_at = columns.findIndex(
    (column, at) => column === 'skip' && isMostly(rows, ({ cells }) => figureNamedBy(cells[at] ?? '') !== null),
  );
  let name = '';
  return rows.flatMap((row) => {
    const row_figure = figureNamedBy(row.cells[figure_at] ?? '');
    name = nameIn(row, columns) || (row_figure ? name : '');
    if (notes.isSkipped(row)) return [];
    if (meaningOf(name) === 'field_size') {
      for (const { at, night } of filledIn(row)) night.field_size = cellAt(row, at);
      return [];
    }
    if (isNoResult(name)) {
      notes.leaveOut(row, message('past_results.no_name'));
      return [];
    }
    const is_summary = summaries.has(row) || (figure_at >= 0 && !row_figure);
    if (is_summary && notes.leaveOutUnlessForced(row, message('past_results.summary'))) return [];
    return filledIn(row).map(({ at, night, figure }) => ({
      row,
      night,
      name,
      cells: [{ figure: figure ?? row_figure, cell: cellAt(row, at) }],
      is_from_grid: true,
    }));
  });
}

/** Players who tied share a cell. A comma parts them too, unless the table writes most names as "Lee, Ann". */
function tiedNamesIn(text: string, has_surnames_first: boolean): string[] {
  return text
    .replace(TIE_REMARK, '')
    .split(has_surnames_first ? / ?[/&+;] ?| and /i : / ?[/&+;,] ?| and /i)
    .filter(Boolean);
}

/** Reads a table with a row for each night, and a column for each player or for each place. */
export function entriesWithNightsDown(table: Table, notes: RowNotes): Entry[] {
  const { header, columns } = table;
  if (!header) return [];
  const figures = figureHeadingsOf(table);
  const figureAt = (at: number): Figure | null => figureNamedBy(figures?.cells[at] ?? '');
  const rows = table.rows.filter((row) => row !== figures);
  const players = indexesOf(columns, 'player').filter((at) => !figures || figureAt(at));
  const finishers = indexesOf(columns, 'finisher');
  const occurrenceOf = occurrenceCounter();
  const names = rows.flatMap(({ cells }) => finishers.flatMap((at) => cells[at] || []));
  const has_surnames_first = isMostly(names, (name) => name.includes(','));
  let date_above = '';
  return rows.flatMap((row) => {
    const hasResult = (at: number): boolean => !isNoResult(row.cells[at] ?? '');
    const name = nightNameIn(row, columns, header);
    const written = filledCell(row, columns, 'date')?.text ?? '';
    const is_summary = [written || name, row.cells.find(Boolean) ?? ''].some(
      (label) => !isNumeric(label) && (isWorkedOut(label) || figureNamedBy(label) !== null),
    );
    if (is_summary && notes.leaveOutUnlessForced(row, message('past_results.summary'))) return [];
    // Totals often have no label, so only a row that names its tournament continues the date above.
    const date = (date_above = written || (name && date_above));
    if (![...players, ...finishers].some(hasResult) || countFilled(row.cells) < 2 || notes.isSkipped(row)) return [];
    if (date === '') {
      notes.leaveOut(row, message('past_results.no_date'));
      return [];
    }
    const occurrence = occurrenceOf([date, name].join());
    const night = { date, row, name, occurrence, field_size: filledCell(row, columns, 'field_size') };
    return [
      ...players.filter(hasResult).map((at) => ({
        row,
        night,
        name: header.cells.slice(0, at + 1).findLast(Boolean) ?? '',
        cells: [{ figure: figureAt(at), cell: cellAt(row, at) }],
        is_from_grid: true,
      })),
      ...finishers.filter(hasResult).flatMap((at) =>
        tiedNamesIn(row.cells[at] ?? '', has_surnames_first).map((one) => ({
          row,
          night,
          name: one,
          cells: [{ figure: 'place' as const, cell: cellAt(header, at) }],
          is_from_grid: false,
        })),
      ),
    ];
  });
}
