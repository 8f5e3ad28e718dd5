import ReceiptPrinterEncoder from '@point-of-sale/receipt-printer-encoder';
import type { Money } from '../../rules/core/units.ts';
import { moneyFormatter } from '../../rules/money/currency.ts';
import type { PrintedReceipt } from '../../rules/receipts/printed-receipt.ts';
import { drawText } from './text-bitmaps.ts';

/**
 * The table gives the letters to a line, by the paper's width in millimetres. Many printers fit 48 on 80 mm, but
 * Epson's TM-T88 fits 42.
 */
const COLUMNS = { 58: 32, 80: 42 };
const NOTE_INDENT = 2;

/**
 * Old and new Epsons and their common copies all have these code pages, under the same numbers. Other pages differ by
 * maker.
 */
const COMMON_CODE_PAGES = ['cp437', 'cp858', 'windows1252', 'cp852', 'cp866'] as const;

function newEncoder(columns: number): ReceiptPrinterEncoder {
  return new ReceiptPrinterEncoder({
    language: 'esc-pos',
    columns,
    codepageCandidates: [...COMMON_CODE_PAGES],
    imageMode: 'raster',
    feedAfterBlock: false,
    feedBeforeCut: 4,
  }).codepage('auto');
}

/**
 * No code page has the true minus sign, the thin spaces or the direction marks that some locales write amounts with, so
 * they are replaced or dropped.
 */
function toPrintable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]/gu, ' ')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll('−', '-');
}

/**
 * Says whether the printer's font has every character. The encoder writes `?` for one that no code page has, and puts
 * signs such as ← on bytes that are commands.
 */
function isInPrinterFont(text: string): boolean {
  const beyond_ascii = text.replace(/[ -~]/g, '');
  if (beyond_ascii === '') return true;
  const items = newEncoder(COLUMNS[80]).text(beyond_ascii).encode('lines').flat() as {
    type: string;
    payload: number[];
  }[];
  return items.every(({ type, payload }) => type !== 'text' || payload.every((byte) => byte >= 0x80));
}

/**
 * Makes a formatter whose amounts any printer can print. If the printer lacks the currency's sign or the locale's
 * digits, it writes "INR 500".
 */
export function printableMoneyFormatter(currency: string, locale: string): (amount: Money) => string {
  const usual = moneyFormatter(currency, locale);
  if (isInPrinterFont(toPrintable(usual(-123_456_789)))) return usual;
  return moneyFormatter(currency, locale, { currencyDisplay: 'code', numberingSystem: 'latn' });
}

/**
 * Encodes a receipt as ESC/POS, the command language of nearly every receipt printer. Only models sold in East Asia
 * have a Kanji mode, so text that the printer's font lacks is sent as a bitmap. The rows' amounts must come from
 * `printableMoneyFormatter`.
 */
export function escPosOf(
  { heading, rows, total }: Omit<PrintedReceipt, 'title'>,
  paper_mm: keyof typeof COLUMNS,
  { leads_with_total = false } = {},
): Uint8Array {
  const columns = COLUMNS[paper_mm];
  const amount_width = Math.min(columns / 2, Math.max(...[...rows, total].map(([, amount]) => amount.length)) + 1);
  const layout = [
    { width: columns - amount_width, align: 'left' as const },
    { width: amount_width, align: 'right' as const },
  ];
  const encoder = newEncoder(columns).initialize().codepage('auto');
  const draw = (text: string): ReceiptPrinterEncoder => {
    for (const bitmap of drawText(text, encoder.printableWidth)) encoder.image(bitmap, {});
    return encoder;
  };
  for (const line of heading.map(toPrintable)) {
    if (isInPrinterFont(line)) encoder.align('center').line(line).align('left');
    else draw(line);
  }
  const writeTotal = (): ReceiptPrinterEncoder =>
    encoder
      .bold(true)
      .table(layout, [total.map(toPrintable)])
      .bold(false);
  if (leads_with_total) {
    encoder.height(2);
    writeTotal().height(1);
  }
  encoder.rule();
  for (const row of rows) {
    const [label = '', amount = '', note] = row.filter((cell) => cell !== undefined).map(toPrintable);
    if (isInPrinterFont(label)) encoder.table(layout, [[label, amount]]);
    else draw(label).table(layout, [['', amount]]);
    if (note === undefined) continue;
    if (isInPrinterFont(note)) encoder.table([{ width: columns - NOTE_INDENT, marginLeft: NOTE_INDENT }], [[note]]);
    else draw(note);
  }
  encoder.rule();
  if (!leads_with_total) writeTotal();
  return encoder.cut().encode();
}
