import { wholeNumber, type FieldParser } from '#lib/ui/forms/field-parsers.ts';
import { MAX_CHIPS } from '#rules/core/limits.ts';

const WHOLE_CHIPS = wholeNumber(0, MAX_CHIPS);
const ZEROS = { k: 3, m: 6 };

/** Writes "125.5k" out in digits, by moving the mark, since multiplying a fraction would not be exact. */
function writtenOut(typed: string): string {
  const [, whole, fraction = '', unit] = /^(\d+)(?:[.,](\d+))?\s*([km])$/.exec(typed.trim().toLowerCase()) ?? [];
  const zeros = ZEROS[unit as keyof typeof ZEROS];
  return whole && fraction.length <= zeros ? whole + fraction.padEnd(zeros, '0') : typed;
}

/** Parses a number of chips, in full or as players say it: "125k" or "1.2m". */
export const CHIP_COUNT: FieldParser<number> = { ...WHOLE_CHIPS, read: (typed) => WHOLE_CHIPS.read(writtenOut(typed)) };
