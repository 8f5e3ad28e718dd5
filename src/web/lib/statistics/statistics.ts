import type { ReplyTo } from '#lib/api/send.ts';
import { t } from '#lib/text/club.ts';

export type PlayerStatistics = ReplyTo<'GET /players/{id}/statistics'>;
export type ClubRecord = ReplyTo<'GET /records'>['items'][number];

/** A period is written as the query that asks for it, and all time as an empty one. */
export function queryOf(period: string): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(period));
}

/** Lists the periods that a player can choose from. A season or a year is left out while it is the same as all time. */
export function periodsOf({ seasons, years, all_nights }: PlayerStatistics): [period: string, label: string][] {
  return [
    ['', t('statistics.all_time')],
    ...seasons
      .filter(({ nights }) => nights < all_nights)
      .map(({ id, name, league_name }): [string, string] => [`season_id=${id}`, `${league_name} · ${name}`]),
    ...(years.length > 1 ? years : []).map((year): [string, string] => [`year=${year}`, String(year)]),
  ];
}

/** Says which figures leave out nights that came from a spreadsheet, or gives an empty text if none do. */
export function describeLeftOut({ nights_without }: PlayerStatistics): string {
  const figures = (['place', 'prize', 'knockouts', 'money'] as const).filter((figure) => nights_without[figure] > 0);
  return [...new Set(figures.map((figure) => nights_without[figure]))]
    .map((nights) => {
      const lacking = figures.filter((figure) => nights_without[figure] === nights);
      return t('statistics.left_out', { nights, figures: lacking.map((figure) => t(`statistics.figure.${figure}`)) });
    })
    .join(' ');
}
