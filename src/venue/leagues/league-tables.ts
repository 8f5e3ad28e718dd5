import { carriersAfter } from '../../rules/leagues/bounty-carriers.ts';
import { leagueTable, type LeagueTable } from '../../rules/leagues/league-table.ts';
import type { PointsBounty } from '../../rules/leagues/points-bounty.ts';
import type { Season, SeasonAdjustment, SeasonRules } from '../../rules/leagues/season.ts';
import type { LeagueTournament } from '../../rules/leagues/standings.ts';
import { PAID_UNTIL_RANGE } from '../../rules/membership/membership.ts';
import { publicName, type NameStyle } from '../../rules/players/public-name.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { FinishedNights } from '../../store/results/finished-nights.ts';
import type { Memberships } from '../membership/memberships.ts';
import type { Players } from '../players/players.ts';
import type { NewResultsCache, ResultsCache } from '../core/results-cache.ts';

/** This says who played a night, and when it ended. */
interface Attendance {
  at_ms: number;
  results: readonly { player_id: string }[];
}

interface LeagueTablesDeps {
  league_records: LeagueRecords;
  finished_nights: FinishedNights;
  players: Players;
  memberships: Memberships;
  newCache: NewResultsCache;
}

/** Works out standings from the tournaments' recorded results, and caches them until a result or a record changes. */
export class LeagueTables {
  readonly #nights: ResultsCache<LeagueTournament[]>;
  readonly #tables: ResultsCache<LeagueTable>;

  constructor(private readonly deps: LeagueTablesDeps) {
    this.#nights = deps.newCache();
    this.#tables = deps.newCache();
  }

  nextBountyOf(season_id: string): PointsBounty | null {
    const { league_records, players } = this.deps;
    const season = league_records.seasons().find(({ id }) => id === season_id);
    const bounty = season?.rules.points_bounty;
    if (!season || !bounty) return null;
    const carrier_ids = carriersAfter(bounty.on, this.nightsOf(season_id), this.#tableOfIds(season).rows);
    const player_ids = carrier_ids.filter((id) => players.find(id)?.state !== 'erased');
    return player_ids.length > 0 ? { season_id, ...bounty, player_ids } : null;
  }

  /** Gives a season's finished nights, oldest first. All callers share the list, so none may change it. */
  nightsOf(season_id: string): readonly LeagueTournament[] {
    return this.#nights.get(season_id, () => this.deps.finished_nights.ofSeason(season_id));
  }

  /** Gives a season's present table, which all callers share. */
  namedTable(season: Season, style: NameStyle): LeagueTable {
    const nameOf = (id: string): string =>
      publicName(this.deps.players.find(id) ?? { name: '', nickname: null }, style);
    return this.#tables.get(`${style} ${season.id}`, () => {
      const table = this.#tableOfIds(season);
      const named = <Item extends { name: string }>(item: Item): Item => ({ ...item, name: nameOf(item.name) });
      return { ...table, rows: table.rows.map(named), chart: table.chart.map(named) };
    });
  }

  table(
    season: Season,
    tournaments = this.nightsOf(season.id),
    nameOf = (id: string) => this.deps.players.nameOf(id) ?? '',
  ): LeagueTable {
    const { adjustments, rules } = this.termsOf(season, tournaments);
    return leagueTable(tournaments, adjustments, rules, nameOf);
  }

  /** Gives a season's table as it stood after one of its nights, or null if that is not among them. */
  tableAfter(season: Season, night_id: string, nameOf: (player_id: string) => string): LeagueTable | null {
    const all_nights = this.nightsOf(season.id);
    const nights = all_nights.slice(0, all_nights.findIndex(({ tournament_id }) => tournament_id === night_id) + 1);
    if (nights.length === 0) return null;
    const { adjustments, rules } = this.termsOf(season, nights);
    const next_night_ms = all_nights[nights.length]?.at_ms ?? Infinity;
    return leagueTable(
      nights,
      adjustments.filter(({ at_ms }) => at_ms < next_night_ms),
      rules,
      nameOf,
    );
  }

  /**
   * Gives all that the standings need besides the nights, with each player under their present id. A player who was
   * never given a name counts as a guest too.
   */
  termsOf(season: Season, tournaments: readonly Attendance[]): { adjustments: SeasonAdjustment[]; rules: SeasonRules } {
    const { players } = this.deps;
    const guest_ids = [...players.presentIds(season.rules.guest_ids), ...players.unnamedIds()];
    const adjustments = this.deps.league_records
      .adjustmentsOf(season.id)
      .map((one) => ({ ...one, player_id: players.find(one.player_id)?.id ?? one.player_id }));
    if (season.rules.members_only) {
      const player_ids = new Set(adjustments.map(({ player_id }) => player_id));
      for (const { results } of tournaments) for (const { player_id } of results) player_ids.add(player_id);
      guest_ids.push(...this.#nonMembersAmong([...player_ids], season, tournaments));
    }
    return { adjustments, rules: { ...season.rules, guest_ids } };
  }

  /** Gives the present table with each player's id for a name, so that every style of name and the bounty share the scoring. */
  #tableOfIds(season: Season): LeagueTable {
    return this.#tables.get(season.id, () => this.table(season, undefined, (id) => id));
  }

  /**
   * A member is ranked if they were one on the day of the season's latest night, or have joined since, up to the day on
   * which the league's next season began. So paying dues shows at once, and a lapse never changes a season that is over.
   */
  #nonMembersAmong(player_ids: string[], season: Season, tournaments: readonly Attendance[]): string[] {
    const { league_records, memberships } = this.deps;
    const newest_first = league_records.seasons().filter(({ league_id }) => league_id === season.league_id);
    const next = newest_first[newest_first.findIndex(({ id }) => id === season.id) - 1];
    const latest_ms = tournaments.at(-1)?.at_ms ?? season.began_at_ms;
    const to = next ? memberships.dayOf(Math.max(latest_ms, next.began_at_ms)) : PAID_UNTIL_RANGE.to;
    return memberships.nonMembersAmong(player_ids, { from: memberships.dayOf(latest_ms), to });
  }

  leagueNameOf({ league_id }: Season): string {
    return this.deps.league_records.leagues().find(({ id }) => id === league_id)?.name ?? '';
  }
}
