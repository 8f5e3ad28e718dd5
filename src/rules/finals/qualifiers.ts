import type { LeagueTable } from '../leagues/league-table.ts';
import { MAX_FINALISTS } from '../leagues/scoring.ts';
import type { Qualifier } from './final.ts';

/** A final remembers this many ranked players, which leaves room for most of the largest field to decline. */
const MAX_QUALIFIERS = 2 * MAX_FINALISTS;

/** Lists the ranked players, each with the figure that the table goes by. */
export function qualifiersIn({ rows }: LeagueTable): Qualifier[] {
  return rows
    .slice(0, MAX_QUALIFIERS)
    .flatMap(({ player_id, rank, figure }) => (rank === null ? [] : [{ player_id, rank, points: figure }]));
}
