import { isOnAnotherDay, type Timing, type Today } from '../../rules/calendar/schedule.ts';
import type { Moment } from '../../rules/clock/clock.ts';
import { finalDayOf, unfinishedFlights } from '../../rules/multi-day/days.ts';
import { plannedStartAt } from '../../rules/screens/notice-slice.ts';
import { OVERNIGHT_MS } from '../../rules/screens/whichever-is-on.ts';
import { boxesThatAreOn, boxOnTheDesk, isOldNight, wasReopenedLongAfter, type Box } from '../../rules/tills/boxes.ts';
import type { TillRequest } from '../../rules/tills/till-request.ts';
import { isOver, type Tournament } from '../../rules/tournament/tournament.ts';
import { candidateOf } from '../../rules/views/tournament/screen-candidate.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

interface BoxChoiceDeps {
  calendar: Calendar;
  tournaments: Tournaments;
  players: Players;
  time: Time;
}

function playedAt({ ended_at_ms, once_ended, latest_play }: Tournament): number | null {
  // A night that is reopened for a correction is not played again, unless its clock runs.
  return ended_at_ms ?? latest_play?.at_ms ?? once_ended?.at_ms ?? null;
}

function hadStarted({ started_at_ms }: Tournament, at_ms = Infinity): boolean {
  return started_at_ms !== null && started_at_ms <= at_ms;
}

/** Gives the start that a night was waiting for. Its status is no guide, since a cancellation comes before its refunds. */
function awaitedStart(tournament: Tournament, at_ms?: number): number | null {
  return hadStarted(tournament, at_ms) ? null : plannedStartAt(tournament, at_ms);
}

function isInAdvance(tournament: Tournament, day: Today, at_ms?: number): boolean {
  return (awaitedStart(tournament, at_ms) ?? 0) >= day.end_ms;
}

/** Once its flights have ended, a final day's box holds what they set aside, and theirs take no more. */
function hasTakenOverFromFlights(tournament: Tournament): boolean {
  const day = finalDayOf(tournament);
  return day !== null && unfinishedFlights(day).length === 0;
}

/** Describes a night's box as it is now, or as it was at an earlier time. */
function boxOf(tournament: Tournament, now: Moment, at_ms?: number): Omit<Box, 'has_player'> {
  const { id, currency, started_at_ms, money_lines } = tournament;
  const box = { ...candidateOf(tournament, now), id, currency, played_at_ms: playedAt(tournament) };
  if (at_ms === undefined) return box;
  const then = {
    ...box,
    planned_start_ms: plannedStartAt(tournament, at_ms),
    paid_at_ms: money_lines.findLast((line) => line.at_ms <= at_ms)?.at_ms ?? null,
  };
  const has_started_since = started_at_ms !== null && started_at_ms > at_ms;
  return has_started_since ? { ...then, status: 'registering', play: null, played_at_ms: null } : then;
}

/**
 * Chooses the night's box that money goes through, where no named till takes it. For a write that waited, `at_ms` is when
 * its money changed hands, and each night is judged as it was then.
 */
export class BoxChoice {
  constructor(private readonly deps: BoxChoiceDeps) {}

  /** Says whether a night ended on an earlier day, and has been opened since only to be corrected. */
  isLongOver(tournament: Tournament): boolean {
    const { once_ended, latest_play } = tournament;
    const is_being_corrected =
      once_ended !== null && wasReopenedLongAfter(once_ended) && latest_play?.was_won !== false;
    const is_old = isOldNight({ played_at_ms: playedAt(tournament) }, this.deps.calendar.today());
    return (isOver(tournament) || is_being_corrected) && is_old;
  }

  isOn(tournament_id: string, at_ms?: number): boolean {
    const day = this.deps.calendar.dayAt(at_ms);
    return boxesThatAreOn(this.#boxes(day, [], at_ms), day.now_ms).some(({ id }) => id === tournament_id);
  }

  /**
   * A sale goes into its own tournament's box. A scheduled tournament has no box out yet, so the money goes into the one
   * that is on the desk, and only if there is none is it kept for its own.
   */
  forSaleIn(tournament: Tournament, request: TillRequest, at_ms?: number): string {
    if (hasTakenOverFromFlights(tournament)) return tournament.id;
    const is_in_advance = isInAdvance(tournament, this.deps.calendar.dayAt(at_ms), at_ms);
    return (is_in_advance ? this.anywhere(request, at_ms) : null) ?? tournament.id;
  }

  /**
   * Money that is taken at a tournament's desk goes through its box. An old night has no desk, so today's box is used.
   * If there is none, its own box is used only until it has been counted.
   */
  atDeskOf(tournament: Tournament, request: TillRequest, at_ms?: number): string | null {
    const { id, cash } = tournament;
    const day = this.deps.calendar.dayAt(at_ms);
    if (isOldNight({ played_at_ms: playedAt(tournament) }, day))
      return this.anywhere(request, at_ms) ?? (cash.count ? null : id);
    if (!request.taken_by) return this.forSaleIn(tournament, request, at_ms);
    // Except on its own day, the box of a night that has not started gives back only what it took.
    const start_ms = awaitedStart(tournament, at_ms);
    const is_put_away = start_ms !== null && isOnAnotherDay(start_ms, day);
    return is_put_away && request.taken_by !== id ? this.anywhere(request, at_ms) : id;
  }

  /** Money that names no desk goes through the box of a night that is on, or else of one that was played today. */
  anywhere({ currency, player_id }: TillRequest, at_ms?: number): string | null {
    const { calendar, players } = this.deps;
    const day = calendar.dayAt(at_ms);
    const player_ids = player_id === undefined ? [] : players.idsOf(player_id);
    return boxOnTheDesk(this.#boxes(day, player_ids, at_ms), day, currency);
  }

  #boxes(day: Today, player_ids: readonly string[], at_ms?: number): Box[] {
    const { calendar, tournaments, time } = this.deps;
    // A night that was on at an earlier time may have been moved to a later day since.
    const timings: Timing[] = at_ms === undefined ? ['now'] : ['now', 'scheduled'];
    return tournaments
      .findAll(calendar.idsOnOrEndedSince(day.now_ms - OVERNIGHT_MS, day, timings))
      .filter((tournament) => tournament.created_at_ms <= (at_ms ?? Infinity) && !isInAdvance(tournament, day, at_ms))
      .filter((tournament) => !tournament.is_imported || tournament.latest_play !== null)
      .map((tournament) => ({
        ...boxOf(tournament, time.now(), at_ms),
        has_player: player_ids.some((id) => tournament.field.player_ids.has(id)),
      }));
  }
}
