import { MAX_LEVELS, MAX_NOTE_LENGTH } from '../limits.ts';
import { allAccepted, Refusal } from '../refusal.ts';
import type { Chips } from '../units.ts';
import { readChips, readSeconds } from './cells.ts';
import { gameNamed, USUAL_GAME } from './games.ts';
import type { Level, Round } from './level.ts';
import { aBreak, aRound } from './making.ts';
import { columnsNamedIn, guessColumns, type Columns, type Heading } from './sheet-columns.ts';
import { isRound } from './structure.ts';

const USUAL_BREAK_SECONDS = 600;
const BETWEEN_BETS = /\s*[/–-]\s*/;
const SAYS_BREAK = /\b(break|pause|dinner|lunch|(colou?r|chip)[ -]?(up|race))\b/i;
const SAYS_LENGTH = /\d+[ -]?(min|hour)/i;
const SAYS_CHIP = /(?:(?:colou?r|chip)[ -]?(?:up|race)|remove|race off)\D{0,12}(\d(?:[\d,.]*\d)?k?)(?![\d ]*min)/i;
const USUAL_COLUMNS = 'Put a row on top that names the columns, such as Small blind, Big blind, Ante and Minutes.';

type Row = readonly string[];

function unreadable(detail: string): Refusal {
  return new Refusal('unreadable', detail, 'invalid');
}

/** A round's note may speak of a break too, but only a round has two amounts of chips. */
function isBreak(row: Row): boolean {
  const amounts = row.flatMap((cell) => cell.split(BETWEEN_BETS)).filter((cell) => readChips(cell));
  return (
    row.some((cell) => /^(break|pause)$/i.test(cell)) ||
    (row.some((cell) => SAYS_BREAK.test(cell)) && amounts.length < 2)
  );
}

function cellOf(row: Row, columns: Columns, heading: Heading): string {
  return row[columns[heading] ?? -1] ?? '';
}

function lengthCell(row: Row, columns: Columns): string {
  return cellOf(row, columns, columns.length === undefined ? 'time' : 'length');
}

function breakIn(row: Row, columns: Columns): Level {
  const text = row.join(' ');
  const said = SAYS_LENGTH.exec(text)?.[0].replace('-', ' ') ?? '';
  const chip = readChips(cellOf(row, columns, 'chip_up')) || readChips(SAYS_CHIP.exec(text)?.[1] ?? '');
  return aBreak(readSeconds(lengthCell(row, columns)) ?? readSeconds(said) ?? USUAL_BREAK_SECONDS, chip || null);
}

function roundIn(row: Row, columns: Columns, usual_seconds: number): Round | Refusal {
  const cell = (heading: Heading): string => cellOf(row, columns, heading);
  const parts = (heading: Heading): string[] => cell(heading).split(BETWEEN_BETS);
  const [blinds, limits] = [parts('blinds'), parts('limits')];
  const amounts = allAccepted(
    [
      ...[cell('small_blind') || blinds[0], cell('big_blind') || blinds[1], cell('ante') || blinds[2], cell('bb_ante')],
      ...[cell('small_bet') || limits[0], cell('big_bet') || limits[1], cell('bring_in'), cell('chip_up')],
    ].map((text = ''): Chips | Refusal => readChips(text) ?? unreadable(`"${text}" is not a number of chips.`)),
  );
  if (amounts instanceof Refusal) return amounts;
  const [small_blind, big_blind, ante, bb_ante, small_bet, big_bet, bring_in, chip_up] = amounts;
  if (!big_blind && !big_bet) return unreadable('It has no big blind, and does not say "Break".');
  const length = lengthCell(row, columns);
  const duration_seconds = length ? readSeconds(length) : usual_seconds;
  if (!duration_seconds) return unreadable(`"${length}" is not a clear length. Give it in minutes.`);
  return aRound({
    game_type: gameNamed(cell('game')) || USUAL_GAME,
    ...{ small_blind, big_blind, ante, bb_ante, duration_seconds },
    ...(big_bet ? { small_bet, big_bet } : {}),
    ...(bring_in ? { bring_in } : {}),
    chip_up_denomination: chip_up || null,
    notes: cell('notes').slice(0, MAX_NOTE_LENGTH),
  });
}

/** Sheets head a big blind ante just "Ante". Nobody has every player put in a big blind. */
function withBigBlindAnte(level: Level): Level {
  return isRound(level) && level.ante > 0 && level.ante >= level.small_blind && level.big_blind > 0 && !level.bb_ante
    ? { ...level, ante: 0, bb_ante: level.ante }
    : level;
}

/** Levels from the cells of a spreadsheet. `usual_seconds` is for rounds whose length it doesn't give. */
export function levelsFromCells(cells: readonly Row[], usual_seconds: number): Level[] | Refusal {
  if (cells.length > 2 * MAX_LEVELS) return unreadable(`A structure has at most ${MAX_LEVELS} levels.`);
  const rows = cells.map((row, index) => ({ number: index + 1, row: row.map((cell) => cell.trim()) }));
  const header = rows.find(({ row }) => columnsNamedIn(row));
  const body = rows.slice(header?.number ?? 0).filter(({ row }) => row.some(Boolean) && !columnsNamedIn(row));
  const columns = header
    ? columnsNamedIn(header.row)
    : guessColumns(body.map(({ row }) => row).filter((row) => !isBreak(row)));
  if (!columns) return unreadable(`Felt can't tell which column is which. ${USUAL_COLUMNS}`);

  const levels = allAccepted(
    body.map(({ number, row }) => {
      const level = isBreak(row) ? breakIn(row, columns) : roundIn(row, columns, usual_seconds);
      return level instanceof Refusal
        ? unreadable(`Row ${number}: ${level.detail}${header ? '' : ` ${USUAL_COLUMNS}`}`)
        : level;
    }),
  );
  if (levels instanceof Refusal) return levels;
  if (levels.length > MAX_LEVELS) return unreadable(`A structure has at most ${MAX_LEVELS} levels.`);
  if (!levels.some(isRound)) return unreadable('There are no blinds in these rows.');
  const rounds = levels.filter(isRound);
  return rounds.some(({ ante, big_blind }) => ante > 0 && ante === big_blind) ? levels.map(withBigBlindAnte) : levels;
}
