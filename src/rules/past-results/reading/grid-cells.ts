import { message } from '../../core/message.ts';
import { hasCurrencySign } from '../cells/cell-kinds.ts';
import { isInBrackets, numberIn, type Cell } from '../cells/written-numbers.ts';
import { isCross, placeIn } from '../cells/written-places.ts';
import type { Figure } from '../columns.ts';
import { figureOfWorksheet } from '../layout/headings.ts';
import { isMostly } from '../layout/list-columns.ts';
import { ATTENDANCE, GRID_CELLS, type ResultsOptions } from '../options.ts';
import type { Entry } from './entry.ts';
import type { Question, Settled } from './questions.ts';
import { whereIs } from './row-notes.ts';

const LAST_PODIUM_PLACE = 3;
const FIGURE_OF = { places: 'place', points: 'points', prizes: 'prize' } as const;
const PLAYED: Cell = { text: '?', is_number: false };

/** An entry of a grid is one cell. */
function cellOf({ cells }: Entry): Cell {
  return cells[0]?.cell ?? PLAYED;
}

function isZero(entry: Entry): boolean {
  return numberIn(cellOf(entry))?.values.point === 0;
}

function isMoney(entry: Entry): boolean {
  return hasCurrencySign(cellOf(entry).text);
}

/** Places are shown by cells such as "1st", if most nights have a winner and no plain number is too great for a place. */
function showsPlaces(entries: readonly Entry[]): boolean {
  const placed = entries.flatMap((entry) => {
    const written = placeIn(cellOf(entry).text);
    return written && written.place > 0 ? { ...written, night: entry.night } : [];
  });
  const player_count = new Set(entries.map(({ name }) => name)).size;
  const nights = [...Map.groupBy(placed, ({ night }) => night).values()];
  return (
    placed.some(({ is_marked }) => is_marked) &&
    isMostly(nights, (own) => own.some(({ place }) => place === 1)) &&
    placed.every(({ place, is_marked }) => is_marked || place <= player_count)
  );
}

/**
 * Points are shown by numbers that no places could be. Whole numbers from 1 upwards show nothing, since many clubs give
 * a point for each player outlasted, and nor does 2.5, which may be a tie.
 */
function showsPoints(entries: readonly Entry[]): boolean {
  const cells = entries.map(cellOf);
  const values = cells.flatMap((cell) => (isInBrackets(cell) ? [] : (numberIn(cell)?.values.point ?? [])));
  if (cells.some(({ text }) => placeIn(text)?.is_marked) || entries.some(isMoney) || values.some((value) => value < 0))
    return false;
  const has_podium = values.some((value) => value >= 1 && value <= LAST_PODIUM_PLACE);
  return !has_podium || isMostly(values, (value) => !Number.isInteger(value * 2));
}

/** Settles what the cells are, of those that have no heading to say it. */
function settleFigure(open: readonly Entry[], chosen: ResultsOptions['cells']): Settled<Figure> {
  const example = open.find(isMoney) ?? open[0];
  const named = example ? figureOfWorksheet(example.row.worksheet.name) : 'place';
  if (named || !example) return { value: named ?? 'place', questions: [] };
  const shown = showsPlaces(open) ? 'place' : showsPoints(open) ? 'points' : null;
  const value = chosen ? FIGURE_OF[chosen] : (shown ?? 'place');
  if (shown) return { value, questions: [] };
  const text = message('past_results.ask.cells', { where: whereIs(example.row), cell: cellOf(example).text });
  const answers = GRID_CELLS.filter((one) => one !== (isMoney(example) ? 'places' : 'prizes')).map((one) => ({
    value: one,
    label: message(`past_results.answer.${one}`),
  }));
  return { value, questions: [{ option: 'cells', text, answers, is_answered: chosen !== undefined }] };
}

/** Asks whether a player with such a cell was there. */
function askAttendance(option: 'zeros' | 'crosses', example: Entry | undefined, options: ResultsOptions): Question[] {
  if (!example) return [];
  const text = message('past_results.ask.attendance', {
    where: whereIs(example.row),
    player: example.name,
    cell: cellOf(example).text,
  });
  const answers = ATTENDANCE.map((value) => ({ value, label: message(`past_results.answer.${value}`) }));
  return [{ option, text, answers, is_answered: options[option] !== undefined }];
}

function settleGrid(entries: readonly Entry[], options: ResultsOptions): Settled<Entry[]> {
  const open = entries.filter(({ cells }) => cells[0]?.figure === null);
  const figure = settleFigure(open, options.cells);
  const figureOf = ({ cells }: Entry): Figure => cells[0]?.figure ?? figure.value;
  const nights_played = new Set(entries.filter((entry) => !isZero(entry)).map(({ night }) => night));
  const keyOf = ({ night, name }: Entry): string => [night.date, night.occurrence, name].join();
  const placed = new Set(entries.filter((entry) => figureOf(entry) === 'place' && !isZero(entry)).map(keyOf));
  // Where there are places, they say who played.
  const mayHavePlayed = (entry: Entry): boolean =>
    placed.size > 0
      ? placed.has(keyOf(entry))
      : nights_played.has(entry.night) && (figureOf(entry) === 'points' || options.cells === 'prizes');
  const kept = entries.filter((entry) => !isZero(entry) || mayHavePlayed(entry));
  const isCrossed = (entry: Entry): boolean => isCross(cellOf(entry).text);
  return {
    value: kept
      .filter(
        (entry) =>
          !(isZero(entry) && options.zeros === 'absent') && !(isCrossed(entry) && options.crosses === 'absent'),
      )
      .map((entry) => ({
        ...entry,
        cells: [{ figure: figureOf(entry), cell: isCrossed(entry) ? PLAYED : cellOf(entry) }],
      })),
    questions: [
      ...figure.questions,
      ...askAttendance('zeros', placed.size > 0 ? undefined : kept.find(isZero), options),
      ...askAttendance('crosses', kept.find(isCrossed), options),
    ],
  };
}

/** Gives each cell of a grid its figure, and drops those that stand for absence. Each worksheet is taken by itself. */
export function settleGrids(entries: readonly Entry[], options: ResultsOptions): Settled<Entry[]> {
  const of_grids = entries.filter(({ is_from_grid }) => is_from_grid);
  const grids = [...Map.groupBy(of_grids, ({ row }) => row.worksheet).values()].map((own) => settleGrid(own, options));
  const questions = grids.flatMap((grid) => grid.questions);
  return {
    value: [...entries.filter(({ is_from_grid }) => !is_from_grid), ...grids.flatMap(({ value }) => value)],
    questions: questions.filter((one, at) => questions.findIndex(({ option }) => option === one.option) === at),
  };
}
