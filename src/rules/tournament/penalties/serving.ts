import type { Moment } from '../../clock/clock.ts';
import { derivedOnce } from '../../core/derived.ts';
import { MINUTE_MS } from '../../core/durations.ts';
import { finalDayOf, playerIdInEvent, type FinalDay, type OwedPenalty } from '../../multi-day/days.ts';
import type { Penalty, PenaltyStart } from '../../penalties/penalties.ts';
import { playTimeAt } from '../../penalties/play-time.ts';
import { isUnservedAt, msLeftAt, withProgress, type Progress } from '../../penalties/progress.ts';
import { termsOf } from '../../penalties/terms.ts';
import { readingAt, type Tournament } from '../tournament.ts';

/** This comes before all that a final day does, when nobody has a table yet. */
const BEFORE_PLAY: PenaltyStart = { seq: 0, played_ms: 0, players_at_table: 0, given_in_hand_id: null };

/** What players still owed when their flights were bagged is served from the start of the final day. */
const carriedTo = derivedOnce((day: FinalDay): Penalty[] =>
  [...day.flights.values()].flatMap(({ outcomes }) =>
    [...outcomes.values()].flatMap(({ player_id, penalties = [] }) =>
      penalties.map(({ id, at_ms, unit, length }) => ({
        ...BEFORE_PLAY,
        ...termsOf(unit, length, BEFORE_PLAY.players_at_table),
        id,
        player_id: playerIdInEvent(day, player_id),
        at_ms,
        reason_action_id: null,
      })),
    ),
  ),
);

/** Lists a tournament's penalties and warnings, oldest first, with any that its flights have passed on. */
export function penaltiesOf(tournament: Tournament): (Penalty & Progress)[] {
  const day = finalDayOf(tournament);
  return withProgress([...(day ? carriedTo(day) : []), ...tournament.penalties.given.values()], tournament.penalties);
}

export function playedMsAt(tournament: Tournament, now: Moment): number {
  return playTimeAt(tournament.play_time, readingAt(tournament, now), tournament.config).played_ms;
}

/** Gives the penalty that each player is serving at a play time, by the player's id. */
export function beingServedAt(tournament: Tournament, played_ms: number): Map<string, Penalty & Progress> {
  const unserved = penaltiesOf(tournament).filter((penalty) => isUnservedAt(penalty, played_ms));
  return new Map(unserved.reverse().map((penalty) => [penalty.player_id, penalty]));
}

/** Lists what is left of each player's penalties in a flight whose clock has stopped. Part of a minute counts as a whole. */
export function owedAtEndOf(flight: Tournament): Map<string, OwedPenalty[]> {
  const { played_ms } = flight.play_time;
  const owed = new Map<string, OwedPenalty[]>();
  for (const penalty of penaltiesOf(flight).filter((one) => isUnservedAt(one, played_ms))) {
    const { id, player_id, at_ms, hands_left } = penalty;
    const length = hands_left || Math.ceil(msLeftAt(penalty, played_ms) / MINUTE_MS);
    owed.set(player_id, [
      ...(owed.get(player_id) ?? []),
      { id, at_ms, unit: hands_left ? 'hands' : 'minutes', length },
    ]);
  }
  return owed;
}
