import readXlsxFile from 'read-excel-file/node';
import writeXlsxFile from 'write-excel-file/node';
import { Refusal } from '../rules/refusal.ts';

const ZIP = Buffer.from('PK\x03\x04', 'latin1');
const OLD_OFFICE = Buffer.from([0xd0, 0xcf, 0x11, 0xe0]);
const ZIP_ENTRY = Buffer.from('PK\x01\x02', 'latin1');
const MAX_UNPACKED_MB = 60;

export function isWorkbook(bytes: Uint8Array): boolean {
  return [ZIP, OLD_OFFICE].some((start) => start.equals(bytes.subarray(0, start.length)));
}

/** By the archive's own directory, so that a small file of a million rows is refused before it is unpacked. */
function unpackedBytes(zip: Buffer): number {
  let total = 0;
  const end = zip.lastIndexOf('PK\x05\x06', undefined, 'latin1');
  if (end < 0 || end + 20 > zip.length) return 0;
  for (
    let at = zip.indexOf(ZIP_ENTRY, zip.readUInt32LE(end + 16));
    at >= 0 && at + 46 <= end;
    at = zip.indexOf(ZIP_ENTRY, at + 46)
  )
    total += zip.readUInt32LE(at + 24);
  return total;
}

export async function readXlsx(bytes: Uint8Array): Promise<{ name: string; rows: string[][] }[] | Refusal> {
  const file = Buffer.from(bytes);
  if (unpackedBytes(file) > MAX_UNPACKED_MB * 1024 * 1024) {
    const detail = `The workbook unpacks to more than ${MAX_UNPACKED_MB} MB. Save the sheet of players by itself.`;
    return new Refusal('workbook_too_large', detail, 'too_large');
  }
  // Numbers stay as they were written, since a phone number is not a quantity.
  const sheets = await readXlsxFile(file, { parseNumber: (digits) => digits }).catch(() => null);
  if (!sheets) {
    const detail =
      'The file is an old .xls or another kind of workbook, has a password, or is damaged. Save it again as xlsx or CSV.';
    return new Refusal('unreadable_workbook', detail, 'invalid');
  }
  const textOf = (cell: unknown): string =>
    cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String((cell as string | null) ?? '');
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(textOf)) }));
}

/** Every cell is text, so none is ever run as a formula. */
export async function writeXlsx(name: string, rows: string[][]): Promise<Uint8Array<ArrayBuffer>> {
  const cells = rows.map((row) => row.map((value) => ({ value, type: String, format: '@' })));
  const columns = rows[0]?.map(() => ({ width: 28 }));
  return new Uint8Array(await writeXlsxFile(cells, { sheet: name, columns, stickyRowsCount: 1 }).toBuffer());
}
