import type { Tally } from './tally.ts';

/** A night is named by its index among the season's finished nights. Its points are null if the player missed it. */
export interface DroppedNight {
  night: number;
  points: number | null;
}

/**
 * Picks a player's `count` worst nights of the `night_count` so far, oldest first. A missed night is worse than any
 * score, even one below zero, and of two equal nights the earlier goes.
 */
export function worstNights(tally: Tally, night_count: number, count: number): DroppedNight[] {
  const missed: DroppedNight[] = [];
  for (let night = 0; night < night_count && missed.length < count; night++)
    if (tally.played[night - missed.length]?.night !== night) missed.push({ night, points: null });
  if (missed.length === count) return missed;
  return [...missed, ...tally.worstFirst().slice(0, count - missed.length)].sort((a, b) => a.night - b.night);
}

/** Until a season has had more nights than it drops, none of them counts. */
export function areAllDropped(night_count: number, drop_worst: number): boolean {
  return night_count > 0 && night_count <= drop_worst;
}
