import { z } from 'zod';
import { requireOpenToPlayers } from '../../rules/commands/sign-ups/sign-up-guards.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { leadersAndClimber } from '../../rules/leagues/movers.ts';
import type { Season } from '../../rules/leagues/season.ts';
import { PastFigures, pastResultsOf } from '../../rules/past-results/past-night.ts';
import { extraPrizesByPlayer } from '../../rules/prizes/extra-prizes.ts';
import { namesFor } from '../../rules/tournament/lookups.ts';
import { dateOf } from '../../rules/tournament/plan.ts';
import { everybodyIn, wholePoolIn } from '../../rules/tournament/recorded-results.ts';
import { statusOf, type Tournament } from '../../rules/tournament/tournament.ts';
import { LeagueNight, leagueNight } from '../../rules/views/leagues/league-night.ts';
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
    deal_size: z.int().nullable().describe('How many players made a deal, if any did'),
    ticket_winners: z.int().describe('How many players won a ticket, in a satellite'),
    league_night: LeagueNight,
    final_of: z.string().nullable().describe("The league's name, if this was a season's final"),
    finishers: z
      .array(
        PastFigures.omit({ paid: true }).extend({
          name: z.string(),
          ticket: z.int().nullable(),
          extra_prize: z.string().nullable(),
        }),
      )
      .describe('The best first'),
    league: z
      .object({
        name: z.string(),
        nights: z.int(),
        rows: z.array(
          z.object({
            rank: z.int(),
            name: z.string(),
            score: z.number(),
            movement: z.int().nullable(),
            is_climber: z.boolean(),
          }),
        ),
      })
      .nullable()
      .describe('The leaders, and whoever climbed furthest, as the season stood after this night'),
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
    const { branding, public_views, link, league_records, league_tables } = this.deps;
    const season = league_records.seasons().find(({ id }) => id === tournament.config.season_id);
    const { name, currency, results, past_night, deals } = tournament;
    // A club with no public address, and no style of its own for the internet, shares the names that its room sees.
    const is_chosen = public_url !== null || branding.current.guest_names !== null;
    const lookups = public_views.lookups(tournament, branding.nameStyleFor(is_chosen ? 'guest' : 'room'));
    const nameOf: NameOf = (id) => lookups.playerName(id) ?? '';
    const { shows_prizes } = link.settings;
    const ifShown = (amount: number | null | undefined): number | null => (shows_prizes ? (amount ?? null) : null);
    const standings = pastResultsOf(tournament) ?? (results ? everybodyIn(results) : []);
    const tickets = new Map(results?.standings.map(({ player_id, ticket = 0 }) => [player_id, ticket]));
    const extra_prizes = extraPrizesByPlayer(tournament, shows_prizes ? standings : []);
    return {
      venue: branding.venue,
      name,
      date_ms: dateOf(tournament),
      currency,
      field_size: past_night ? past_night.field_size : standings.length,
      prize_pool: past_night ? null : ifShown(results && wholePoolIn(results).prize_pool),
      deal_size: deals.confirmed[0]?.shares.length ?? null,
      ticket_winners: results?.standings.filter(({ ticket }) => ticket).length ?? 0,
      league_night: leagueNight(tournament, namesFor(tournament, lookups)),
      final_of: season && tournament.final ? league_tables.leagueNameOf(season) : null,
      finishers: standings
        .slice(0, FINISHERS_SHOWN)
        .map(({ player_id, place, prize, bounty_won, knockouts, points }) => ({
          name: nameOf(player_id),
          place,
          prize: ifShown(prize),
          ticket: ifShown(tickets.get(player_id)),
          extra_prize: extra_prizes.get(player_id) ?? null,
          bounty_won: ifShown(bounty_won),
          knockouts,
          points,
        })),
      league: season ? this.#leagueAfter(tournament, season, nameOf) : null,
      next_game: this.#nextGame(public_url),
    };
  }

  #leagueAfter({ id }: Tournament, season: Season, nameOf: NameOf): SharedResults['league'] {
    const { league_tables } = this.deps;
    const table = league_tables.tableAfter(season, id, nameOf);
    const rows = leadersAndClimber(table ?? { rows: [] }).map(({ rank, name, movement, figure, is_climber }) => ({
      rank,
      name,
      movement,
      score: figure,
      is_climber,
    }));
    return table && rows.length > 0
      ? { name: league_tables.leagueNameOf(season), nights: table.nights.length, rows }
      : null;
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
