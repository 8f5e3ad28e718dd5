import { unzipSync, zipSync } from 'fflate';
import { MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS } from '../../rules/core/limits.ts';
import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import { withPaddedNumbersAsText } from './padded-numbers.ts';

const LAST_EXCEL_ROW = 1_048_576;
/** This matches the address of a row or a cell, and the rest of its tag. */
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)(\d+)["']([^<>]*)>/g;

const UNPACKS_TOO_LARGE = refuse(
  'workbook_too_large.unpacked',
  { megabytes: MAX_WORKBOOK_BYTES / 1024 / 1024 },
  'too_large',
);
const TOO_MANY_CELLS = refuse('workbook_too_large.cells', { max: MAX_WORKBOOK_CELLS }, 'too_large');

/** Counts the cells from A1 to the furthest value. The reader fills in every cell between, however few the file has. */
function cellsSpannedBy(worksheet: Uint8Array): number {
  let rows = 0;
  let columns = 0;
  for (const [, letters = '', row, rest = ''] of new TextDecoder().decode(worksheet).matchAll(ADDRESS)) {
    if (Number(row) > LAST_EXCEL_ROW) return Infinity;
    // A tag that closes itself is formatting with no value.
    if (letters === '' || rest.endsWith('/')) continue;
    const column = [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

/**
 * Measures a workbook's parts and packs them again, since a small file could otherwise fill the box's memory. Throws if
 * the bytes are not a zip archive.
 */
export function repackWithinLimits(workbook: Uint8Array, rewrite = withPaddedNumbersAsText): Uint8Array | Refusal {
  let unpacked_bytes = 0;
  const parts = unzipSync(workbook, {
    filter: ({ name, size, originalSize }) =>
      /\.(xml|rels)$/.test(name) && (unpacked_bytes += Math.max(size, originalSize)) <= MAX_WORKBOOK_BYTES,
  });
  if (unpacked_bytes > MAX_WORKBOOK_BYTES) return UNPACKS_TOO_LARGE;
  const cells = Object.entries(parts)
    // The calculation chain lists the addresses of formulas, which are counted in their worksheets already.
    .filter(([name]) => !name.endsWith('calcChain.xml'))
    .reduce((total, [, part]) => total + cellsSpannedBy(part), 0);
  return cells > MAX_WORKBOOK_CELLS ? TOO_MANY_CELLS : zipSync(rewrite(parts), { level: 0 });
}
