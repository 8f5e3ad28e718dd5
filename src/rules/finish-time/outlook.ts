// The box and the app both work the outlook out, since a paused clock makes a night later with no action to announce it.
import type { ClockSnapshot } from '../clock/snapshot.ts';
import { MINUTE_MS } from '../core/durations.ts';
import { earliestEnd, forecastEnd, type ClockPosition, type ForecastField } from '../structure/expected-finish.ts';
import type { Level } from '../structure/level.ts';
import { isRound, lengthMs, roundNumber } from '../structure/structure.ts';
import { shortened, type Shortening } from './shortening.ts';

/** A smaller delay is well within the forecast's error, and no reason to change a structure. */
const LATE_FROM_MINUTES = 10;
/** With less than this in hand, the forecast's usual error would use it up. */
const SAFE_FROM_MINUTES = 20;
const LATENESS_STEP_MINUTES = 5;
/** A fix takes its length from these, and so never goes below the last. */
const FIX_MINUTES = [120, 90, 75, 60, 50, 45, 40, 35, 30, 25, 20, 18, 15, 12, 10, 8];

export const PACES = ['in_time', 'close', 'late', 'unknown'] as const;

export interface FinishFacts {
  levels: readonly Level[];
  field: ForecastField;
  clock: ClockPosition;
  /** The clock is taken to run from this instant, which is now or else a planned start. */
  from_ms: number;
  by_ms: number;
  /** A fix may change only the levels from this index on. */
  first_free_level: number;
  /** The later levels of a flight belong to its final day. */
  is_flight: boolean;
}

export interface Fix extends Shortening {
  /** This is how late the night would still be. It is zero if the fix is enough. */
  still_late_minutes: number;
}

export interface Outlook {
  pace: (typeof PACES)[number];
  /** The time is null if the structure runs out first. Any lateness is then the least that is to be expected. */
  about_ms: number | null;
  late_minutes: number;
  fix: Fix | null;
}

export function positionOf({ current_level, level, remaining_ms }: ClockSnapshot): ClockPosition {
  return { level: current_level, played_ms: lengthMs(level) - remaining_ms };
}

function nearest(value: number, step: number): number {
  return Math.round(value / step) * step;
}

/** Gives the minutes by which play would outlast the finishing time under these levels. */
function minutesOver({ field, clock, from_ms, by_ms }: FinishFacts, levels: readonly Level[]): number {
  const { left_ms } = earliestEnd(levels, field, clock);
  // Whole minutes keep the outlook from flickering with the clock's last digits.
  return Math.round((from_ms + left_ms - by_ms) / MINUTE_MS);
}

/**
 * Lists the possible fixes, gentlest first. The spare rounds after the forecast's end are shortened too, or the night
 * would slow down again just when it had overrun.
 */
function shorteningsFor({ levels, field, clock, first_free_level, is_flight }: FinishFacts): Shortening[] {
  // The shortest length is half that of a round already played. No fix changes that round, so fixes can't halve it again.
  const played = levels.slice(0, clock.level + 1).findLast(isRound) ?? levels.find(isRound);
  const least_seconds = (played?.duration_seconds ?? 0) / 2;
  const free = [...levels.entries()]
    .slice(first_free_level, is_flight ? earliestEnd(levels, field, clock).level + 1 : undefined)
    .filter(([, level]) => isRound(level));
  return FIX_MINUTES.filter((minutes) => minutes * 60 >= least_seconds).flatMap((minutes) => {
    const longer = free.filter(([, level]) => level.duration_seconds > minutes * 60).map(([index]) => index);
    const [first, last] = [longer[0], longer.at(-1)];
    if (first === undefined || last === undefined) return [];
    return [{ first_round: roundNumber(levels, first), last_round: roundNumber(levels, last), minutes }];
  });
}

/** Gives the gentlest fix that is enough, or else the one that does most, if that gains enough to show. */
function bestFix(facts: FinishFacts, over_minutes: number): Fix | null {
  const tried = shorteningsFor(facts).map((shortening) => ({
    shortening,
    over: Math.max(0, minutesOver(facts, shortened(facts.levels, shortening))),
  }));
  const least = Math.min(...tried.map(({ over }) => over));
  const best = tried.find(({ over }) => over === least);
  if (!best || over_minutes - best.over < LATENESS_STEP_MINUTES) return null;
  const still_late_minutes = best.over && Math.max(LATENESS_STEP_MINUTES, nearest(best.over, LATENESS_STEP_MINUTES));
  return { ...best.shortening, still_late_minutes };
}

/** Holds the forecast against the finishing time. A paused clock is taken to go on now. */
export function outlookOf(facts: FinishFacts): Outlook {
  const { levels, field, clock, by_ms } = facts;
  const over = minutesOver(facts, levels);
  // The time and the lateness come from one rounded figure, so that they always agree.
  const shown_over = nearest(over, LATENESS_STEP_MINUTES);
  const about_ms = forecastEnd(levels, field, clock) && by_ms + shown_over * MINUTE_MS;
  if (over >= LATE_FROM_MINUTES) return { pace: 'late', about_ms, late_minutes: shown_over, fix: bestFix(facts, over) };
  const pace = about_ms === null ? 'unknown' : over > -SAFE_FROM_MINUTES ? 'close' : 'in_time';
  return { pace, about_ms, late_minutes: 0, fix: null };
}
