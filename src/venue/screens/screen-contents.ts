import { z } from 'zod';
import { flightOf } from '../../rules/multi-day/days.ts';
import { announcementsAt, isShowing } from '../../rules/screens/active-notices.ts';
import { Notices } from '../../rules/screens/notices.ts';
import { inOrderForScreens, OVERNIGHT_MS, type Stage } from '../../rules/screens/whichever-is-on.ts';
import { wholePoolIn } from '../../rules/tournament/recorded-results.ts';
import { resultsOf } from '../../rules/tournament/results/results.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { Headline, headlineOf } from '../../rules/views/tournament/headline.ts';
import { candidateOf, finalDayStageOf } from '../../rules/views/tournament/screen-candidate.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { Time } from '../core/system-services.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { ScreenSettings } from './screens.ts';

const LobbyRow = Headline.extend({ prize_pool: z.int(), price: z.int() });

const TournamentNotices = Notices.omit({ planned_start_ms: true }).extend({
  tournament_id: z.string(),
  name: z.string(),
});
export type TournamentNotices = z.infer<typeof TournamentNotices>;

export const ScreenContent = z.object({
  public_key: z.string().nullable(),
  standings_key: z.string().nullable().describe('If that is among its views'),
  lobby: z.array(LobbyRow).describe('If that is among its views'),
  notices: z.array(TournamentNotices).describe('Of each tournament that has an announcement or a called clock for it'),
});
export type ScreenContent = z.infer<typeof ScreenContent>;

export const NO_CONTENT: ScreenContent = { public_key: null, standings_key: null, lobby: [], notices: [] };

/** A tournament at one of these stages has players in the room. */
const STAGES_IN_THE_ROOM: readonly Stage[] = ['in_play', 'counting_down', 'long_break', 'taking_buy_ins'];

interface ScreenContentsDeps {
  listings: Listings;
  calendar: Calendar;
  league_records: LeagueRecords;
  tournaments: Tournaments;
  time: Time;
}

/** Works out what a paired screen is to show now. It keeps nothing, so a restart or a replica gives the same answer. */
export class ScreenContents {
  constructor(private readonly deps: ScreenContentsDeps) {}

  contentFor({ tournament_id, views }: ScreenSettings): ScreenContent {
    const { listings, calendar, tournaments, time } = this.deps;
    const now = time.now();
    const recent = tournaments.findAll(calendar.idsOnOrEndedSince(now.at_ms - OVERNIGHT_MS));
    const candidates = recent.map((tournament) => ({ tournament, ...candidateOf(tournament, now) }));
    const ordered = inOrderForScreens(candidates, now.at_ms);
    const [first] = ordered;
    const is_pinned_too_soon = calendar
      .unfinished('scheduled')
      .some(({ id }) => id === tournament_id && !this.#isDrawn(id));
    const shown_id = is_pinned_too_soon ? undefined : (tournament_id ?? (first && this.#shownFor(first.tournament).id));
    const is_for_later = !tournament_id && first?.stage === 'set_up_for_later';

    const has_lobby = views.includes('lobby');
    const listed = has_lobby ? ordered.filter(({ play }) => !play?.was_won) : [];
    const heard = tournament_id && !has_lobby ? recent.filter(({ id }) => id === tournament_id) : recent;
    const in_the_room = ordered.filter(({ stage }) => STAGES_IN_THE_ROOM.includes(stage));
    const isOn = ({ id }: Tournament): boolean =>
      id === shown_id || in_the_room.some(({ tournament }) => tournament.id === id);
    return {
      public_key: (shown_id && listings.publicKeyOf(shown_id)) ?? null,
      standings_key: views.includes('standings') ? this.#standingsKeyFor(is_for_later ? undefined : shown_id) : null,
      lobby: listed.map(({ tournament }) => ({
        ...headlineOf(tournament, now, calendar.today()),
        prize_pool: wholePoolIn(resultsOf(this.#finalDayOf(tournament) ?? tournament)).prize_pool,
        price: tournament.config.buy_in.price,
      })),
      notices: heard.flatMap((tournament) => noticesOf(tournament, isOn(tournament), now.at_ms)),
    };
  }

  #finalDayOf(tournament: Tournament): Tournament | undefined {
    const flight = flightOf(tournament);
    return flight ? this.deps.tournaments.findAll([flight.final_id])[0] : undefined;
  }

  #isDrawn(id: string): boolean {
    return this.deps.tournaments.findAll([id]).some((tournament) => finalDayStageOf(tournament) === 'drawn');
  }

  /** Once the last flight is bagged the room wants the final day's draw, even if that is played on a later day. */
  #shownFor(tournament: Tournament): Tournament {
    const final = tournament.bagging && this.#finalDayOf(tournament);
    return final && finalDayStageOf(final) === 'drawn' ? final : tournament;
  }

  /** Gives the public key of that tournament's season, or else of the latest season that has a result. */
  #standingsKeyFor(tournament_id: string | undefined): string | null {
    const { listings, league_records } = this.deps;
    const season_id = tournament_id && listings.seasonOf(tournament_id);
    const seasons = league_records.seasons();
    const season =
      seasons.find(({ id }) => id === season_id) ??
      seasons.find(({ id }) => listings.ofSeason(id).some(({ status }) => status === 'completed')) ??
      seasons[0];
    return season?.public_key ?? null;
  }
}

/** An announcement with no end is passed on only while its tournament is on, or last week's would stay up for good. */
function noticesOf({ id, name, notices }: Tournament, is_on: boolean, now_ms: number): TournamentNotices[] {
  const announcements = announcementsAt(notices, now_ms).filter(({ until_ms }) => is_on || until_ms !== null);
  const called_clocks = notices.called_clocks.filter((called) => isShowing(called, now_ms));
  return announcements.length + called_clocks.length > 0
    ? [{ tournament_id: id, name, announcements, called_clocks }]
    : [];
}
