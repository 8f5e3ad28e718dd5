import { MAX_PAST_RESULTS } from '../../rules/core/limits.ts';
import { message } from '../../rules/core/message.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { ResultsOptions } from '../../rules/past-results/options.ts';
import {
  readResults,
  TOO_MANY_RESULTS,
  type ReadingContext,
  type ResultsReading,
} from '../../rules/past-results/reading/read-results.ts';
import type { Worksheet } from '../../rules/past-results/layout/tables.ts';
import { countFilled } from '../../rules/players/lists/header.ts';
import { decodeText } from '../decode-text.ts';
import { readCsv, SEPARATORS } from './csv.ts';
import { isWorkbook, readXlsx } from './xlsx.ts';

interface Contents {
  worksheets: Worksheet[];
  is_1904: boolean;
}

const SAMPLE_ROWS = 60;
/** A file may have more lines than results, since some are empty or hold totals. */
const MAX_LINES = 4 * MAX_PAST_RESULTS;

/**
 * Picks the separator that splits the most rows into the same number of cells. A title or a decimal comma would mislead
 * a plain count. A comma loses a tie, since it is the one that cells most often hold.
 */
function separatorOf(text: string): string {
  const trials = SEPARATORS.map((separator) => {
    const rows = readCsv(text, separator, SAMPLE_ROWS).rows.filter(
      (cells) => cells.length > 1 && countFilled(cells) > 0,
    );
    const alike = Math.max(0, ...[...Map.groupBy(rows, ({ length }) => length).values()].map(({ length }) => length));
    return { separator, fit: rows.length + alike };
  });
  return trials.reverse().sort((a, b) => b.fit - a.fit)[0]?.separator ?? ',';
}

function worksheetsInText(bytes: Uint8Array, encoding: string): Contents | Refusal {
  const text = decodeText(bytes, encoding, message('player_file.encoding_advice'));
  if (text instanceof Refusal) return text;
  const { rows, bad_quote_row } = readCsv(text, separatorOf(text), MAX_LINES);
  if (bad_quote_row !== null) return refuse('bad_quote', { row: bad_quote_row }, 'invalid');
  return { worksheets: [{ name: '', rows, isNumber: () => false }], is_1904: false };
}

const FROM_1904 = /(\sdate1904\s*=\s*)["'](?:1|true)["']/;
const ERROR_CELL = /(<(?:\w+:)?c\s[^<>]*\bt=)"e"/g;

/**
 * The workbook reader would take a cell's #REF! for an empty cell, and knows of 1904 only as Excel spells it, so both are
 * rewritten for it. It allows for 1904 only in cells that are formatted as dates, so the caller is told too.
 */
async function worksheetsInWorkbook(bytes: Uint8Array): Promise<Contents | Refusal> {
  let is_1904 = false;
  const rewritten = (part: Uint8Array): Uint8Array => {
    const xml = new TextDecoder().decode(part);
    is_1904 ||= FROM_1904.test(xml);
    return new TextEncoder().encode(xml.replace(FROM_1904, '$1"1"').replace(ERROR_CELL, '$1"str"'));
  };
  const worksheets = await readXlsx(bytes, (parts) =>
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [
        name,
        /workbook\.xml$|worksheets\//.test(name) ? rewritten(part) : part,
      ]),
    ),
  );
  return worksheets instanceof Refusal ? worksheets : { worksheets, is_1904 };
}

/** Reads past results from a CSV or xlsx file. The kind of file is known by its content. */
export async function readResultsFile(
  bytes: Uint8Array,
  context: Omit<ReadingContext, 'is_1904'>,
  options: ResultsOptions,
): Promise<ResultsReading | Refusal> {
  const contents = isWorkbook(bytes) ? await worksheetsInWorkbook(bytes) : worksheetsInText(bytes, options.encoding);
  if (contents instanceof Refusal) return contents;
  const { worksheets, is_1904 } = contents;
  if (worksheets.reduce((count, { rows }) => count + rows.length, 0) >= MAX_LINES) return TOO_MANY_RESULTS;
  return readResults(worksheets, { ...context, is_1904 }, options);
}
