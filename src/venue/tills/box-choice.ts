import { businessDayOf, startOfBusinessDay } from '../../rules/calendar/business-day.ts';
import { isScheduled } from '../../rules/calendar/schedule.ts';
import { OVERNIGHT_MS } from '../../rules/screens/whichever-is-on.ts';
import { boxesThatAreOn, boxOnTheDesk, isOldNight, wasReopenedLongAfter } from '../../rules/tills/boxes.ts';
import type { Box, Today } from '../../rules/tills/boxes.ts';
import type { TillRequest } from '../../rules/tills/till-request.ts';
import { planOf } from '../../rules/tournament/plan.ts';
import { isOver, type Tournament } from '../../rules/tournament/tournament.ts';
import { candidateOf } from '../../rules/views/tournament/screen-candidate.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';
import type { Settings } from '../settings/settings.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

interface BoxChoiceDeps {
  calendar: Calendar;
  tournaments: Tournaments;
  players: Players;
  settings: Settings;
  time: Time;
}

function playedAt({ ended_at_ms, once_ended, latest_play }: Tournament): number | null {
  // A night that is reopened for a correction is not played again, unless its clock runs.
  return ended_at_ms ?? latest_play?.at_ms ?? once_ended?.at_ms ?? null;
}

/** Chooses the night's box that money goes through, where no named till takes it. */
export class BoxChoice {
  constructor(private readonly deps: BoxChoiceDeps) {}

  /** Says whether a night ended on an earlier day, and has been opened since only to be corrected. */
  isLongOver(tournament: Tournament): boolean {
    const { once_ended, latest_play } = tournament;
    const is_being_corrected =
      once_ended !== null && wasReopenedLongAfter(once_ended) && latest_play?.was_won !== false;
    return (isOver(tournament) || is_being_corrected) && this.#isOld(tournament);
  }

  isOn(tournament_id: string): boolean {
    return boxesThatAreOn(this.#boxes(), this.deps.time.now().at_ms).some(({ id }) => id === tournament_id);
  }

  /**
   * A sale goes into its own tournament's box. A scheduled tournament has no box out yet, so the money goes into the one
   * that is on the desk, and only if there is none is it kept for its own.
   */
  forSaleIn(tournament: Tournament, request: TillRequest, at_ms?: number): string {
    const is_in_advance = isScheduled(planOf(tournament), this.deps.calendar.dayAt(at_ms));
    return (is_in_advance ? this.anywhere(request, at_ms) : null) ?? tournament.id;
  }

  /**
   * Money that is taken at a tournament's desk goes through its box. An old night has no desk, so today's box is used.
   * If there is none, its own box is used only until it has been counted.
   */
  atDeskOf(tournament: Tournament, request: TillRequest, at_ms?: number): string | null {
    if (!isOldNight({ played_at_ms: playedAt(tournament) }, this.#dayOf(at_ms)))
      return request.taken_by === tournament.id ? tournament.id : this.forSaleIn(tournament, request, at_ms);
    return this.anywhere(request, at_ms) ?? (tournament.cash.count ? null : tournament.id);
  }

  /**
   * Money that names no desk goes through the box of a night that is on, or else of one that was played today.
   * It can look at an earlier time.
   */
  anywhere({ currency, player_id }: TillRequest, at_ms?: number): string | null {
    return boxOnTheDesk(this.#boxes(player_id, at_ms), this.#dayOf(at_ms), currency);
  }

  #isOld(tournament: Tournament): boolean {
    return isOldNight({ played_at_ms: playedAt(tournament) }, this.#dayOf());
  }

  #dayOf(now_ms: number = this.deps.time.now().at_ms): Today {
    const { business_day } = this.deps.settings;
    return { now_ms, dayStart: () => startOfBusinessDay(businessDayOf(now_ms, business_day), business_day) };
  }

  #boxes(player_id?: string, at_ms?: number): Box[] {
    const { calendar, tournaments, players, time } = this.deps;
    const now = time.now();
    const ids = player_id === undefined ? [] : players.idsOf(player_id);
    return tournaments
      .findAll(calendar.idsOnOrEndedSince((at_ms ?? now.at_ms) - OVERNIGHT_MS, calendar.dayAt(at_ms)))
      .filter(({ created_at_ms }) => at_ms === undefined || created_at_ms <= at_ms)
      .filter((tournament) => !tournament.is_imported || tournament.latest_play !== null)
      .map((tournament) => ({
        ...candidateOf(tournament, now),
        id: tournament.id,
        currency: tournament.currency,
        played_at_ms: playedAt(tournament),
        has_player: ids.some((id) => tournament.field.player_ids.has(id)),
      }));
  }
}
