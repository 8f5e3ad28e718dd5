import { resolve } from '$app/paths';
import type { ResolvedPathname } from '$app/types';
import type { ReplyTo } from '#lib/api/send.ts';
import { t } from '#lib/text/tv.ts';
import type { LeagueTable } from '#rules/leagues/league-table.ts';
import type { PublicStandings } from './public-standings.svelte.ts';

export type SeasonView = ReplyTo<'GET /seasons/{id}'>;
export type StandingsRow = LeagueTable['rows'][number];

export function describeScoring(rules: PublicStandings['rules']): string {
  const { scoring, best_count, min_nights, members_only, drop_worst } = rules;
  const method =
    scoring === 'best' ? t('standings.best_nights_count', { best_count }) : t(`standings.scored_by.${scoring}`);
  return [
    // Where nights are dropped, it is not true that every night counts.
    (scoring !== 'sum' || drop_worst === 0) && method,
    drop_worst > 0 && t('standings.worst_dropped', { drop_worst }),
    min_nights > 1 && t('standings.nights_to_rank', { min_nights }),
    members_only && t('standings.members_only'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Gives a table's rows with the figure that it goes by as their score. */
export function rowsAsShown(table: Pick<LeagueTable, 'rows'>): StandingsRow[] {
  return table.rows.map((row) => ({ ...row, score: row.figure }));
}

/** Finds the last row that qualifies for the final, if any row comes after it. A tie may put more above the line than there are places. */
export function cutIn(
  rows: readonly Pick<StandingsRow, 'player_id' | 'rank'>[],
  finalists: number | null,
): { player_id: string; is_tied: boolean } | null {
  const above = rows.filter(({ rank }) => rank !== null && rank <= (finalists ?? 0));
  const last = above[above.length - 1];
  const is_tied = above.length > (finalists ?? 0);
  return last && (is_tied || above.length < rows.length) ? { player_id: last.player_id, is_tied } : null;
}

export function pageOfSeason(id: string): ResolvedPathname {
  return resolve('/(staff)/(venue)/seasons/[id]', { id });
}
