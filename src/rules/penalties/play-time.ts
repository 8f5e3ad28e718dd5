import { endLevel, type Reading, type Schedule } from '../clock/reading.ts';

/** Play time is the clock's elapsed time without its breaks. This much of it had passed when the clock had this reading. */
export interface PlayTime {
  readonly played_ms: number;
  readonly reading: Reading;
  /** Undos would have taken this much more back. A redo must not add it a second time. */
  readonly withheld_ms: number;
}

/** Runs the clock on from a reading, and says how much of that time fell in rounds. */
function msInRounds(start: Reading, schedule: Schedule, passed_ms: number): number {
  let [reading, left_ms, played_ms] = [{ ...start, state: 'running' } as Reading, passed_ms, 0];
  while (left_ms > reading.remaining_ms && reading.state === 'running') {
    if (!reading.is_break) played_ms += reading.remaining_ms;
    left_ms -= reading.remaining_ms;
    reading = endLevel(reading, schedule);
  }
  return played_ms + (reading.is_break ? 0 : left_ms);
}

/** Gives the play time between two readings. A jump or a change to the time left adds no elapsed time, and so gives none. */
function msPlayedBetween(from: Reading, to: Reading, schedule: Schedule): number {
  const passed_ms = to.elapsed_ms - from.elapsed_ms;
  return passed_ms >= 0 ? msInRounds(from, schedule, passed_ms) : -msInRounds(to, schedule, -passed_ms);
}

/** Brings the play time to a reading that the clock has run on to. */
export function playTimeAt({ played_ms, reading, withheld_ms }: PlayTime, to: Reading, schedule: Schedule): PlayTime {
  const gained_ms = msPlayedBetween(reading, to, schedule);
  return { played_ms: played_ms + gained_ms, reading: to, withheld_ms: gained_ms > 0 ? 0 : withheld_ms };
}

/**
 * Brings the play time to a reading that the clock is set to. An undo that takes elapsed time back takes the same play
 * time back, but never to less than `least_ms`.
 */
export function playTimeSetTo(from: PlayTime, to: Reading, schedule: Schedule, least_ms: number): PlayTime {
  const wanted_ms = from.played_ms - from.withheld_ms + msPlayedBetween(from.reading, to, schedule);
  const played_ms = Math.max(wanted_ms, least_ms);
  return { played_ms, reading: to, withheld_ms: played_ms - wanted_ms };
}
