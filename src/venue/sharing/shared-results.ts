import { z } from 'zod';
import { requireOpenToPlayers } from '../../rules/commands/sign-ups/sign-up-guards.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { leagueTable } from '../../rules/leagues/league-table.ts';
import { leadersAndMovers } from '../../rules/leagues/movers.ts';
import { toPoints } from '../../rules/leagues/points.ts';
import { PastFigures, pastResultsOf } from '../../rules/past-results/past-night.ts';
import { dateOf } from '../../rules/tournament/plan.ts';
import { statusOf, type Tournament } from '../../rules/tournament/tournament.ts';
import { PublicVenue } from '../../rules/views/tournament/public-view.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { ClubLink } from '../club-page/club-link.ts';
import type { Time } from '../core/system-services.ts';
import type { LeagueTables } from '../leagues/league-tables.ts';
import type { PublicViews } from '../public/public-views.ts';
import type { Branding } from '../settings/branding.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

/** This is a full final table. */
const FINISHERS_SHOWN = 10;

export const SharedResults = z
  .object({
    venue: PublicVenue,
    name: z.string(),
    date_ms: z.int(),
    currency: z.string(),
    field_size: z.int().nullable().describe('Null if a spreadsheet did not give it'),
    prize_pool: z.int().nullable().describe('Null, like every amount here, unless the club shows prizes'),
    has_deal: z.boolean(),
    finishers: z.array(PastFigures.omit({ paid: true }).extend({ name: z.string() })).describe('The best first'),
    league: z
      .object({
        name: z.string(),
        nights: z.int(),
        rows: z.array(z.object({ rank: z.int(), name: z.string(), score: z.number(), movement: z.int().nullable() })),
      })
      .nullable()
      .describe('The leaders and those who climbed furthest, as the season stood after this night'),
    next_game: z
      .object({
        name: z.string(),
        starts_at_ms: z.int(),
        sign_up_link: z.string().nullable().describe('If its sign-ups are open, and there is a public address'),
      })
      .nullable(),
  })
  .meta({ id: 'SharedResults' });
export type SharedResults = z.infer<typeof SharedResults>;

type NameOf = (player_id: string) => string;

interface ResultSharerDeps {
  league_records: LeagueRecords;
  league_tables: LeagueTables;
  calendar: Calendar;
  tournaments: Tournaments;
  public_views: PublicViews;
  branding: Branding;
  link: ClubLink;
  time: Time;
}

/** Gathers what a club posts after a night. It leaves the venue, so it holds only what the club lets the public see. */
export class ResultSharer {
  constructor(private readonly deps: ResultSharerDeps) {}

  of(tournament: Tournament, public_url: string | null): SharedResults | Refusal {
    if (statusOf(tournament) !== 'completed') return refuse('nothing_to_share');
    const { branding, public_views, link } = this.deps;
    const { name, currency, results, past_night, field, deals } = tournament;
    // A club with no public address, and no style of its own for the internet, shares the names that its room sees.
    const is_chosen = public_url !== null || branding.current.guest_names !== null;
    const lookups = public_views.lookups(tournament, branding.nameStyleFor(is_chosen ? 'guest' : 'room'));
    const nameOf: NameOf = (id) => lookups.playerName(id) ?? '';
    const { shows_prizes } = link.settings;
    const ifShown = (amount: number | null | undefined): number | null => (shows_prizes ? (amount ?? null) : null);
    const standings = pastResultsOf(tournament) ?? results?.standings ?? [];
    return {
      venue: branding.venue,
      name,
      date_ms: dateOf(tournament),
      currency,
      field_size: past_night ? past_night.field_size : field.player_ids.size,
      prize_pool: past_night ? null : ifShown(results?.pool.prize_pool),
      has_deal: deals.confirmed.length > 0,
      finishers: standings
        .slice(0, FINISHERS_SHOWN)
        .map(({ player_id, place, prize, bounty_won, knockouts, points }) => ({
          name: nameOf(player_id),
          place,
          prize: ifShown(prize),
          bounty_won: ifShown(bounty_won),
          knockouts,
          points,
        })),
      league: this.#leagueAfter(tournament, nameOf),
      next_game: this.#nextGame(public_url),
    };
  }

  #leagueAfter({ id, config }: Tournament, nameOf: NameOf): SharedResults['league'] {
    const { league_records, league_tables } = this.deps;
    const season = league_records.seasons().find((one) => one.id === config.season_id);
    if (!season) return null;
    const all_nights = league_tables.nightsOf(season.id);
    const nights = all_nights.slice(0, all_nights.findIndex(({ tournament_id }) => tournament_id === id) + 1);
    if (nights.length === 0) return null;
    const { adjustments, rules } = league_tables.termsOf(season, nights);
    const next_night_ms = all_nights[nights.length]?.at_ms ?? Infinity;
    const so_far = adjustments.filter(({ at_ms }) => at_ms < next_night_ms);
    const table = leagueTable(nights, so_far, rules, nameOf);
    const rows = leadersAndMovers(table).map(({ rank, name, movement, score, points, adjustment }) => ({
      rank,
      name,
      movement,
      score: table.goes_by_points ? toPoints(points + adjustment) : score,
    }));
    const name = league_records.leagues().find((league) => league.id === season.league_id)?.name ?? season.name;
    return rows.length > 0 ? { name, nights: nights.length, rows } : null;
  }

  #nextGame(public_url: string | null): SharedResults['next_game'] {
    const { calendar, tournaments, time } = this.deps;
    const today = calendar.today();
    const now = { ...time.now(), businessDay: () => today };
    for (const { id, name, starts_at_ms, public_key } of calendar.coming()) {
      const game = tournaments.find(id);
      if (game instanceof Refusal || starts_at_ms < now.at_ms || game.config.is_private) continue;
      const sign_up_link = public_url && !requireOpenToPlayers(game, now) ? `${public_url}/game/${public_key}` : null;
      return { name, starts_at_ms, sign_up_link };
    }
    return null;
  }
}
