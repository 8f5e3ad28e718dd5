import type { Reading } from '../clock/reading.ts';
import { HOUR_MS } from '../core/durations.ts';

/** A tournament counts as in play until the staff have left it alone for this long. */
export const IN_PLAY_MS = 2 * HOUR_MS;
/** After this long with nothing done, the day's play is over, whether or not anyone stopped the clock. */
export const DAY_OVER_MS = 8 * HOUR_MS;
/** A winner is sure of the screens for this long, and a wrong last bust is noticed within it. */
export const JUST_WON_MS = 15 * 60_000;

/** This is a tournament's latest stretch of play. It tells a night that is on from one that was only left unfinished. */
export interface LatestPlay {
  readonly began_at_ms: number;
  /** The day's play began at this time. Only a clock that is resumed after the day was over begins another day. */
  readonly day_began_at_ms: number;
  /** The staff last did something at this time, when the clock had last been set at `elapsed_ms`. */
  readonly at_ms: number;
  readonly elapsed_ms: number;
  /** Play ended with a winner. Reopening the tournament for a correction doesn't change that, but running its clock does. */
  readonly was_won: boolean;
}

/** Says how long the staff have left a tournament alone. */
export function idleMs(play: LatestPlay, { state, elapsed_ms }: Reading, at_ms: number): number {
  // A running clock has measured the time too, and is not misled if the box's date has been corrected since.
  return Math.min(at_ms - play.at_ms, state === 'running' ? elapsed_ms - play.elapsed_ms : Infinity);
}

/** Notes that the clock has been started or resumed, which is the only thing that puts an old night in play again. */
export function playAfterResuming(play: LatestPlay | null, { elapsed_ms }: Reading, at_ms: number): LatestPlay {
  const is_same_stretch = play !== null && at_ms - play.at_ms <= (play.was_won ? JUST_WON_MS : DAY_OVER_MS);
  const day_began_at_ms = play !== null && at_ms - play.at_ms <= DAY_OVER_MS ? play.day_began_at_ms : at_ms;
  return {
    began_at_ms: is_same_stretch ? play.began_at_ms : at_ms,
    day_began_at_ms,
    at_ms,
    elapsed_ms,
    was_won: false,
  };
}

/** Notes anything else that the staff do. Once play has ended or been left, that is a correction and counts for nothing. */
export function playAfterActing(play: LatestPlay, reading: Reading, at_ms: number): LatestPlay {
  const idle_ms = idleMs(play, reading, at_ms);
  if (play.was_won || idle_ms > (reading.state === 'running' ? DAY_OVER_MS : IN_PLAY_MS)) return play;
  // Another tournament may have begun during a long silence, and must not lose the screens to this one's tidying up.
  const began_at_ms = idle_ms > IN_PLAY_MS ? at_ms : play.began_at_ms;
  return { ...play, began_at_ms, at_ms, elapsed_ms: reading.elapsed_ms };
}
