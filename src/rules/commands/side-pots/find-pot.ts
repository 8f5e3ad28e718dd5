import { Refusal, refuse } from '../../core/refusal.ts';
import { Name } from '../../core/units.ts';
import { isSamePotName, withPotIds, type SidePot } from '../../side-pots/side-pot-plans.ts';
import type { Tournament } from '../../tournament/tournament.ts';

export const POT_NAME = { name: Name.describe("The side pot's name, in capitals or not") };

export function findPot({ config }: Tournament, name: string): SidePot | Refusal {
  const pot = withPotIds(config.side_pots).find((one) => isSamePotName(one.name, name));
  return pot ?? refuse('no_such_side_pot', { name });
}

export function findHighHand(tournament: Tournament, name: string): SidePot | Refusal {
  const pot = findPot(tournament, name);
  return pot instanceof Refusal || pot.kind === 'high_hand' ? pot : refuse('not_a_high_hand', { name: pot.name });
}
