import { z } from 'zod';
import { notFound, type Refusal } from '../../rules/core/refusal.ts';
import { carriersAfter } from '../../rules/leagues/bounty-carriers.ts';
import { LeagueTable, leagueTable } from '../../rules/leagues/league-table.ts';
import type { PointsBounty } from '../../rules/leagues/points-bounty.ts';
import { Season, SeasonAdjustment, SeasonRules } from '../../rules/leagues/season.ts';
import type { LeagueTournament } from '../../rules/leagues/standings.ts';
import { PAID_UNTIL_RANGE } from '../../rules/membership/membership.ts';
import type { Disclosure } from '../../rules/players/disclosure.ts';
import { publicName, type NameStyle } from '../../rules/players/public-name.ts';
import { STATUSES } from '../../rules/tournament/tournament.ts';
import { PublicVenue } from '../../rules/views/tournament/public-view.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { VenueLedger } from '../../store/projections/venue-ledger.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { FinishedNights } from '../../store/results/finished-nights.ts';
import type { Memberships } from '../membership/memberships.ts';
import type { Players } from '../players/players.ts';
import type { Branding } from '../settings/branding.ts';
import type { NewResultsCache, ResultsCache } from '../statistics/results-cache.ts';

const CarrierIds = z.array(z.string()).describe('Those who would carry the points bounty on a night that started now');
const Champions = z
  .array(z.string())
  .describe("The names of those who won the season's final, once it has been played");

export const SeasonView = Season.extend({
  league_name: z.string(),
  table: LeagueTable,
  carrier_ids: CarrierIds,
  champions: Champions,
  tournaments: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      status: z.enum(STATUSES),
      at_ms: z.int(),
      field_size: z.int(),
      counts_double: z.boolean(),
      is_final: z.boolean(),
    }),
  ),
  adjustments: z.array(SeasonAdjustment.extend({ name: z.string() })),
  reserve: z.array(z.object({ currency: z.string(), held: z.int(), paid: z.int() })),
});
export type SeasonView = z.infer<typeof SeasonView>;

export const PublicStandings = LeagueTable.extend({
  venue: PublicVenue,
  league_name: z.string(),
  name: z.string(),
  rules: SeasonRules.pick({
    scoring: true,
    best_count: true,
    min_nights: true,
    members_only: true,
    drop_worst: true,
    points_bounty: true,
    finalists: true,
  }),
  carrier_ids: CarrierIds,
  champions: Champions,
});
export type PublicStandings = z.infer<typeof PublicStandings>;

/** This says who played a night, and when it ended. */
interface Attendance {
  at_ms: number;
  results: readonly { player_id: string }[];
}

interface LeagueTablesDeps {
  league_records: LeagueRecords;
  listings: Listings;
  ledger: VenueLedger;
  finished_nights: FinishedNights;
  players: Players;
  memberships: Memberships;
  branding: Branding;
  newCache: NewResultsCache;
}

/** Works out standings from the tournaments' recorded results, and caches them until a result or a record changes. */
export class LeagueTables {
  readonly #nights: ResultsCache<LeagueTournament[]>;
  readonly #tables: ResultsCache<LeagueTable>;
  readonly #bounties: ResultsCache<PointsBounty | null>;

  constructor(private readonly deps: LeagueTablesDeps) {
    this.#nights = deps.newCache();
    this.#tables = deps.newCache();
    this.#bounties = deps.newCache();
  }

  staff(season: Season): SeasonView {
    const { league_records, listings, ledger, players } = this.deps;
    const double_ids = league_records.markedIn(season.id, 'counts_double');
    const final_ids = league_records.markedIn(season.id, 'is_final');
    return {
      ...season,
      rules: { ...season.rules, guest_ids: players.presentIds(season.rules.guest_ids) },
      league_name: this.leagueNameOf(season),
      table: this.namedTable(season, 'full'),
      carrier_ids: this.#carriersIn(season),
      champions: this.#championsOf(season, 'full'),
      tournaments: listings
        .ofSeason(season.id)
        .map((one) => ({ ...one, counts_double: double_ids.includes(one.id), is_final: final_ids.includes(one.id) })),
      adjustments: league_records
        .adjustmentsOf(season.id)
        .map((one) => ({ ...one, name: this.#fullName(one.player_id) })),
      reserve: ledger.reserveOf(season.id),
    };
  }

  public(key: string, { names, shows_membership }: Disclosure): PublicStandings | Refusal {
    const { league_records, branding } = this.deps;
    const season = league_records.seasons().find(({ public_key }) => public_key === key);
    if (!season) return notFound('season');
    const { scoring, best_count, min_nights, members_only, drop_worst, points_bounty, finalists } = season.rules;
    const table = this.namedTable(season, names);
    return {
      ...table,
      rows: members_only && !shows_membership ? table.rows.filter(({ is_guest }) => !is_guest) : table.rows,
      venue: branding.venue,
      league_name: this.leagueNameOf(season),
      name: season.name,
      rules: {
        scoring,
        best_count,
        min_nights,
        ...(shows_membership && { members_only }),
        drop_worst,
        points_bounty,
        finalists,
      },
      carrier_ids: this.#carriersIn(season),
      champions: this.#championsOf(season, names),
    };
  }

  nextBountyOf(season_id: string): PointsBounty | null {
    const season = this.deps.league_records.seasons().find(({ id }) => id === season_id);
    return season ? this.#bountyOf(season) : null;
  }

  /** Gives a season's finished nights, oldest first. All callers share the list, so none may change it. */
  nightsOf(season_id: string): readonly LeagueTournament[] {
    return this.#nights.get(season_id, () => this.deps.finished_nights.ofSeason(season_id));
  }

  /** Gives a season's present table, which all callers share. */
  namedTable(season: Season, style: NameStyle): LeagueTable {
    const nameOf = (id: string): string =>
      publicName(this.deps.players.find(id) ?? { name: '', nickname: null }, style);
    return this.#tables.get(`${style} ${season.id}`, () => this.table(season, undefined, nameOf));
  }

  table(
    season: Season,
    tournaments = this.nightsOf(season.id),
    nameOf = (id: string) => this.#fullName(id),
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

  #championsOf(season: Season, style: NameStyle): string[] {
    const { finished_nights, players } = this.deps;
    const winners = finished_nights.finalOf(season.id)?.results.filter(({ place }) => place === 1) ?? [];
    return winners.map(({ player_id }) => publicName(players.find(player_id) ?? { name: '', nickname: null }, style));
  }

  /** Nobody carries a bounty in a season that has given way to the next. */
  #carriersIn(season: Season): string[] {
    const is_latest = this.deps.league_records.latestSeasonBeside(season.id) === season.id;
    return (is_latest && this.#bountyOf(season)?.player_ids) || [];
  }

  #bountyOf(season: Season): PointsBounty | null {
    const { points_bounty } = season.rules;
    if (!points_bounty) return null;
    return this.#bounties.get(season.id, () => {
      const tournaments = this.nightsOf(season.id);
      const { adjustments, rules } = this.termsOf(season, tournaments);
      const player_ids = carriersAfter(points_bounty.on, tournaments, adjustments, rules).filter(
        (id) => this.deps.players.find(id)?.state !== 'erased',
      );
      return player_ids.length > 0 ? { season_id: season.id, ...points_bounty, player_ids } : null;
    });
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

  #fullName(player_id: string): string {
    return this.deps.players.nameOf(player_id) ?? '';
  }

  leagueNameOf({ league_id }: Season): string {
    return this.deps.league_records.leagues().find(({ id }) => id === league_id)?.name ?? '';
  }
}
