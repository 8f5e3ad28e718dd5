import type { Cell } from '../cells/written-numbers.ts';
import { isNamePart, type Figure, type ResultColumn } from '../columns.ts';
import type { SheetRow } from '../layout/tables.ts';

/** This is what a sheet says of one night, before its date has been read. */
export interface WrittenNight {
  /** The date is empty if the sheet gives none. */
  date: string;
  /** The date is written in this row. */
  row: SheetRow;
  name: string;
  /** A grid may have two nights with one date. This counts those before it. */
  occurrence: number;
  field_size: Cell | null;
}

/** An entry is what a sheet says of one player on one night, still as text. */
export interface Entry {
  row: SheetRow;
  night: WrittenNight;
  name: string;
  /** A cell of a grid has no figure until it is known whether the grid holds places or points. */
  cells: { figure: Figure | null; cell: Cell }[];
  is_from_grid: boolean;
}

export function cellAt({ cells, number, worksheet }: SheetRow, at: number): Cell {
  return { text: cells[at] ?? '', is_number: worksheet.isNumber(number - 1, at) };
}

/** Gives a row's cell in the column with that meaning, or null if it is empty or there is no such column. */
export function filledCell(row: SheetRow, columns: readonly ResultColumn[], column: ResultColumn): Cell | null {
  const cell = cellAt(row, columns.indexOf(column));
  return cell.text === '' ? null : cell;
}

export function nameIn({ cells }: SheetRow, columns: readonly ResultColumn[]): string {
  const partIn = (part: ResultColumn): string => cells[columns.indexOf(part)] ?? '';
  return columns.some(isNamePart) ? partIn('name') || `${partIn('first_name')} ${partIn('last_name')}`.trim() : '';
}

/** Gives the name of a row's tournament. A bare number is named with its heading, as in "Week 3". */
export function nightNameIn(row: SheetRow, columns: readonly ResultColumn[], header: SheetRow | null): string {
  const at = columns.indexOf('tournament');
  const name = row.cells[at] ?? '';
  return /^\d+$/.test(name) ? `${header?.cells[at] ?? ''} ${name}`.trim() : name;
}
