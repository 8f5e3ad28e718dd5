import readXlsxFile from 'read-excel-file/node';
import writeXlsxFile, { type CellObject } from 'write-excel-file/node';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { WorkbookCell, WorkbookSheet } from '../../rules/reports/workbook.ts';
import { repackWithinLimits } from './workbook-limits.ts';

const ZIP = Buffer.from('PK\x03\x04', 'latin1');
const OLD_OFFICE = Buffer.from([0xd0, 0xcf, 0x11, 0xe0]);

export function isWorkbook(bytes: Uint8Array): boolean {
  return [ZIP, OLD_OFFICE].some((start) => start.equals(bytes.subarray(0, start.length)));
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String((cell as string | number | null) ?? '');
}

export interface Worksheet {
  name: string;
  rows: string[][];
  /** Says whether a cell is stored as a number, which keeps no zero in front. Rows and columns count from 0. */
  isNumber: (row: number, column: number) => boolean;
}

/** `rewrite` can change the workbook's unzipped parts before they are read. */
export async function readXlsx(
  bytes: Uint8Array,
  rewrite?: Parameters<typeof repackWithinLimits>[1],
): Promise<Worksheet[] | Refusal> {
  try {
    const workbook = repackWithinLimits(bytes, rewrite);
    if (workbook instanceof Refusal) return workbook;
    const worksheets = await readXlsxFile(Buffer.from(workbook));
    return worksheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells) => cells.map(cellText)),
      isNumber: (row, column) => typeof data[row]?.[column] === 'number',
    }));
  } catch {
    // The libraries throw errors of many kinds for a bad file, and the advice is the same for all.
    return refuse('unreadable_workbook', {}, 'invalid');
  }
}

/** Text is marked as text, so that none of it is ever run as a formula. */
function cellOf(cell: NonNullable<WorkbookCell>): CellObject {
  if (typeof cell === 'number') return { value: cell, type: Number };
  // A workbook's times have no zone, and the library writes a date as it is in UTC.
  if (typeof cell === 'object')
    return 'time' in cell
      ? { value: new Date(`${cell.time}Z`), type: Date, format: cell.format }
      : { ...cell, type: Number };
  // The format reads _x0041_ as an escape for a letter, and the library leaves that to its caller.
  return { value: cell.replace(/_(?=x[\da-fA-F]{4}_)/g, '_x005F_'), type: String, format: '@' };
}

export async function writeWorkbook(sheets: WorkbookSheet[]): Promise<Uint8Array<ArrayBuffer>> {
  const workbook = sheets.map(({ name, widths, rows }) => ({
    sheet: name,
    columns: widths.map((width) => ({ width })),
    stickyRowsCount: 1,
    data: rows.map(({ cells, is_bold }) =>
      cells.map((cell) =>
        cell === null ? null : { ...cellOf(cell), ...(is_bold && { fontWeight: 'bold' as const }) },
      ),
    ),
  }));
  return new Uint8Array(await writeXlsxFile(workbook).toBuffer());
}

/** Writes a workbook of one worksheet. */
export function writeXlsx(name: string, rows: (string | number)[][]): Promise<Uint8Array<ArrayBuffer>> {
  const widths = (rows.at(-1) ?? []).map((cell, at) => (typeof (rows[1]?.[at] ?? cell) === 'number' ? 12 : 28));
  return writeWorkbook([{ name, widths, rows: rows.map((cells) => ({ cells })) }]);
}
