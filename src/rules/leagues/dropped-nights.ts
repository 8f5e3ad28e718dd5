/** A night is named by its index among the season's finished nights. Its points are null if the player missed it. */
export interface DroppedNight {
  night: number;
  points: number | null;
}

/**
 * Picks a player's `count` worst nights of the `night_count` so far, oldest first. A missed night is worse than any
 * score, even one below zero, and of two equal nights the earlier goes. `points_by_night` must be oldest first.
 */
export function worstNights(
  points_by_night: ReadonlyMap<number, number>,
  night_count: number,
  count: number,
): DroppedNight[] {
  const missed: DroppedNight[] = [];
  for (let night = 0; night < night_count && missed.length < count; night++)
    if (!points_by_night.has(night)) missed.push({ night, points: null });
  if (missed.length === count) return missed;
  const lowest = Array.from(points_by_night, ([night, points]) => ({ night, points }))
    .sort((a, b) => a.points - b.points)
    .slice(0, count - missed.length);
  return [...missed, ...lowest].sort((a, b) => a.night - b.night);
}

/** Until a season has had more nights than it drops, none of them counts. */
export function areAllDropped(night_count: number, drop_worst: number): boolean {
  return night_count > 0 && night_count <= drop_worst;
}
