import ReceiptPrinterEncoder from '@point-of-sale/receipt-printer-encoder';
import type { Slip } from '../rules/cash/slip.ts';

/** Letters to a line in the standard font, by the paper's width in millimetres. */
const COLUMNS = { 58: 32, 80: 48 };

/** A slip as ESC/POS, the command language of nearly every receipt printer. */
export function escPosOf({ heading, rows, total }: Slip, paper_mm: keyof typeof COLUMNS): Uint8Array {
  const columns = COLUMNS[paper_mm];
  const amount_width = Math.min(columns / 2, Math.max(...[...rows, total].map(([, amount]) => amount.length)) + 1);
  const layout = [
    { width: columns - amount_width, align: 'left' as const },
    { width: amount_width, align: 'right' as const },
  ];
  const encoder = new ReceiptPrinterEncoder({ language: 'esc-pos', columns, feedBeforeCut: 4 });
  encoder.initialize().codepage('auto').align('center');
  for (const line of heading) encoder.line(printable(line));
  encoder
    .align('left')
    .rule()
    .table(
      layout,
      rows.map((row) => row.map(printable)),
    )
    .rule();
  return encoder
    .bold(true)
    .table(layout, [total.map(printable)])
    .bold(false)
    .cut()
    .encode();
}

/**
 * Some code pages put signs such as ← on the bytes that the printer takes as commands, so only text may pass. None has
 * the true minus sign or the direction marks that some locales write amounts with.
 */
function printable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\s/g, ' ')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('−', '-')
    .replace(/[^\p{L}\p{N}\p{Sc} -~’–]|\p{Cc}/gu, '?');
}
