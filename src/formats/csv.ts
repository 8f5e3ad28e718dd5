import Papa from 'papaparse';
import { Refusal } from '../rules/refusal.ts';

export const SEPARATORS = [',', ';', '\t', '|'];

// A spreadsheet runs a cell that starts like this. Apostrophes already there count, so that reading takes off just ours.
const LIKE_A_FORMULA = /^'*[=+\-@\t\r]/;

export function textOf(bytes: Uint8Array, encoding: string): string | Refusal {
  const cure = 'Choose the encoding that it was saved in, or save it again as "CSV UTF-8" or as xlsx.';
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError)
      return new Refusal('unknown_encoding', `There is no encoding "${encoding}". Try windows-1252.`, 'invalid');
    const detail = `The file is not ${encoding.toUpperCase()} text. Older versions of Excel save in other encodings, such as windows-1252. ${cure}`;
    return new Refusal('wrong_encoding', detail, 'invalid');
  }
  if (!text.includes('\0')) return text;
  return new Refusal(
    'wrong_encoding',
    `The file has NUL characters in it, as UTF-16 or a damaged file does. ${cure}`,
    'invalid',
  );
}

/** Empty rows are kept, so that rows have the numbers that a spreadsheet shows. */
export function readCsv(
  text: string,
  delimiter: string,
  most_rows: number,
): { rows: string[][]; bad_quote_row: number | null } {
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    delimiter,
    newline: '\n',
    preview: most_rows,
  });
  const plain = (cell: string): string => {
    if (cell.startsWith("'") && LIKE_A_FORMULA.test(cell)) return cell.slice(1);
    // Some programs write ="0123" to keep a leading zero, and some put a space before the opening quote.
    return /^[= ]"([^"]*)"$/.exec(cell)?.[1] ?? cell;
  };
  const [error] = errors;
  return { rows: data.map((cells) => cells.map(plain)), bad_quote_row: error ? (error.row ?? 0) + 1 : null };
}

/** With a byte order mark, without which Excel would not read it as UTF-8. */
export function writeCsv(rows: string[][]): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(`\uFEFF${Papa.unparse(rows, { escapeFormulae: LIKE_A_FORMULA })}\r\n`);
}
