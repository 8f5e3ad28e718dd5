import type { Bust, Field } from '../entries/field.ts';
import { finishesOf, type Finish } from '../entries/places.ts';
import type { SatelliteTerms } from './satellite-terms.ts';

// A card room gives no seat in its next event to someone whom it has just sent away. So in a satellite a disqualified
// player wins nothing: they finish last, and everybody else moves up.

interface Satellite {
  field: Field;
  config: { payouts: SatelliteTerms };
}

export function mayWinTicket({ exit }: { exit: Bust['exit'] | null }): boolean {
  return exit !== 'disqualification';
}

/** Lists those who were disqualified from a satellite, in that order. It is empty for any other tournament. */
export function disqualifiedFromSatellite({ field, config }: Satellite): string[] {
  if (!config.payouts.ticket_value) return [];
  return field.busts
    .filter((bust) => !mayWinTicket(bust))
    .flatMap((bust) => bust.players.flatMap(({ player_id }) => (field.out.get(player_id) === bust ? player_id : [])));
}

/** Counts the players who have won a ticket or could have. An event's `players` include those of its flights. */
export function ticketContenders(satellite: Satellite, players = satellite.field.player_ids.size): number {
  return players - disqualifiedFromSatellite(satellite).length;
}

/**
 * Gives the places of those who are out of a satellite, worst first. The others are ranked as if the disqualified had
 * never played, even on the same hand.
 */
export function placesOutOfSatellite(satellite: Satellite, deal_sizes: readonly number[]): Finish[] {
  const { field } = satellite;
  const last_ids = disqualifiedFromSatellite(satellite);
  if (last_ids.length === 0) return finishesOf(field, deal_sizes);
  const player_ids = new Set([...field.player_ids].filter((id) => !last_ids.includes(id)));
  const busts = field.busts.filter(mayWinTicket);
  return [
    ...last_ids.map((id, index) => ({ place: field.player_ids.size - index, player_ids: [id] })),
    ...finishesOf({ ...field, player_ids, busts }, deal_sizes),
  ];
}
