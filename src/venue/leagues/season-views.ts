import { z } from 'zod';
import { notFound, type Refusal } from '../../rules/core/refusal.ts';
import { LeagueTable } from '../../rules/leagues/league-table.ts';
import { Season, SeasonAdjustment, SeasonRules } from '../../rules/leagues/season.ts';
import type { Disclosure } from '../../rules/players/disclosure.ts';
import { publicName, type NameStyle } from '../../rules/players/public-name.ts';
import { STATUSES } from '../../rules/tournament/tournament.ts';
import { PublicVenue } from '../../rules/views/tournament/public-view.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { VenueLedger } from '../../store/projections/venue-ledger.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { FinishedNights } from '../../store/results/finished-nights.ts';
import type { Players } from '../players/players.ts';
import type { Branding } from '../settings/branding.ts';
import type { LeagueTables } from './league-tables.ts';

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

interface SeasonViewsDeps {
  league_records: LeagueRecords;
  league_tables: LeagueTables;
  listings: Listings;
  ledger: VenueLedger;
  finished_nights: FinishedNights;
  players: Players;
  branding: Branding;
}

/** Gives a season as the staff see it, and as the public do. */
export class SeasonViews {
  constructor(private readonly deps: SeasonViewsDeps) {}

  staff(season: Season): SeasonView {
    const { league_records, league_tables, listings, ledger, players } = this.deps;
    const double_ids = league_records.markedIn(season.id, 'counts_double');
    const final_ids = league_records.markedIn(season.id, 'is_final');
    return {
      ...season,
      rules: { ...season.rules, guest_ids: players.presentIds(season.rules.guest_ids) },
      league_name: league_tables.leagueNameOf(season),
      table: league_tables.namedTable(season, 'full'),
      carrier_ids: this.#carriersIn(season),
      champions: this.#championsOf(season, 'full'),
      tournaments: listings
        .ofSeason(season.id)
        .map((one) => ({ ...one, counts_double: double_ids.includes(one.id), is_final: final_ids.includes(one.id) })),
      adjustments: league_records
        .adjustmentsOf(season.id)
        .map((one) => ({ ...one, name: players.nameOf(one.player_id) ?? '' })),
      reserve: ledger.reserveOf(season.id),
    };
  }

  public(key: string, { names, shows_membership }: Disclosure): PublicStandings | Refusal {
    const { league_records, league_tables, branding } = this.deps;
    const season = league_records.seasons().find(({ public_key }) => public_key === key);
    if (!season) return notFound('season');
    const { scoring, best_count, min_nights, members_only, drop_worst, points_bounty, finalists } = season.rules;
    const table = league_tables.namedTable(season, names);
    return {
      ...table,
      rows: members_only && !shows_membership ? table.rows.filter(({ is_guest }) => !is_guest) : table.rows,
      venue: branding.venue,
      league_name: league_tables.leagueNameOf(season),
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

  #championsOf(season: Season, style: NameStyle): string[] {
    const { finished_nights, players } = this.deps;
    const winners = finished_nights.finalOf(season.id)?.results.filter(({ place }) => place === 1) ?? [];
    return winners.map(({ player_id }) => publicName(players.find(player_id) ?? { name: '', nickname: null }, style));
  }

  /** Nobody carries a bounty in a season that has had its final, or has given way to the next. */
  #carriersIn({ id }: Season): string[] {
    const { league_records, league_tables, finished_nights } = this.deps;
    const is_over = league_records.latestSeasonBeside(id) !== id || finished_nights.finalOf(id) !== undefined;
    return is_over ? [] : (league_tables.nextBountyOf(id)?.player_ids ?? []);
  }
}
