import { endLevel, type Reading, type Schedule } from '../clock/reading.ts';

/** Play time is the clock's elapsed time without its breaks. This much of it had passed when the clock had this reading. */
export interface PlayTime {
  readonly played_ms: number;
  readonly reading: Reading;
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

/**
 * Brings the play time to another reading. A jump or a change to the time left adds no elapsed time, so it changes nothing
 * here. An undo that takes elapsed time back takes the same play time back.
 */
export function playTimeAt({ played_ms, reading: from }: PlayTime, to: Reading, schedule: Schedule): PlayTime {
  const passed_ms = to.elapsed_ms - from.elapsed_ms;
  const gained_ms = passed_ms >= 0 ? msInRounds(from, schedule, passed_ms) : -msInRounds(to, schedule, -passed_ms);
  return { played_ms: played_ms + gained_ms, reading: to };
}
