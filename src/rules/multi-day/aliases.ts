import type { Field } from '../entries/field.ts';
import type { FinalDay } from './days.ts';

/**
 * Works out afresh which ids are one player, for these ids alone, since each question goes to the venue's records. A
 * player who is in the final day keeps the id that they have there.
 */
export function aliasesAfter(
  day: FinalDay,
  field: Field,
  player_ids: readonly string[],
  idsOf: (player_id: string) => readonly string[],
): FinalDay['aliases'] {
  const flights = [...day.flights.values()];
  const isKnown = (id: string): boolean =>
    field.player_ids.has(id) || flights.some(({ entrant_ids }) => entrant_ids.has(id));
  const aliases = new Map(day.aliases);
  for (const player_id of player_ids) {
    const known_ids = idsOf(player_id).filter(isKnown);
    const main_id = known_ids.find((id) => field.player_ids.has(id)) ?? known_ids[0];
    for (const id of known_ids) {
      if (main_id === undefined || id === main_id) aliases.delete(id);
      else aliases.set(id, main_id);
    }
  }
  return aliases;
}
