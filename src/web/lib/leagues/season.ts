import { resolve } from '$app/paths';
import type { ResolvedPathname } from '$app/types';
import type { ReplyTo } from '#lib/api/send.ts';
import { t } from '#lib/text/public.ts';
import type { LeagueTable } from '#rules/leagues/league-table.ts';
import type { Scoring } from '#rules/leagues/scoring.ts';

export type SeasonView = ReplyTo<'GET /seasons/{id}'>;
export type StandingsRow = LeagueTable['rows'][number];

export function describeScoring({
  scoring,
  best_count,
  min_nights,
  members_only,
}: {
  scoring: Scoring;
  best_count: number;
  min_nights: number;
  members_only?: boolean;
}): string {
  const method =
    scoring === 'best' ? t('standings.best_nights_count', { best_count }) : t(`standings.scored_by.${scoring}`);
  return [
    method,
    min_nights > 1 && t('standings.nights_to_rank', { min_nights }),
    members_only && t('standings.members_only'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Makes a formatter that gives scores as many decimals as the table needs, and the same number in every row. */
export function scoreFormatter(rows: readonly StandingsRow[], locale: string): (score: number) => string {
  const decimals = Math.max(0, ...rows.map(({ score }) => String(score).split('.')[1]?.length ?? 0));
  const numbers = new Intl.NumberFormat(locale, { minimumFractionDigits: decimals });
  return (score) => numbers.format(score);
}

export function pageOfSeason(id: string): ResolvedPathname {
  return resolve('/(staff)/(venue)/seasons/[id]', { id });
}
