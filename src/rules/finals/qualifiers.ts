import type { LeagueTable } from '../leagues/league-table.ts';
import { toPoints } from '../leagues/points.ts';
import { MAX_FINALISTS } from '../leagues/scoring.ts';
import type { Qualifier } from './final.ts';

/** A final remembers this many ranked players, which leaves room for most of the largest field to decline. */
const MAX_QUALIFIERS = 2 * MAX_FINALISTS;

/** Lists the ranked players, each with the figure that the table goes by. */
export function qualifiersIn({ rows, goes_by_points }: LeagueTable): Qualifier[] {
  return rows
    .slice(0, MAX_QUALIFIERS)
    .flatMap(({ player_id, rank, score, points, adjustment }) =>
      rank === null ? [] : [{ player_id, rank, points: goes_by_points ? toPoints(points + adjustment) : score }],
    );
}
