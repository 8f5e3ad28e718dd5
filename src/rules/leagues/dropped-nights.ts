import type { Tally } from './tally.ts';

/** A night is named by its index among the season's finished nights. Its points are null if the player missed it, or they are not known. */
export interface DroppedNight {
  night: number;
  points: number | null;
}

/**
 * Picks a player's `count` worst nights among the `scored_nights`, oldest first. A missed night is worse than any
 * score, even one below zero, and of two equal nights the earlier goes.
 */
export function worstNights(tally: Tally, scored_nights: readonly number[], count: number): DroppedNight[] {
  const missed: DroppedNight[] = [];
  for (const [index, night] of scored_nights.entries()) {
    if (missed.length === count) break;
    if (tally.played[index - missed.length]?.night !== night) missed.push({ night, points: null });
  }
  if (missed.length === count) return missed;
  return [...missed, ...tally.worstFirst().slice(0, count - missed.length)].sort((a, b) => a.night - b.night);
}

/** Until a season has had more nights than it drops, none of them counts. */
export function areAllDropped(night_count: number, drop_worst: number): boolean {
  return night_count > 0 && night_count <= drop_worst;
}
