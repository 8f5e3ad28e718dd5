import { refuse, type Refusal } from '../../core/refusal.ts';
import type { SidePot } from '../../side-pots/side-pot-plans.ts';
import { potStateOf } from '../../side-pots/side-pots.ts';
import { isOver, type Tournament } from '../tournament.ts';

/**
 * Refuses once a pot takes no more players. A last-longer stays open to late arrivals, but after registration it closes
 * with its first player out, since whoever joined then would have outlasted them at no risk.
 */
export function requirePotOpen(
  tournament: Tournament,
  { id, name, kind }: SidePot,
  is_registration_open: boolean,
): Refusal | null {
  const { stakes, outcome } = potStateOf(tournament.side_pots, id);
  if (outcome || isOver(tournament)) return refuse('side_pot_closed.decided', { name });
  if (kind === 'high_hand' || is_registration_open) return null;
  const is_someone_out = [...stakes.keys()].some((player_id) => tournament.field.out.has(player_id));
  return is_someone_out ? refuse('side_pot_closed.player_out', { name }) : null;
}
