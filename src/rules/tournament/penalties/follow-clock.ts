import { playTimeAt, type PlayTime } from '../../penalties/play-time.ts';
import type { EventOf } from '../events.ts';
import type { Tournament } from '../tournament.ts';

/** Gives the play time after a change to the clock. Before the start there is none, wherever a final day's clock is set. */
export function playTimeAfter(
  { play_time, started_at_ms, config }: Tournament,
  event: EventOf<`clock.${string}`>,
): PlayTime {
  if (started_at_ms === null) return { played_ms: 0, reading: event.to };
  const until_change = event.type === 'clock.set' ? playTimeAt(play_time, event.from, config) : play_time;
  return playTimeAt(until_change, event.to, config);
}
