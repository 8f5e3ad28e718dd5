import type { LeagueTable } from './league-table.ts';

const ROWS_SHOWN = 5;
const LEADERS_SHOWN = 3;

type RankedRow = LeagueTable['rows'][number] & { rank: number };

/**
 * Picks the rows of a table that are news after a night, in the table's order: the leaders, and then those who climbed
 * furthest. If few climbed, the next in the table fill the list.
 */
export function leadersAndMovers({ rows }: Pick<LeagueTable, 'rows'>): RankedRow[] {
  const ranked = rows.filter((row): row is RankedRow => row.rank !== null);
  const climbOf = ({ movement }: RankedRow): number => Math.max(0, movement ?? 0);
  const others = ranked.slice(LEADERS_SHOWN).sort((a, b) => climbOf(b) - climbOf(a));
  const shown = new Set([...ranked.slice(0, LEADERS_SHOWN), ...others].slice(0, ROWS_SHOWN));
  return ranked.filter((row) => shown.has(row));
}
