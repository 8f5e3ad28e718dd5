export interface ListedMatch {
  table: string;
  player_ids: readonly string[];
}

/** More than these would bury the rest of the page. The bracket has them all. */
const MOST_IN_PLAY = 8;

export function keyOf({ table, player_ids }: ListedMatch): string {
  return [table, ...player_ids].join(' ');
}

/**
 * Gives the matches to list next. One that has been decided keeps its place until a new round begins, so that no other
 * slides under a finger.
 */
export function keepInPlace(
  listed: readonly ListedMatch[],
  in_play: readonly ListedMatch[],
  isDecided: (match: ListedMatch) => boolean,
): ListedMatch[] {
  if (listed.length === 0 && in_play.length > MOST_IN_PLAY) return [];
  const [listed_keys, playing_keys] = [new Set(listed.map(keyOf)), new Set(in_play.map(keyOf))];
  const added = in_play.filter((match) => !listed_keys.has(keyOf(match)));
  if (added.length > 0 && added.length === in_play.length) return added.length > MOST_IN_PLAY ? [] : added;
  return [...listed.filter((match) => playing_keys.has(keyOf(match)) || isDecided(match)), ...added];
}
