import { MAX_IMPORT_ROWS } from '../rules/limits.ts';
import { findHeader } from '../rules/players/header.ts';
import { memberListIn, TOO_MANY_ROWS, type Corrections, type MemberList } from '../rules/players/member-list.ts';
import { Refusal } from '../rules/refusal.ts';
import { readCsv, SEPARATORS } from './csv.ts';
import { writeSheet, type FileKind } from './sheet-file.ts';
import { textOf } from './text.ts';
import { isWorkbook, readXlsx } from './xlsx.ts';

const HEADER = ['Name', 'Nickname', 'Email', 'Phone', 'Notes', 'Felt ID'];
const SAMPLE_ROWS = 100;
/** Leaves room for empty rows. */
const MOST_LINES = 10 * MAX_IMPORT_ROWS;

/** The one under which the header names most columns. A title above it would mislead a count of separators. */
function separatorOf(text: string): string {
  const trials = SEPARATORS.map((separator) => {
    const { rows } = readCsv(text, separator, SAMPLE_ROWS);
    const { header_row, named } = findHeader(rows);
    const split = rows.slice(header_row).filter((cells) => cells.length > 1).length;
    // Under a header of one column, a comma is part of a name.
    return { separator, named, fit: rows[header_row - 1]?.length === 1 ? -split : split };
  });
  return trials.sort((a, b) => b.named - a.named || b.fit - a.fit)[0]?.separator ?? ',';
}

function fromText(text: string, corrections: Corrections): MemberList | Refusal {
  const { rows, bad_quote_row } = readCsv(text, separatorOf(text), MOST_LINES);
  if (rows.length >= MOST_LINES) return TOO_MANY_ROWS;
  if (bad_quote_row === null) return memberListIn(rows, corrections);
  const detail = `Row ${bad_quote_row} has a quotation mark that is not closed, or is out of place. Correct it, and try again.`;
  return new Refusal('bad_quote', detail, 'invalid');
}

async function fromWorkbook(bytes: Uint8Array, corrections: Corrections): Promise<MemberList | Refusal> {
  const sheets = await readXlsx(bytes);
  if (sheets instanceof Refusal) return sheets;
  const [best, ...others] = sheets
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => ({ ...sheet, ...findHeader(sheet.rows) }))
    .sort((a, b) => b.named - a.named);
  const list = memberListIn(best?.rows ?? [], corrections);
  if (list instanceof Refusal) return list;
  const unread = others
    .filter(({ named }) => named > 0)
    .map(({ name, header_row }) => ({
      row: header_row,
      detail: `The sheet "${name}" has names too, and was left out. To import it, save it by itself.`,
    }));
  return { ...list, problems: [...unread, ...list.problems] };
}

/** The kind of file is known by its content. */
export async function readPlayerFile(
  bytes: Uint8Array,
  encoding: string,
  corrections: Corrections,
): Promise<MemberList | Refusal> {
  if (isWorkbook(bytes)) return fromWorkbook(bytes, corrections);
  const text = textOf(
    bytes,
    encoding,
    'Choose the encoding that it was saved in, or save it again as "CSV UTF-8" or as xlsx.',
  );
  return text instanceof Refusal ? text : fromText(text, corrections);
}

/** Each page is JSON for rows of cells, in the order of the header. Text crosses threads far faster than objects do. */
export async function writePlayerFile(kind: FileKind, pages: string[]): Promise<Uint8Array<ArrayBuffer>> {
  const rows = [HEADER, ...pages.flatMap((page) => JSON.parse(page) as string[][])];
  return writeSheet(kind, 'Players', rows);
}
