import { z } from 'zod';
import { publicName, type NameStyle } from '../../rules/players/public-name.ts';
import { playerFigures, PlayerFigures, type OwnNight } from '../../rules/statistics/player-statistics.ts';
import { clubRecords, type ClubRecord } from '../../rules/statistics/records.ts';
import { nightsByYear } from '../../rules/statistics/years.ts';
import type { Knockouts } from '../../store/projections/knockouts.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { FinishedNights } from '../../store/results/finished-nights.ts';
import type { LeagueTables } from '../leagues/league-tables.ts';
import type { Players } from '../players/players.ts';
import type { Settings } from '../settings/settings.ts';
import type { ResultsCache } from '../core/results-cache.ts';

export const PlayerStatistics = PlayerFigures.extend({
  all_nights: z.int().describe('In any season or year'),
  seasons: z
    .array(z.object({ id: z.string(), name: z.string(), league_name: z.string(), nights: z.int() }))
    .describe('Those that the player has played in, the latest first'),
  years: z.array(z.int()).describe('Likewise'),
  standing: z
    .object({ league_name: z.string(), name: z.string(), rank: z.int() })
    .nullable()
    .describe('In the season of their last league night of the period, if it ranks them'),
});
export type PlayerStatistics = z.infer<typeof PlayerStatistics>;
type PlayedSeason = PlayerStatistics['seasons'][number];

/** With neither part, the period is all time. */
export interface Period {
  season_id?: string;
  year?: number;
}

interface StatisticsDeps {
  finished_nights: FinishedNights;
  knockouts: Knockouts;
  league_records: LeagueRecords;
  league_tables: LeagueTables;
  players: Players;
  settings: Settings;
  cache: ResultsCache<ClubRecord[]>;
}

function withoutId(rival: PlayerFigures['nemesis']): PlayerFigures['nemesis'] {
  return rival && { name: rival.name, knockouts: rival.knockouts };
}

/** Works out players' statistics and the club's records from recorded results, so a correction or a merge shows at once. */
export class Statistics {
  constructor(private readonly deps: StatisticsDeps) {}

  /** These figures have the player's money in them, so they are for the staff and that player alone. */
  ofPlayer(player_id: string, { season_id, year }: Period, style: NameStyle): PlayerStatistics {
    const { finished_nights, knockouts, players, settings } = this.deps;
    const ids = players.idsOf(player_id);
    const all = finished_nights.ofPlayer(ids);
    const by_year = nightsByYear(all, settings.business_day);
    const nights = (year === undefined ? all : (by_year.get(year) ?? [])).filter(
      (night) => season_id === undefined || night.season_id === season_id,
    );
    const figures = playerFigures(nights, {
      hitmen: knockouts.hitmenOf(ids),
      victims: knockouts.victimsOf(ids),
      nameOf: (id) => this.#nameOf(id, style),
    });
    const seasons = this.#seasonsOf(all);
    const last_season_id = nights.findLast((night) => night.season_id)?.season_id;
    const standing = this.#standingIn(
      seasons.find(({ id }) => id === last_season_id),
      ids,
      style,
    );
    return { ...figures, all_nights: all.length, seasons, standing, years: [...by_year.keys()].reverse() };
  }

  /** Gives the same figures for the player's own link, which must not tell them who a shortened name is. */
  ofOwner(player_id: string, period: Period, style: NameStyle): PlayerStatistics {
    const { nemesis, favourite_victim, ...figures } = this.ofPlayer(player_id, period, style);
    return { ...figures, nemesis: withoutId(nemesis), favourite_victim: withoutId(favourite_victim) };
  }

  /** Gives the records for the staff, which count every night. */
  records(): ClubRecord[] {
    const { cache, finished_nights } = this.deps;
    return cache.get('staff', () => clubRecords(finished_nights.all(), (id) => this.#nameOf(id, 'full')));
  }

  /** Gives the records for the club's page, which leave out the nights that are kept off it. */
  publicRecords(style: NameStyle): ClubRecord[] {
    const { cache, finished_nights } = this.deps;
    const records = cache.get(style, () => clubRecords(finished_nights.allPublic(), (id) => this.#nameOf(id, style)));
    return records.map((record) => ({ ...record, player_ids: undefined }));
  }

  #standingIn(
    played: PlayedSeason | undefined,
    ids: readonly string[],
    style: NameStyle,
  ): PlayerStatistics['standing'] {
    const { league_records, league_tables } = this.deps;
    const season = league_records.seasons().find(({ id }) => id === played?.id);
    const rank =
      season && league_tables.namedTable(season, style).rows.find((row) => ids.includes(row.player_id))?.rank;
    return played && rank ? { league_name: played.league_name, name: played.name, rank } : null;
  }

  #seasonsOf(nights: readonly OwnNight[]): PlayedSeason[] {
    const { league_records } = this.deps;
    const by_season = Map.groupBy(nights, ({ season_id }) => season_id);
    const league_names = new Map(league_records.leagues().map(({ id, name }) => [id, name]));
    return league_records
      .seasons()
      .filter(({ id }) => by_season.has(id))
      .map(({ id, name, league_id }) => ({
        id,
        name,
        league_name: league_names.get(league_id) ?? '',
        nights: by_season.get(id)?.length ?? 0,
      }));
  }

  #nameOf(player_id: string, style: NameStyle): string | null {
    const player = this.deps.players.find(player_id);
    return player && player.state !== 'erased' ? publicName(player, style) : null;
  }
}
