import { expect, test } from 'bun:test';
import { printedLinesOf, printedTextOf } from '../../../tests/kit/escpos-reader.ts';
import { escPosOf, printableMoneyFormatter } from './escpos.ts';
import { inVisualOrder, shapeArabic } from './right-to-left.ts';

const receiptFor = (name, amount = '$5') => ({ heading: [name], rows: [['Buy-in', amount]], total: ['Total', amount] });
const headingOf = (name, paper_mm = 80) => printedLinesOf(escPosOf(receiptFor(name), paper_mm)).slice(0, -4);
const totalIn = (currency, locale, amount) =>
  printedTextOf(escPosOf(receiptFor('Ann', printableMoneyFormatter(currency, locale)(amount)), 58)).at(-1);

/** Crops the white from around a bitmap. */
function cropped({ dots }) {
  const rows = dots.filter((row) => row.includes('#'));
  const left = Math.min(...rows.map((row) => row.indexOf('#')));
  return rows.map((row) => row.slice(left).trimEnd());
}

test.each([
  ['INR', 'en-IN', 15_000_000, 'INR 1,50,000'],
  ['PHP', 'en-PH', 50_050, 'PHP 500.50'],
  ['UAH', 'uk-UA', 150_000, '1 500 UAH'],
  ['TRY', 'tr-TR', 150_000, 'TRY 1.500'],
  ['JPY', 'ja-JP', 3000, 'JPY 3,000'],
  ['JPY', 'en-US', 3000, '¥3,000'],
  ['KRW', 'ko-KR', 50_000, 'KRW 50,000'],
  ['EGP', 'ar-EG', 50_000, '500 EGP'],
  ['EUR', 'de-DE', 2250, '22,50 €'],
  ['GBP', 'en-GB', 2250, '£22.50'],
])('%s in %s prints %d as %s', (currency, locale, amount, printed) => {
  expect(totalIn(currency, locale, amount)).toBe(`Total ${printed}`);
});

test.each(['en-US', 'fr-FR', 'de-CH', 'zh-CN', 'ar-SA', 'fa-IR', 'bn-BD', 'th-TH'])(
  'no currency prints a question mark in %s',
  (locale) => {
    const totals = Intl.supportedValuesOf('currency').map((currency) => totalIn(currency, locale, -1_234_567));
    expect(totals.filter((total) => total.includes('?') || !total.includes('-'))).toEqual([]);
  },
);

test("a name that the printer's own font has is sent as text", () => {
  expect(headingOf('Åsa Иван?')[0].trim()).toBe('Åsa Иван?');
});

test('a Chinese name is drawn, in the middle of the line', () => {
  const [picture, ...others] = headingOf('王');
  const strokes = cropped(picture).filter((row) => row.trim().length > 10);
  // The character is three bars and an upright, and each stroke is two dots thick.
  expect([strokes.length, new Set(cropped(picture).filter((row) => !strokes.includes(row))).size]).toEqual([6, 1]);
  expect([picture.dots[0].length, others]).toEqual([504, []]);
  expect(Math.abs(picture.dots[11].indexOf('#') - 252)).toBeLessThan(12);
});

test('each letter of a Romanian, Chinese, Japanese or Korean name has a picture of its own', () => {
  const letters = [...'ȘșȚț李龙髙𠮟さサ김ễ', '□'];
  expect(new Set(letters.map((letter) => cropped(headingOf(letter)[0]).join())).size).toBe(letters.length);
});

test("a row's note goes under it, and a note or a label that the printer's font lacks is a picture", () => {
  const rows = [
    ['Debt paid', '$30', 'Friday, 3 May'],
    ['Debt paid', '$20', '金曜日'],
    ['王', '$5'],
  ];
  const lines = printedTextOf(escPosOf({ heading: [], rows, total: ['Total', '$55'] }, 58)).slice(1, -2);
  expect(lines.map((line) => line.trim().replace(/ +/g, ' '))).toEqual([
    ...['Debt paid $30', 'Friday, 3 May'],
    ...['Debt paid $20', '(picture)'],
    ...['(picture)', '$5'],
  ]);
});

test('a character that even the drawn font lacks is an empty square', () => {
  expect(headingOf('😀')).toEqual(headingOf('□'));
});

test('a long drawn name wraps within narrow paper, at a space if it has one', () => {
  expect(headingOf('王'.repeat(17), 58)).toEqual([...headingOf('王'.repeat(16), 58), ...headingOf('王', 58)]);
  expect(headingOf(`李 ${'王'.repeat(16)}`, 58)).toEqual([...headingOf('李', 58), ...headingOf('王'.repeat(16), 58)]);
});

test.each([
  ['דוד כהן (12)', '(12) ןהכ דוד'],
  ['Club דן לב 2', 'Club בל ןד 2'],
])('%s is laid down from the left as %s', (text, seen) => {
  expect(inVisualOrder([...text]).join('')).toBe(seen);
});

test('Arabic letters take the shapes that join them', () => {
  expect(shapeArabic([...'محمد دب']).join('')).toBe('\ufee3\ufea4\ufee4\ufeaa \ufea9\ufe8f');
});
