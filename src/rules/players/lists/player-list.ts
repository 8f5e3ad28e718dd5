import { z } from 'zod';
import { MAX_IMPORT_COLUMNS, MAX_IMPORT_NAMESAKES, MAX_IMPORT_ROWS } from '../../core/limits.ts';
import { isMessage, message, type Message, type Translate } from '../../core/message.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { samplesOf, widthOf, type ColumnSample } from '../../import-preview/columns.ts';
import {
  SKIPPED,
  sourceOf,
  ABOVE_HEADER,
  IS_HEADER,
  type RowChoices,
  type RowReport,
} from '../../import-preview/rows.ts';
import { spellingKeyOf } from '../search-keys.ts';
import { columnsFor, guessPlayerColumns, playerColumnsUnder, hasName, type PlayerColumn } from './columns.ts';
import { countFilled, findPlayerHeader } from './header.ts';
import { columnsForNamesakes } from './name-parts.ts';
import { hasCountryCodes, hasStrayContact, readPlayer, type ListedDetails } from './read-player.ts';
import { sectionsOf, whyLetterRow, whyNoPlayer, type SpreadsheetRow } from './sections.ts';

const TOO_MANY_NAMESAKES = message('player_list.too_many_namesakes', { max: MAX_IMPORT_NAMESAKES });
/** A column is judged by this many rows. */
const SAMPLE_ROWS = 200;

export const RowProblem = z.object({ row: z.int().describe('As a spreadsheet numbers it'), detail: z.string() });
export type RowProblem = z.infer<typeof RowProblem>;

/** A row note is a problem or a warning that has yet to be put into words. */
export interface RowNote {
  row: number;
  detail: Message;
}

export function rowProblemOf({ row, detail }: RowNote, translate: Translate): RowProblem {
  return { row, detail: translate(detail) };
}

export interface ListedPlayer extends ListedDetails {
  row: number;
  /** This is what the row says, on one line. */
  source: string;
  is_forced: boolean;
}

/** These are the TD's corrections to how Felt has read the text. */
export interface PlayerListChoices extends Partial<RowChoices> {
  /** Rows count from 1, and 0 means that there is no header. */
  header_row?: number;
  columns?: PlayerColumn[];
}

export interface PlayerList {
  header_row: number;
  columns: PlayerColumn[];
  samples: ColumnSample[];
  players: ListedPlayer[];
  /** These are the other rows that say anything. */
  others: RowReport[];
  /**
   * These rows may have held players, and were left out. Titles, headers and the rows that the TD skipped are not among
   * them.
   */
  problems: RowNote[];
  /** These rows have values that may not be what their author typed. */
  warnings: RowNote[];
}

export const TOO_MANY_ROWS = refuse(
  'too_many_rows',
  { rows: MAX_IMPORT_ROWS, columns: MAX_IMPORT_COLUMNS },
  'too_large',
);

/** An empty cell past the header is a spare separator, unless the cells before it have plainly moved along. */
function isShifted(cells: string[], headings: string[], columns: PlayerColumn[]): boolean {
  return widthOf(cells) > headings.length || (cells.length > headings.length && hasStrayContact(cells, columns));
}

/** Reports a second list of names to the right of the first, which is left out because a row holds only one player. */
function secondListIn(headings: string[], columns: PlayerColumn[], header_row: number): RowNote[] {
  const at = headings.findIndex(
    (heading, index) =>
      columns[index] === 'skip' &&
      hasName(columnsFor([heading])) &&
      headings.slice(0, index).some((other, before) => other === heading && columns[before] !== 'skip'),
  );
  const detail = message('player_list.second_list', { column: at + 1 });
  return at < 0 ? [] : [{ row: header_row, detail }];
}

/** Skips the columns of a second list, so that its contact details don't go to the players of the first. */
function withoutSecondList(headings: string[], columns: PlayerColumn[]): PlayerColumn[] {
  const first_name_at = columns.findIndex((column) => hasName([column]));
  const repeat_at = headings.indexOf(headings[first_name_at] ?? '', first_name_at + 1);
  return columns.map((column, at) =>
    repeat_at > 0 && at >= repeat_at - first_name_at && headings.indexOf(headings[at] ?? '') < at ? 'skip' : column,
  );
}

/** Reads the players out of a spreadsheet's cells. A row that is in doubt becomes a problem, and never a player. */
export function readPlayerList(rows: string[][], choices: PlayerListChoices): PlayerList | Refusal {
  const { header_row = findPlayerHeader(rows).header_row } = choices;
  const headings = rows[header_row - 1] ?? [];
  const filled: SpreadsheetRow[] = rows
    .map((cells, index) => ({ cells, row: index + 1 }))
    .filter(({ cells }) => countFilled(cells) > 0);
  const body = filled.filter(({ row }) => row > header_row);
  const width = body.reduce((most, { cells }) => Math.max(most, widthOf(cells)), widthOf(headings));
  const repeats = body.filter(({ cells }) => cells.join() === headings.join());
  const count = Math.max(body.length - repeats.length, filled.length - body.length);
  if (count > MAX_IMPORT_ROWS || width > MAX_IMPORT_COLUMNS) return TOO_MANY_ROWS;
  if (width === 0) return refuse('empty_file', {}, 'invalid');

  const cells_below = body.map(({ cells }) => cells);
  const samples = samplesOf(headings, cells_below);
  const sampled = cells_below
    .slice(0, SAMPLE_ROWS)
    .filter(
      (cells) =>
        countFilled(cells) > 1 &&
        cells.join() !== headings.join() &&
        !whyNoPlayer(cells, cells.find(Boolean) ?? '', true),
    );
  const chosen =
    choices.columns ??
    (header_row > 0
      ? withoutSecondList(headings, playerColumnsUnder(headings, sampled))
      : guessPlayerColumns(samples.map(({ example }) => example)));
  const columns = samples.map((_, index) => chosen[index] ?? 'skip');
  const problems = secondListIn(headings, columns, header_row);
  const list: PlayerList = { header_row, columns, samples, players: [], others: [], problems, warnings: [] };
  if (!hasName(columns)) return list;

  const [skipped, forced] = [new Set(choices.skip_rows), new Set(choices.force_rows)];
  const namesakes = new Map<string, number>();
  const top = {
    columns,
    headings,
    rows: filled.filter(({ row }) => row < header_row),
    reason_left_out: ABOVE_HEADER,
    header: null,
  };
  const first = { columns, headings, header: filled.find(({ row }) => row === header_row) ?? null };
  for (const section of [top, ...sectionsOf(first, body)]) {
    const note = (
      { row, cells }: SpreadsheetRow,
      fate: 'header' | 'left_out',
      detail: Message,
      can_force: boolean,
    ): void => void list.others.push({ row, source: sourceOf(cells), fate, detail, warnings: [], can_force });
    if (section.header) note(section.header, 'header', IS_HEADER, false);
    const all_cells = section.rows.map(({ cells }) => cells);
    const columnsOf = columnsForNamesakes(section.headings, section.columns, all_cells);
    const has_country_codes = hasCountryCodes(all_cells, section.columns);
    for (const [index, line] of section.rows.entries()) {
      const { cells, row } = line;
      const read = (is_forced: boolean): ListedDetails | Message =>
        readPlayer(cells, columnsOf(cells), { headings: section.headings, is_forced, has_country_codes });
      const is_forced = forced.has(row);
      const player = read(is_forced);
      const is_shifted = section.headings.length > 0 && isShifted(cells, section.headings, section.columns);
      const doubt = is_forced
        ? null
        : (section.reason_left_out ??
          whyLetterRow(line, section.rows[index + 1]) ??
          whyLikelyNoPlayer(player, cells) ??
          (is_shifted ? message('player_list.more_cells_than_header') : null));
      const spelling = isMessage(player) ? '' : spellingKeyOf(player.name);
      const is_common = (namesakes.get(spelling) ?? 0) >= MAX_IMPORT_NAMESAKES;
      const outcome = skipped.has(row) ? SKIPPED : (doubt ?? (is_common ? TOO_MANY_NAMESAKES : player));
      if (!isMessage(outcome)) {
        namesakes.set(spelling, (namesakes.get(spelling) ?? 0) + 1);
        list.players.push({ ...outcome, row, source: sourceOf(cells), is_forced });
        continue;
      }
      note(line, 'left_out', outcome, !is_common && !isMessage(read(true)));
      const is_title = outcome.code === ABOVE_HEADER.code && !cells.some((cell) => cell.includes('@'));
      if (!skipped.has(row) && !is_title) problems.push({ row, detail: outcome });
    }
  }
  return list;
}

/** Says why a row that reads as a player is more likely a total, a heading or a footer. */
function whyLikelyNoPlayer(player: ListedDetails | Message, cells: string[]): Message | null {
  if (isMessage(player) || player.id) return null;
  const has_contact = player.email !== null || (player.phone?.replace(/\D/g, '').length ?? 0) > 6;
  return whyNoPlayer(cells, player.name, has_contact);
}
