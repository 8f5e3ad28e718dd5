import { message } from '../../core/message.ts';
import { addTo } from '../../core/sums.ts';
import { countFilled } from '../../players/lists/header.ts';
import type { Figure, ResultColumn } from '../columns.ts';
import { cellAt, filledCell, nameIn, nightNameIn, type Entry, type WrittenNight } from './entry.ts';
import { figureNamedBy, fitsGrid, isNoResult, isNumeric, isSummary, meaningOf } from './headings.ts';
import type { RowNotes } from './row-notes.ts';
import type { SheetRow, Table } from './tables.ts';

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

/** A second row of headings says which figure each column holds, or else names the nights. */
function nightColumnsOf(header: SheetRow, indexes: readonly number[], second: SheetRow | undefined): NightColumn[] {
  const occurrenceOf = occurrenceCounter();
  let date = '';
  return indexes.map((at) => {
    const label = second?.cells[at] ?? '';
    const figure = figureNamedBy(label);
    date = header.cells[at] || date;
    const name = figure || fitsGrid(label) ? '' : label;
    const occurrence = occurrenceOf([date, name, figure].join());
    return { at, figure, night: { date, row: header, name, occurrence, field_size: null } };
  });
}

/** Reads a grid with a row for each player and a column for each night. */
export function entriesWithNightsAcross({ header, columns, rows }: Table, notes: RowNotes): Entry[] {
  if (!header) return [];
  const indexes = indexesOf(columns, 'night');
  const [first] = rows;
  const labels = indexes.flatMap((at) => first?.cells[at] || []);
  const is_header =
    first !== undefined &&
    labels.length > 0 &&
    (labels.every(figureNamedBy) || (nameIn(first, columns) === '' && !labels.some(fitsGrid)));
  const nights = nightColumnsOf(header, indexes, is_header ? first : undefined);
  return rows.slice(Number(is_header)).flatMap((row) => {
    const name = nameIn(row, columns);
    const filled = nights.filter(({ at }) => !isNoResult(row.cells[at] ?? ''));
    if (filled.length === 0 || notes.isSkipped(row)) return [];
    if (meaningOf(name) === 'field_size') {
      for (const { at, night } of filled) night.field_size = cellAt(row, at);
      return [];
    }
    if (isNoResult(name)) {
      notes.leaveOut(row, message('past_results.no_name'));
      return [];
    }
    if (isSummary(name) && notes.leaveOutUnlessForced(row, message('past_results.summary'))) return [];
    return filled.map(({ at, night, figure }) => ({
      ...{ row, night, name },
      cells: [{ figure, cell: cellAt(row, at) }],
      is_from_grid: true,
    }));
  });
}

/** Reads a table with a row for each night, and a column for each player or for each place. */
export function entriesWithNightsDown({ header, columns, rows }: Table, notes: RowNotes): Entry[] {
  if (!header) return [];
  const [players, finishers] = [indexesOf(columns, 'player'), indexesOf(columns, 'finisher')];
  const occurrenceOf = occurrenceCounter();
  let date_above = '';
  return rows.flatMap((row) => {
    const hasResult = (at: number): boolean => !isNoResult(row.cells[at] ?? '');
    const name = nightNameIn(row, columns, header);
    const written = filledCell(row, columns, 'date')?.text ?? '';
    const is_summary = [written || name, row.cells.find(Boolean) ?? ''].some(
      (label) => !isNumeric(label) && (isSummary(label) || figureNamedBy(label) !== null),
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
        ...{ row, night, name: header.cells[at] ?? '' },
        cells: [{ figure: null, cell: cellAt(row, at) }],
        is_from_grid: true,
      })),
      ...finishers.filter(hasResult).flatMap((at) =>
        // Players who tied share a cell.
        (row.cells[at] ?? '').split(/ ?[/&+] ?/).map((one) => ({
          ...{ row, night, name: one },
          cells: [{ figure: 'place' as const, cell: cellAt(header, at) }],
          is_from_grid: false,
        })),
      ),
    ];
  });
}
