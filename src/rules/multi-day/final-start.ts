import { beginLevel, firstReading, type Reading, type Schedule } from '../clock/reading.ts';
import { isRound, lastRoundIndex } from '../structure/structure.ts';
import { finalDayOf, flightOf, type FinalDay, type HasDay } from './days.ts';

/** Gives the reading of the flight that stopped earliest in the structure, or null if none is bagged. */
export function earliestStop({ flights }: FinalDay): Reading | null {
  const stops = [...flights.values()].flatMap(({ totals }) => totals.end?.reading ?? []);
  return stops.sort((a, b) => a.level - b.level || b.remaining_ms - a.remaining_ms)[0] ?? null;
}

/** The final day takes up where that flight stopped. After a whole round, or in a break, that is at the next round. */
export function startOfFinalDay(day: FinalDay, schedule: Schedule): Reading {
  const stop = earliestStop(day);
  if (!stop) return firstReading(schedule);
  if (!stop.is_break && stop.remaining_ms > 0) return stop;
  const next = schedule.levels.findIndex((level, index) => index > stop.level && isRound(level));
  return beginLevel(stop, schedule, next < 0 ? lastRoundIndex(schedule.levels) : next);
}

/** The clock of a bagged flight, or of a final day that waits, marks where play stopped. New lengths must not move it. */
export function isBetweenDays(tournament: HasDay & { bagging: object | null; started_at_ms: number | null }): boolean {
  if (flightOf(tournament)) return tournament.bagging !== null;
  const day = finalDayOf(tournament);
  return day !== null && tournament.started_at_ms === null && earliestStop(day) !== null;
}
