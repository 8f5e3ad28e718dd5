import { z } from 'zod';
import { MAX_IMPORT_COLUMNS, MAX_IMPORT_NAMESAKES, MAX_IMPORT_ROWS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { columnsFor, columnsLike, hasName, type Column } from './columns.ts';
import { filledIn, findHeader } from './header.ts';
import { spellingOf } from './likeness.ts';
import { hasStrayContact, memberIn, type Listed } from './member-row.ts';

const SHIFTED = 'It has more cells than the header. Put quotes around a value that has the separator in it.';
const TOO_COMMON = `Over ${MAX_IMPORT_NAMESAKES} rows have this name. Check which column holds the names.`;

export const RowProblem = z.object({ row: z.int().describe('As a spreadsheet numbers it'), detail: z.string() });
export type RowProblem = z.infer<typeof RowProblem>;

export interface Member extends Listed {
  row: number;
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

const widthOf = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim() !== '') + 1;

/** An empty cell past the header is a spare separator, unless the cells before it have plainly moved along. */
function isShifted(cells: string[], headings: string[], columns: Column[]): boolean {
  return widthOf(cells) > headings.length || (cells.length > headings.length && hasStrayContact(cells, columns));
}

/** Reads the players out of a sheet's cells. A row in doubt becomes a problem, never a player. */
export function memberListIn(rows: string[][], corrections: Corrections): MemberList | Refusal {
  const { header_row = findHeader(rows).header_row } = corrections;
  const headings = rows[header_row - 1] ?? [];
  const body = rows
    .map((cells, index) => ({ cells, row: index + 1 }))
    .filter(({ cells, row }) => row > header_row && filledIn(cells) > 0 && cells.join() !== headings.join());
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
  const namesakes = new Map<string, number>();
  for (const { cells, row } of hasName(columns) ? body : []) {
    const member = header_row > 0 && isShifted(cells, headings, columns) ? SHIFTED : memberIn(cells, columns);
    if (typeof member === 'string') {
      list.problems.push({ row, detail: member });
      continue;
    }
    const spelling = spellingOf(member.name);
    const count = (namesakes.get(spelling) ?? 0) + 1;
    namesakes.set(spelling, count);
    if (count > MAX_IMPORT_NAMESAKES) list.problems.push({ row, detail: TOO_COMMON });
    else list.members.push({ ...member, row });
  }
  return list;
}
