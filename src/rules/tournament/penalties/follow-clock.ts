import { playTimeAt, playTimeSetTo, type PlayTime } from '../../penalties/play-time.ts';
import type { EventOf } from '../events.ts';
import type { Tournament } from '../tournament.ts';

/** Gives the play time after a change to the clock. */
export function playTimeAfter(
  { play_time, penalties, started_at_ms, config }: Tournament,
  event: EventOf<`clock.${string}`>,
): PlayTime {
  // A final day's clock is set to where its flights ended before anything has been played.
  if (started_at_ms === null && play_time.reading.state === 'stopped') return { ...play_time, reading: event.to };
  if (event.type !== 'clock.set') return playTimeAt(play_time, event.to, config);
  // A countdown would stand still if the play time went back to before it began.
  const points = [...penalties.given.values(), ...penalties.early_ends.values()];
  const until_change = playTimeAt(play_time, event.from, config);
  const least_ms = Math.min(until_change.played_ms, Math.max(0, ...points.map(({ played_ms }) => played_ms)));
  return playTimeSetTo(until_change, event.to, config, least_ms);
}
