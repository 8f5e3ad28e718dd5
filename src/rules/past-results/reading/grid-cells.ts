import { message } from '../../core/message.ts';
import { numberIn, type Cell } from '../cells/written-numbers.ts';
import { placeIn } from '../cells/written-places.ts';
import { GRID_CELLS, GRID_ZEROS, type ResultsOptions } from '../options.ts';
import type { Figure } from '../columns.ts';
import type { Entry } from './entry.ts';
import { figureNamedBy } from './headings.ts';
import type { Question, Settled } from './questions.ts';
import { whereIs } from './row-notes.ts';

const LAST_PODIUM_PLACE = 3;

function isZero({ cells }: Entry): boolean {
  return cells.every(({ cell }) => numberIn(cell)?.values.point === 0);
}

/**
 * Says what a grid's cells must be, if they show it. Whole numbers from 1 upwards don't, since many clubs give a point
 * for each player outlasted.
 */
function figureShownBy(cells: readonly Cell[]): Figure | null {
  const places = cells.map(({ text }) => placeIn(text));
  if (places.some((place) => place?.is_marked)) return 'place';
  const has_fraction = cells.some((cell, index) => !places[index] && numberIn(cell));
  const has_podium = places.some((one) => one && one.place > 0 && one.place <= LAST_PODIUM_PLACE);
  return has_fraction || !has_podium ? 'points' : null;
}

/** A grid that leaves out those who stayed away means something else by a zero. */
function hasGaps(entries: readonly Entry[]): boolean {
  const countOf = (keyOf: (entry: Entry) => unknown): number => new Set(entries.map(keyOf)).size;
  return entries.length < countOf(({ night }) => night) * countOf(({ name }) => name);
}

function settleOne(entries: readonly Entry[], options: ResultsOptions, questions: Question[]): Entry[] {
  const open = entries.filter(({ cells }) => cells[0]?.figure === null);
  const [example] = open;
  const shown =
    example &&
    (figureNamedBy(example.row.worksheet.name) ??
      figureShownBy(open.flatMap(({ cells }) => cells.map(({ cell }) => cell))));
  if (example && !shown)
    questions.push({
      option: 'cells',
      text: message('past_results.ask.cells', { where: whereIs(example.row), cell: example.cells[0]?.cell.text ?? '' }),
      answers: GRID_CELLS.map((value) => ({ value, label: message(`past_results.answer.${value}`) })),
      is_answered: options.cells !== undefined,
    });
  const chosen = options.cells === 'points' ? 'points' : 'place';
  // With one grid the option may overrule what the cells suggest. A worksheet that is named for its figure keeps it.
  const figure = options.cells && example && !figureNamedBy(example.row.worksheet.name) ? chosen : (shown ?? chosen);
  const nights_played = new Set(entries.filter((entry) => !isZero(entry)).map(({ night }) => night));
  const known = entries
    .filter(({ night }) => nights_played.has(night))
    .map((entry) => ({ ...entry, cells: entry.cells.map((one) => ({ ...one, figure: one.figure ?? figure })) }));

  const scores = known.filter(({ cells }) => cells[0]?.figure === 'points');
  const zero = hasGaps(scores) ? undefined : scores.find(isZero);
  if (zero)
    questions.push({
      option: 'zeros',
      text: message('past_results.ask.zeros', { where: whereIs(zero.row), player: zero.name }),
      answers: GRID_ZEROS.map((value) => ({ value, label: message(`past_results.answer.${value}`) })),
      is_answered: options.zeros !== undefined,
    });
  return known.filter((entry) => !isZero(entry) || (entry.cells[0]?.figure === 'points' && options.zeros !== 'absent'));
}

/** Gives each cell of a grid its figure, and drops the zeros that stand for absence. Each worksheet is taken by itself. */
export function settleGrids(entries: readonly Entry[], options: ResultsOptions): Settled<Entry[]> {
  const questions: Question[] = [];
  const value = [...Map.groupBy(entries, ({ row }) => row.worksheet).values()].flatMap((own) => [
    ...own.filter(({ is_from_grid }) => !is_from_grid),
    ...settleOne(
      own.filter(({ is_from_grid }) => is_from_grid),
      options,
      questions,
    ),
  ]);
  return {
    value,
    questions: questions.filter((one, at) => questions.findIndex(({ option }) => option === one.option) === at),
  };
}
