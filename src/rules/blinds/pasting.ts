import { MAX_LEVELS, MAX_NOTE_LENGTH } from '../limits.ts';
import { allAccepted, Refusal } from '../refusal.ts';
import type { Chips } from '../units.ts';
import { readChips, readSeconds, secondsSaidIn } from './cells.ts';
import { gameNamed, USUAL_GAME } from './games.ts';
import type { Level, Round } from './level.ts';
import { aBreak, aRound, USUAL_BREAK_SECONDS } from './making.ts';
import { columnsNamedIn, guessColumns, withLengthColumn, type Columns, type Heading } from './sheet-columns.ts';
import { isRound } from './structure.ts';

const BETWEEN_BETS = /\s*[/–-]\s*/;
/** Near the start of a cell: a footnote that ends "after the first break" is not one. */
const SAYS_BREAK = /^(\S+\s+){0,3}\W*(break|pause|dinner|lunch|(colou?r|chip)[ -]?(up|race))\b/i;
const SAYS_CHIPS = /(?:(?:colou?r|chip)[ -]?(?:up|race)|remove|race off)(.*)/i;
const AN_AMOUNT = /\d(?:[\d,.]*\d)?k?(?![\d.,]*[ -]?(?:m|h|'(?!s)|\d))/gi;
const UNCLEAR_COLUMNS =
  "Felt can't tell which column is which. Put a row on top that names them, such as Small blind, Big blind, Ante and Minutes.";

/** A break's row may begin with its number and its minutes, which must not pass for blinds. */
const MAX_LEVEL_NUMBER = 24;

type Row = readonly string[];

interface Layout {
  columns: Columns;
  /** What a plain number in the column of lengths stands for. */
  unit_seconds: number;
  /** For rounds whose length is not given. */
  usual_seconds: number;
}

interface Pasted {
  levels: Level[];
  /** The headings of the columns that were not used. */
  left_out: string[];
}

function unreadable(detail: string): Refusal {
  return new Refusal('unreadable', detail, 'invalid');
}

/** A round's note may speak of a break too, but a round has a small and a big blind side by side. */
function isBreak(row: Row): boolean {
  const said_at = row.findIndex((cell) => SAYS_BREAK.test(cell));
  const amounts = row.slice(0, said_at).flatMap((cell) => cell.split(BETWEEN_BETS).map((part) => readChips(part) ?? 0));
  return (
    said_at >= 0 &&
    !amounts.some(
      (small, at) => small > 0 && areBlinds(small, amounts[at + 1] ?? 0) && (at > 0 || small > MAX_LEVEL_NUMBER),
    )
  );
}

function areBlinds(small: Chips, big: Chips): boolean {
  return small <= big && small * 3 >= big;
}

function lengthIn(text: string, { unit_seconds }: Layout): number | Refusal {
  return readSeconds(text, unit_seconds) ?? unreadable(`"${text}" is not a clear length. Give it in minutes.`);
}

function breakIn(row: Row, layout: Layout): Level | Refusal {
  const { length = -1, chip_up = -1 } = layout.columns;
  const said_at = row.findIndex((cell) => SAYS_BREAK.test(cell));
  const given = row[length] || row.find((cell, at) => at > said_at && at !== chip_up && /^[\d:]+$/.test(cell));
  const is_plain = given && !SAYS_BREAK.test(given);
  const seconds = is_plain ? lengthIn(given, layout) : (secondsSaidIn(row.join(' | ')) ?? USUAL_BREAK_SECONDS);
  const named = row.flatMap((cell) => SAYS_CHIPS.exec(cell)?.[1]?.match(AN_AMOUNT) ?? []);
  const chip = Math.max(...[row[chip_up] ?? '', ...named].map((text) => readChips(text) ?? 0));
  return seconds instanceof Refusal ? seconds : aBreak(seconds, chip || null);
}

function roundIn(row: Row, layout: Layout): Round | Refusal {
  const cell = (heading: Heading): string => row[layout.columns[heading] ?? -1] ?? '';
  const blinds = cell('blinds').split(BETWEEN_BETS);
  const limits = cell('limits').split(BETWEEN_BETS);
  const amounts = allAccepted(
    [
      cell('small_blind') || blinds[0],
      cell('big_blind') || blinds[1],
      cell('ante') || blinds[2],
      cell('bb_ante'),
      cell('small_bet') || limits[0],
      cell('big_bet') || limits[1],
      cell('bring_in'),
      cell('chip_up'),
    ].map((text = ''): Chips | Refusal => readChips(text) ?? unreadable(`"${text}" is not a number of chips.`)),
  );
  if (amounts instanceof Refusal) return amounts;
  const [small_blind, big_blind, ante, bb_ante, small_bet, big_bet, bring_in, chip_up] = amounts;
  if (!big_blind && !big_bet) return unreadable('It has no big blind, and does not say "Break".');
  if (big_blind && !small_blind) return unreadable('It has no small blind. Head that column "Small blind".');
  const duration_seconds = cell('length') ? lengthIn(cell('length'), layout) : layout.usual_seconds;
  if (duration_seconds instanceof Refusal) return duration_seconds;
  return aRound({
    game_type: gameNamed(cell('game')) || USUAL_GAME,
    small_blind,
    big_blind,
    ante,
    bb_ante,
    duration_seconds,
    ...(big_bet ? { small_bet, big_bet } : {}),
    ...(bring_in ? { bring_in } : {}),
    chip_up_denomination: chip_up || null,
    notes: cell('notes').slice(0, MAX_NOTE_LENGTH),
  });
}

/** A sheet may give a break a row of its own, or a column beside the round that it follows. */
function levelsIn(row: Row, layout: Layout): Level[] | Refusal {
  if (isBreak(row)) return allAccepted([breakIn(row, layout)]);
  const after = row[layout.columns.break_after ?? -1] ?? '';
  const pause = readChips(after) === 0 || /^no$/i.test(after) ? [] : [lengthIn(after, layout)];
  return allAccepted<Level>([
    roundIn(row, layout),
    ...pause.map((seconds) => (seconds instanceof Refusal ? seconds : aBreak(seconds))),
  ]);
}

/** Sheets head a big blind ante just "Ante". Nobody has every player put in a big blind. */
function withBigBlindAntes(levels: Level[]): Level[] {
  if (!levels.some((level) => isRound(level) && level.ante > 0 && level.ante === level.big_blind)) return levels;
  return levels.map((level) =>
    isRound(level) && level.big_blind > 0 && level.ante >= level.small_blind && !level.bb_ante
      ? { ...level, ante: 0, bb_ante: level.ante }
      : level,
  );
}

/** Levels from the cells of a spreadsheet. */
export function levelsFromCells(cells: readonly Row[], usual_seconds: number): Pasted | Refusal {
  const too_long = unreadable(`A structure has at most ${MAX_LEVELS} levels.`);
  if (cells.length > 2 * MAX_LEVELS) return too_long;
  const rows = cells.map((row, index) => ({ number: index + 1, row: row.map((cell) => cell.trim()) }));
  const header = rows.find(({ row }) => columnsNamedIn(row));
  const body = rows.slice(header?.number ?? 0).filter(({ row }) => row.some(Boolean) && !columnsNamedIn(row));
  const round_rows = body.map(({ row }) => row).filter((row) => !isBreak(row));
  const found = header ? columnsNamedIn(header.row) : guessColumns(round_rows);
  if (!found) return unreadable(UNCLEAR_COLUMNS);

  const columns = withLengthColumn(found, round_rows);
  const unit = header?.row[columns.length ?? -1] ?? '';
  const unit_seconds = /\bsec/i.test(unit) ? 1 : /\b(hours?|hrs?|h)\b(?!:)/i.test(unit) ? 3600 : 60;
  const read = allAccepted(
    body.map(({ number, row }) => {
      const levels = levelsIn(row, { columns, unit_seconds, usual_seconds });
      return levels instanceof Refusal ? unreadable(`Row ${number}: ${levels.detail}`) : levels;
    }),
  );
  if (read instanceof Refusal) return read;
  const levels = read.flat();
  const rounds = levels.filter(isRound);
  if (levels.length > MAX_LEVELS) return too_long;
  if (rounds.length === 0) return unreadable('There are no blinds in these rows.');
  const is_likely = rounds.every(
    ({ small_blind, big_blind, ante }) => areBlinds(small_blind, big_blind) && ante <= big_blind,
  );
  if (!header && !is_likely) return unreadable(UNCLEAR_COLUMNS);

  const used = Object.values(columns);
  const left_out = header?.row.filter((cell, at) => !used.includes(at) && !/^(level|lvl|round|#|no\.?|)$/i.test(cell));
  return { levels: withBigBlindAntes(levels), left_out: left_out ?? [] };
}
