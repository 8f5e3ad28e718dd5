import { z } from 'zod';
import { MAX_IMPORT_COLUMNS, MAX_IMPORT_ROWS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { columnsFor, columnsLike, hasName, type Column } from './columns.ts';
import { NewPlayer, NO_DETAILS, type Details } from './details.ts';

const ROWS_ABOVE_HEADER = 30;
const BLANK = /^(-+|n\/?a|#n\/a|null|none)$/i;
const SUM = /^(grand |sub)?totals?\b[\s:\d]*$/i;

export const RowProblem = z.object({ row: z.int().describe('As a spreadsheet numbers it'), detail: z.string() });
export type RowProblem = z.infer<typeof RowProblem>;

export interface Member extends Details {
  row: number;
  /** From one of Felt's own exports. */
  id: string | null;
}

/** What the TD has corrected. */
export interface Corrections {
  /** Counts from 1. With 0 there is no header. */
  header_row?: number;
  columns?: Column[];
}

export interface MemberList extends Required<Corrections> {
  /** For each column, its heading and its first value. */
  samples: { heading: string; example: string }[];
  members: Member[];
  problems: RowProblem[];
}

export const TOO_MANY_ROWS = new Refusal(
  'too_many_rows',
  `A list can have at most ${MAX_IMPORT_ROWS} rows and ${MAX_IMPORT_COLUMNS} columns. Split the file, and import each part.`,
  'too_large',
);

const isFilled = (cells: string[]): boolean => cells.some((cell) => cell.trim() !== '');
const widthOf = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim() !== '') + 1;

/** The row that names most columns. A title such as "Members" names one too, so a later row wins a tie. */
export function findHeader(rows: string[][]): { header_row: number; named: number } {
  let best = { header_row: 0, named: 0 };
  const first = Math.max(0, rows.findIndex(isFilled));
  for (const [index, cells] of rows.slice(first, first + ROWS_ABOVE_HEADER).entries()) {
    const columns = columnsFor(cells.slice(0, MAX_IMPORT_COLUMNS));
    const named = hasName(columns) ? columns.filter((column) => column !== 'skip').length : 0;
    const is_repeat = cells.join() === rows[best.header_row - 1]?.join();
    if (named > 0 && named >= best.named && !is_repeat) best = { header_row: first + index + 1, named };
  }
  return best;
}

/** The player in a row, or why it can't be read with certainty. */
function memberIn(cells: string[], columns: Column[]): Omit<Member, 'row'> | string {
  const text = (column: Column): string => cells[columns.indexOf(column)]?.trim() ?? '';
  const line = (column: Column): string => text(column).replace(/\s+/g, ' ');
  const contact = (column: Column): string | null => (BLANK.test(line(column)) ? null : line(column) || null);
  const name = line('name') || `${line('first_name')} ${line('last_name')}`.trim();
  if (name === '') return 'It has no name.';
  if (SUM.test(name)) return 'It is a total, not a player.';
  if (/^#[A-Z/\d]+[!?]$|^#N\/A$/.test(name)) return `The name is the spreadsheet error ${name}. Type the name in.`;
  if (/[\uFFFD\x80-\x9F]/.test(name + line('nickname')))
    return 'Letters of the name are garbled. Choose another encoding, or type the name in again.';
  if (/^\d[.,]\d+E\+\d+$/i.test(line('phone')))
    return `The spreadsheet cut the phone number to ${line('phone')}. Format that column as text, and type it in again.`;
  const { data, error } = NewPlayer.safeParse({
    ...{ name, nickname: line('nickname') || null, email: contact('email'), phone: contact('phone') },
    notes: text('notes').replaceAll('\r\n', '\n') || null,
  });
  if (error) return `The ${String(error.issues[0]?.path[0])} is too long, or is not plain text.`;
  return { ...NO_DETAILS, ...data, id: z.guid().safeParse(line('id').toLowerCase()).data ?? null };
}

/** Reads the players out of a sheet's cells. A row in doubt becomes a problem, never a player. */
export function memberListIn(rows: string[][], corrections: Corrections): MemberList | Refusal {
  const { header_row = findHeader(rows).header_row } = corrections;
  const headings = rows[header_row - 1] ?? [];
  const body = rows
    .map((cells, index) => ({ cells, row: index + 1 }))
    .filter(({ cells, row }) => row > header_row && isFilled(cells) && cells.join() !== headings.join());
  const width = body.reduce((most, { cells }) => Math.max(most, widthOf(cells)), widthOf(headings));
  if (body.length > MAX_IMPORT_ROWS || width > MAX_IMPORT_COLUMNS) return TOO_MANY_ROWS;
  if (width === 0) return new Refusal('empty_file', 'The file is empty. Choose one that lists players.', 'invalid');

  const samples = Array.from({ length: width }, (_, index) => ({
    heading: headings[index]?.trim().slice(0, 80) ?? '',
    example:
      body
        .find(({ cells }) => cells[index]?.trim())
        ?.cells[index]?.trim()
        .slice(0, 80) ?? '',
  }));
  const chosen =
    corrections.columns ?? (header_row > 0 ? columnsFor(headings) : columnsLike(samples.map(({ example }) => example)));
  const columns = samples.map((_, index) => chosen[index] ?? 'skip');
  const list: MemberList = { header_row, columns, samples, members: [], problems: [] };
  for (const { cells, row } of hasName(columns) ? body : []) {
    const is_shifted = header_row > 0 && widthOf(cells) > headings.length;
    const member = is_shifted
      ? 'It has more cells than the header. Put quotes around a value that has the separator in it.'
      : memberIn(cells, columns);
    if (typeof member === 'string') list.problems.push({ row, detail: member });
    else list.members.push({ ...member, row });
  }
  return list;
}
