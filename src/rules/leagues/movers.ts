import type { LeagueTable } from './league-table.ts';

const ROWS_SHOWN = 5;
/** A climb of one place is no news. */
const LEAST_CLIMB = 2;

type RankedRow = LeagueTable['rows'][number] & { rank: number };

/** Picks the rows that are news after a night: the top of the table, whose last row gives way to the biggest climb if that ended lower. */
export function leadersAndClimber({ rows }: Pick<LeagueTable, 'rows'>): (RankedRow & { is_climber: boolean })[] {
  const ranked = rows.filter((row): row is RankedRow => row.rank !== null);
  const climbOf = ({ movement }: RankedRow): number => movement ?? 0;
  const [climber] = ranked.filter((row) => climbOf(row) >= LEAST_CLIMB).sort((a, b) => climbOf(b) - climbOf(a));
  const leaders = ranked.slice(0, ROWS_SHOWN).map((row) => ({ ...row, is_climber: false }));
  if (!climber || ranked.indexOf(climber) < ROWS_SHOWN) return leaders;
  return [...leaders.slice(0, -1), { ...climber, is_climber: true }];
}
