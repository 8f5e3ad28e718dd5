import Papa from 'papaparse';
import { columnsNamedIn } from '#rules/blinds/sheet-columns.ts';

/**
 * Every spreadsheet puts tabs between the cells that it copies. A comma may only group thousands, so text from a CSV
 * file is split only where it has a header, and no row is longer than that.
 */
export function cellsIn(text: string): string[][] {
  const splitAt = (delimiter: string): string[][] => Papa.parse<string[]>(text, { delimiter }).data;
  const fitsHeader = (rows: string[][]): boolean => {
    const width = rows.find((row) => columnsNamedIn(row.map((cell) => cell.trim())))?.length ?? 0;
    return width > 1 && rows.every((row) => row.length <= width);
  };
  return (text.includes('\t') ? undefined : [';', ','].map(splitAt).find(fitsHeader)) ?? splitAt('\t');
}
