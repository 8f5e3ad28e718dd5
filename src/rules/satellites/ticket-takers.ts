import type { Field } from '../entries/field.ts';
import type { SatelliteTerms } from './satellite-terms.ts';

/** Lists the players who have reached a milestone satellite's target and left with a ticket, in that order. */
export function ticketTakers({ field, config }: { field: Field; config: { payouts: SatelliteTerms } }): string[] {
  if (!config.payouts.milestone) return [];
  return field.busts
    .filter(({ exit }) => exit === 'ticket')
    .flatMap(({ players }) => players.map(({ player_id }) => player_id));
}
