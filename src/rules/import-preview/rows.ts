import { z } from 'zod';
import { message, type Message, type Translate } from '../core/message.ts';

// Everything that is pasted or imported is reported in these terms, so that one screen can preview all of it.

export const RowStatus = z
  .enum(['taken', 'header', 'duplicate', 'left_out', 'unreadable'])
  .describe('A duplicate is here already. An unreadable row has to be corrected or skipped');
export type RowStatus = z.infer<typeof RowStatus>;

export const PreviewRow = z
  .object({
    row: z.int().describe('Counts from 1, as a spreadsheet does'),
    source: z.string().describe('What the row says'),
    fate: RowStatus,
    detail: z.string().describe('What it became, or why it did not'),
    warnings: z.array(z.string()).describe('Whatever was assumed, changed or not used'),
    can_force: z.boolean().describe('Whether forcing would bring in a row that is not taken'),
  })
  .meta({ id: 'PreviewRow' });
export type PreviewRow = z.infer<typeof PreviewRow>;

/** A reader reports on each row with messages. `previewRowOf` puts the report into words. */
export interface RowReport extends Omit<PreviewRow, 'detail' | 'warnings'> {
  detail: Message;
  warnings: Message[];
}

export function previewRowOf<Report extends RowReport>(
  report: Report,
  translate: Translate,
): Omit<Report, 'detail' | 'warnings'> & PreviewRow {
  return { ...report, detail: translate(report.detail), warnings: report.warnings.map(translate) };
}

/** The TD has overruled Felt on these rows. A row that is in both lists is skipped. */
export interface RowChoices {
  skip_rows: number[];
  force_rows: number[];
}
export type RowChoice = 'skip' | 'force';

export const MAX_CHOSEN_ROWS = 1000;
export const RowNumbers = z.array(z.int().min(1).max(10_000_000)).max(MAX_CHOSEN_ROWS);
/** A query gives its rows with commas between. */
export const RowList = z
  .string()
  .max(MAX_CHOSEN_ROWS * 7)
  .transform((text) => text.split(',').filter(Boolean).map(Number))
  .pipe(RowNumbers)
  .optional();

export const NO_ROW_CHOICES: RowChoices = { skip_rows: [], force_rows: [] };
export const SKIPPED = message('preview_row.skipped');
export const IS_HEADER = message('preview_row.header');
export const ABOVE_HEADER = message('preview_row.above_header');

const MAX_SOURCE_LENGTH = 200;

export function choiceFor({ skip_rows, force_rows }: Partial<RowChoices>, row: number): RowChoice | null {
  if (skip_rows?.includes(row)) return 'skip';
  return force_rows?.includes(row) ? 'force' : null;
}

/** Sets the TD's choice for a row. A choice of null leaves the row for Felt to decide again. */
export function withChoice(choices: RowChoices, row: number, choice: RowChoice | null): RowChoices {
  const listFor = (kind: RowChoice, rows: number[]): number[] => [
    ...rows.filter((other) => other !== row),
    ...(choice === kind ? [row] : []),
  ];
  return { skip_rows: listFor('skip', choices.skip_rows), force_rows: listFor('force', choices.force_rows) };
}

/** Joins a row's cells into one line that is short enough to show. */
export function sourceOf(cells: readonly string[]): string {
  const line = cells
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join(' | ');
  return line.length > MAX_SOURCE_LENGTH ? `${line.slice(0, MAX_SOURCE_LENGTH)}…` : line;
}

export function needsChecking({ fate, warnings }: PreviewRow): boolean {
  return fate === 'left_out' || fate === 'unreadable' || warnings.length > 0;
}
