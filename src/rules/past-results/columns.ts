export const RESULT_COLUMNS = [
  'date',
  'tournament',
  'name',
  'first_name',
  'last_name',
  'place',
  'points',
  'prize',
  'bounty_won',
  'knockouts',
  'paid',
  'field_size',
  'currency',
  'night',
  'player',
  'finisher',
  'skip',
] as const;

/**
 * Three meanings say what a column's heading is. A `night` is headed by its date, a `player` by their name, and a
 * `finisher` by a place, with the names of those who took it below.
 */
export type ResultColumn = (typeof RESULT_COLUMNS)[number];

/** Several columns can have one of these meanings. Those that are `paid` are added up. */
export const SHARED_RESULT_COLUMNS: readonly ResultColumn[] = ['paid', 'night', 'player', 'finisher', 'skip'];

export const FIGURES = ['place', 'points', 'prize', 'bounty_won', 'knockouts', 'paid'] as const;
export type Figure = (typeof FIGURES)[number];

export type Shape = 'list' | 'nights_across' | 'players_across' | 'places_across';

export function isFigure(column: ResultColumn | undefined): column is Figure {
  return FIGURES.some((figure) => figure === column);
}

export function isNamePart(column: ResultColumn | undefined): boolean {
  return column === 'name' || column === 'first_name' || column === 'last_name';
}

/** Says how a table with these columns holds its results, or gives null if it holds none. */
export function shapeOf(columns: readonly ResultColumn[]): Shape | null {
  const has_name = columns.some(isNamePart);
  if (has_name && columns.includes('night')) return 'nights_across';
  if (columns.includes('date') && columns.includes('player')) return 'players_across';
  if (columns.includes('date') && columns.includes('finisher')) return 'places_across';
  return has_name && columns.some(isFigure) ? 'list' : null;
}
