import { refuse, type Refusal } from '../../core/refusal.ts';
import { withPotIds, type SidePotPlan } from '../../side-pots/side-pot-plans.ts';
import { potStateOf, potTotal } from '../../side-pots/side-pots.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** Everyone in a pot has made the same bet, so while it holds money it can't be removed or get another price or kind. */
export function requireStakesKept({ config, side_pots }: Tournament, plans: readonly SidePotPlan[]): Refusal | null {
  const wanted = withPotIds(plans);
  const changed = withPotIds(config.side_pots).find(
    ({ id, kind, price }) =>
      potTotal(potStateOf(side_pots, id)) > 0 &&
      !wanted.some((pot) => pot.id === id && pot.kind === kind && pot.price === price),
  );
  return changed ? refuse('side_pot_in_use', { name: changed.name }) : null;
}
