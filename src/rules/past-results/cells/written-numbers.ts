import { foldText } from '../../core/name-matching.ts';
import type { DecimalMark } from '../options.ts';

export interface Cell {
  text: string;
  /** A workbook holds the cell as a number, so its decimal mark is a point whatever the sheet's language. */
  is_number: boolean;
}

export interface WrittenNumber {
  /** This is the value if the decimal mark is a point, and if it is a comma. They differ only for the likes of 1,250. */
  values: Record<DecimalMark, number>;
  /** The way that the number is written shows which decimal mark the sheet uses. */
  shows: DecimalMark | null;
  /** This is the currency's sign or code, if one is written beside the number. */
  currency: string;
}

const LONGEST_NUMBER_CELL = 40;
const UNIT = String.raw`[a-z]{0,2}\p{Sc}|[a-z]{3}|(?:kr|fr|zl|kc|ft|points?|pt|punkte)\.?|(?:pts|pkt)\.`;
const NUMBER = new RegExp(String.raw`^([-+(]?)(${UNIT})?(-?)([\d.,]*\d)(?:[.,:]-{1,2}|\.)?(${UNIT})?\)?$`, 'u');
const WITH_EXPONENT = /^-?\d([.,]\d+)?e[+-]?\d\d?$/i;
const GROUPED = { point: /^\d{1,3}(,\d{2,3})*,\d{3}(\.\d+)?$/, comma: /^\d{1,3}(\.\d{3})+(,\d+)?$/ };
const UNGROUPED = { point: /^\d*\.?\d+$/, comma: /^\d*,?\d+$/ };

function valueWith(mark: DecimalMark, digits: string): number | null {
  if (!UNGROUPED[mark].test(digits) && (digits.startsWith('0') || !GROUPED[mark].test(digits))) return null;
  return Number(mark === 'point' ? digits.replaceAll(',', '') : digits.replaceAll('.', '').replace(',', '.'));
}

/** A star beside a name or a figure points to a remark, and changes neither. */
export function withoutFootnoteMark(text: string): string {
  return text.replace(/^\*{1,3} ?(?=[^\s*])|(?<=[^\s*†‡]) ?[*†‡]{1,3}$/g, '');
}

/** Accountants write a loss so, and leagues a score that is dropped. */
export function isInBrackets({ text }: Cell): boolean {
  return /^\(.*\d.*\)$/.test(text);
}

/** Reads a number with any currency sign, thousands marks and decimal mark. */
export function numberIn({ text, is_number }: Cell): WrittenNumber | null {
  if (is_number || /^\d{1,15}$/.test(text))
    return { values: { point: Number(text), comma: Number(text) }, shows: null, currency: '' };
  if (text.length > LONGEST_NUMBER_CELL) return null;
  if (WITH_EXPONENT.test(text)) return numberIn({ text: text.replace(',', '.'), is_number: true });
  const plain = withoutFootnoteMark(foldText(text))
    .replace(/[\p{Pd}−]/gu, '-')
    // A space or an apostrophe between digits is a thousands mark only if three digits follow it.
    .replace(/(?<!\d)\s+|\s+(?!\d)|[\s'](?=\d{3}(?!\d))/g, '');
  const [, sign = '', before = '', inner_sign = '', digits = '', after = ''] = NUMBER.exec(plain) ?? [];
  const [point, comma] = [valueWith('point', digits), valueWith('comma', digits)];
  const either = point ?? comma;
  const currency = (before || after).toUpperCase();
  // A currency's code is in capitals, which tells "EUR 2" from the second Ann.
  const is_word = /^[A-Z]{3}$/.test(currency) && !text.includes(currency) && !/^(PTS|PKT|EUR)$/.test(currency);
  if (either === null || is_word) return null;
  const direction = /[-(]/.test(sign + inner_sign) ? -1 : 1;
  return {
    values: { point: direction * either + 0, comma: direction * (comma ?? either) + 0 },
    shows: point === null ? 'comma' : comma === null ? 'point' : null,
    currency,
  };
}

export function hasTwoReadings({ values }: WrittenNumber): boolean {
  return values.point !== values.comma;
}
