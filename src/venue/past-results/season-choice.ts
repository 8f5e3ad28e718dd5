import { message } from '../../rules/core/message.ts';
import { nameKey } from '../../rules/core/name-matching.ts';
import { accepted, invalid, notFound, type Refusal } from '../../rules/core/refusal.ts';
import { SeasonRules } from '../../rules/leagues/season.ts';
import type { ResultsOptions } from '../../rules/past-results/options.ts';
import type { ResultsPreview } from '../../rules/past-results/reports.ts';
import type { Leagues } from '../leagues/leagues.ts';

export type ChosenSeason = NonNullable<ResultsPreview['season']>;

function named<Row extends { name: string }>(rows: readonly Row[], name: string): Row | undefined {
  return rows.find((row) => nameKey(row.name) === nameKey(name));
}

/** Finds the season that the options name, or else the one with `usual_id`. It writes nothing. */
export function chosenSeason(
  leagues: Leagues,
  { season_id, league, season }: ResultsOptions,
  usual_id: string | null,
): ChosenSeason | null | Refusal {
  const all = leagues.all();
  if (league === undefined && season === undefined) {
    const id = season_id ?? usual_id;
    const found = all.flatMap(({ name: league_name, seasons }) =>
      seasons.filter((one) => one.id === id).map(({ name }) => ({ id, league_name, name })),
    );
    return found[0] ?? (season_id === undefined ? null : notFound('season'));
  }
  if (league === undefined || season === undefined || season_id !== undefined)
    return invalid('season', message('invalid.league_and_season'));
  const own_league = named(all, league);
  const own_season = named(own_league?.seasons ?? [], season);
  return { id: own_season?.id ?? null, league_name: own_league?.name ?? league, name: own_season?.name ?? season };
}

/**
 * Adds a season, and its league if that is new, and gives its id. It begins with its first night, so an old season never
 * becomes the one that new tournaments join. Its rules are the defaults, since today's need not have held then.
 * It must run within a transaction.
 */
export function addSeason(
  leagues: Leagues,
  { league_name, name }: ChosenSeason,
  began_at_ms: number,
  new_id: string,
): string {
  const { id, name: own_name } = named(leagues.all(), league_name) ?? { id: new_id, name: league_name };
  return accepted(leagues.beginSeason({ id, name: own_name }, { name, rules: SeasonRules.parse({}) }, began_at_ms)).id;
}
