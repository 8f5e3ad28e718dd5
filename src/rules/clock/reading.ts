import type { Level } from '../structure/level.ts';
import { isRound, lastRoundIndex, lengthMs, levelAt, roundNumber } from '../structure/structure.ts';

export const CLOCK_STATES = ['stopped', 'running', 'paused'] as const;
export type ClockState = (typeof CLOCK_STATES)[number];

/**
 * A reading is what the clock says. It holds no instant, so it means the same in the journal and in another process.
 */
export interface Reading {
  readonly state: ClockState;
  readonly level: number;
  /**
   * The round number and `is_break` say what the level was at the time, so that the journal stays true after the
   * structure is edited.
   */
  readonly round_number: number;
  readonly is_break: boolean;
  readonly remaining_ms: number;
  /** The elapsed time leaves out pauses. */
  readonly elapsed_ms: number;
  /** The count rises whenever a level starts from its beginning, so that a repeated round counts as a new level. */
  readonly levels_begun: number;
  /** This is the elapsed time at which the structure ran out, or null if it has not run out. */
  readonly overtime_from_ms: number | null;
}

export interface Schedule {
  readonly levels: readonly Level[];
  readonly after_last_level: 'repeat' | 'stop';
  /** Time stops at the end of this round, as a flight's does. */
  readonly stops_after_round?: number;
}

function positionOf(levels: readonly Level[], level: number): Pick<Reading, 'level' | 'round_number' | 'is_break'> {
  return { level, round_number: roundNumber(levels, level), is_break: !isRound(levelAt(levels, level)) };
}

export function firstReading({ levels }: Schedule): Reading {
  const remaining_ms = lengthMs(levelAt(levels, 0));
  return {
    state: 'stopped',
    ...positionOf(levels, 0),
    remaining_ms,
    elapsed_ms: 0,
    levels_begun: 1,
    overtime_from_ms: null,
  };
}

export function beginLevel(reading: Reading, { levels }: Schedule, level: number): Reading {
  const remaining_ms = lengthMs(levelAt(levels, level));
  return {
    ...reading,
    ...positionOf(levels, level),
    remaining_ms,
    levels_begun: reading.levels_begun + 1,
    overtime_from_ms: null,
  };
}

/** During overtime there is a next level only if a round has been added to the structure. */
export function hasNextLevel(reading: Reading, { levels }: Schedule): boolean {
  return reading.level < (reading.overtime_from_ms === null ? levels.length - 1 : lastRoundIndex(levels));
}

/** Begins the next level. After the last level, the last round repeats or the clock stops. */
export function endLevel(reading: Reading, schedule: Schedule): Reading {
  const stopped: Reading = { ...reading, state: 'stopped', remaining_ms: 0 };
  if (!reading.is_break && reading.round_number === schedule.stops_after_round) return stopped;
  if (hasNextLevel(reading, schedule)) return beginLevel(reading, schedule, reading.level + 1);
  if (schedule.after_last_level === 'stop') return stopped;
  const overtime_from_ms = reading.overtime_from_ms ?? reading.elapsed_ms;
  return { ...beginLevel(reading, schedule, lastRoundIndex(schedule.levels)), overtime_from_ms };
}

/**
 * Carries a reading over to an edited structure, in which its level has the index `level`. The time already played in
 * the level still counts.
 */
export function readingAfterEdit(reading: Reading, before: Schedule, after: Schedule, level: number): Reading {
  const gained_ms = lengthMs(levelAt(after.levels, level)) - lengthMs(levelAt(before.levels, reading.level));
  const carried = {
    ...reading,
    ...positionOf(after.levels, level),
    remaining_ms: reading.remaining_ms + gained_ms,
  };
  return carried.remaining_ms > 0 ? carried : endLevel(carried, after);
}

/** Carries a reading over likewise, but a level that has been begun keeps the time that it has left, even if that is none. */
export function heldReadingAfterEdit(reading: Reading, before: Schedule, after: Schedule, level: number): Reading {
  const is_whole = reading.remaining_ms === lengthMs(levelAt(before.levels, reading.level));
  const remaining_ms = is_whole ? lengthMs(levelAt(after.levels, level)) : reading.remaining_ms;
  return { ...reading, ...positionOf(after.levels, level), remaining_ms };
}

/**
 * Goes back to a level that an edit ended early, when the clock read `cut`. The time played since then comes off the
 * level.
 */
export function reopenLevel(cut: Reading, now: Reading, schedule: Schedule): Reading {
  const reading = {
    ...cut,
    // The edit may have stopped the clock, by ending the last level.
    state: now.state === 'stopped' && cut.state !== 'stopped' ? 'paused' : now.state,
    remaining_ms: cut.remaining_ms - (now.elapsed_ms - cut.elapsed_ms),
    elapsed_ms: now.elapsed_ms,
    levels_begun: now.levels_begun + 1,
  };
  return reading.remaining_ms > 0 ? reading : endLevel(reading, schedule);
}

/**
 * Gives the reading `passed_ms` later, across any number of level ends. No timer counts down, so the clock can't drift.
 */
export function readingAfter(start: Reading, schedule: Schedule, passed_ms: number): Reading {
  let reading = start;
  let left_ms = passed_ms;
  while (reading.state === 'running' && left_ms >= reading.remaining_ms) {
    left_ms -= reading.remaining_ms;
    reading = endLevel({ ...reading, elapsed_ms: reading.elapsed_ms + reading.remaining_ms }, schedule);
  }
  if (reading.state !== 'running') return reading;
  return { ...reading, remaining_ms: reading.remaining_ms - left_ms, elapsed_ms: reading.elapsed_ms + left_ms };
}

/** Gives the playing time until the next break begins, or null during a break and when no break is to come. */
export function nextBreakMs(reading: Reading, schedule: Schedule): number | null {
  if (!hasNextLevel(reading, schedule) || !isRound(levelAt(schedule.levels, reading.level))) return null;
  let until_ms = reading.remaining_ms;
  for (const level of schedule.levels.slice(reading.level + 1)) {
    if (!isRound(level)) return until_ms;
    until_ms += lengthMs(level);
  }
  return null;
}
