import type { CalendarFacts } from '../calendar/schedule.ts';
import { sum, totalOf } from '../core/sums.ts';
import { statusOf, type Tournament } from './tournament.ts';

export function planOf(tournament: Tournament): CalendarFacts {
  const { notices, field, prizes, side_pots, cancelled } = tournament;
  const rollovers = [...side_pots.values()].flatMap((pot) => pot.rollovers);
  return {
    status: statusOf(tournament),
    ended_at_ms: tournament.ended_at_ms,
    starts_at_ms: notices.planned_start_ms,
    field_size: field.player_ids.size,
    reserve_paid: cancelled ? 0 : sum(prizes.from_reserve.values()),
    rollovers_taken: cancelled ? 0 : totalOf(rollovers),
  };
}

/** A night is dated by when it started, or else by when it is to start, or else by when it was made. */
export function dateOf({ started_at_ms, notices, created_at_ms }: Tournament): number {
  return started_at_ms ?? notices.planned_start_ms ?? created_at_ms;
}
