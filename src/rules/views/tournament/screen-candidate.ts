import type { Moment } from '../../clock/clock.ts';
import { finalDayOf, unfinishedFlights } from '../../multi-day/days.ts';
import { idleMs } from '../../screens/latest-play.ts';
import type { Candidate } from '../../screens/whichever-is-on.ts';
import { readingAt, statusOf, type Tournament } from '../../tournament/tournament.ts';

export function finalDayStageOf(tournament: Tournament): Candidate['final_day'] {
  const day = finalDayOf(tournament);
  if (!day || statusOf(tournament) !== 'registering') return undefined;
  return unfinishedFlights(day).length > 0 ? 'waiting' : 'drawn';
}

export function candidateOf(tournament: Tournament, now: Moment): Candidate {
  const { created_at_ms, notices, field, money_lines, latest_play: play } = tournament;
  return {
    status: statusOf(tournament),
    created_at_ms,
    planned_start_ms: notices.planned_start_ms,
    resumes_at_ms: tournament.bagging?.resumes_at_ms ?? null,
    field_size: field.player_ids.size,
    final_day: finalDayStageOf(tournament),
    paid_at_ms: money_lines.at(-1)?.at_ms ?? null,
    play: play && { ...play, at_ms: now.at_ms - idleMs(play, readingAt(tournament, now), now.at_ms) },
  };
}
