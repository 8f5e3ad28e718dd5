// Buying chips, a knockout, a later bust or a seat in a shootout's next round shows that a player still had chips after
// they were reported out.
import { bustsOf } from '../../entries/field.ts';
import { paymentsOf } from '../../money/ledger.ts';
import { matchOfPlayer } from '../../shootouts/matches.ts';
import type { Tournament } from '../tournament.ts';

export type PlayedOn = { by: 'next_round' | 'bought' | 'bust' } | { by: 'knockout'; loser_id: string };

export function hasBoughtSince({ ledger, sale_order }: Tournament, player_id: string, order: number): boolean {
  return paymentsOf(ledger, player_id).some(({ payment_id }) => (sale_order.get(payment_id) ?? 0) > order);
}

/** A rebuy that was sold with no bust is the one that the player wanted, so accepting would sell it a second time. */
function hasToppedUpSince({ ledger, sale_order }: Tournament, player_id: string, order: number): boolean {
  return paymentsOf(ledger, player_id).some(
    ({ payment_id, kind, opens_life }) => kind === 'rebuy' && !opens_life && (sale_order.get(payment_id) ?? 0) > order,
  );
}

/** Says how a player has played on since this place among the busts. One who wanted to rebuy was expected to. */
export function howPlayedOn(
  tournament: Tournament,
  { player_id, rebuy }: { player_id: string; rebuy: boolean },
  { position, order }: { position: number; order: number },
): PlayedOn | null {
  const match = matchOfPlayer(tournament, player_id);
  if (match && match.round > 1 && order < match.seq) return { by: 'next_round' };
  const last_bust = bustsOf(tournament.field, player_id).at(-1);
  if (last_bust && tournament.field.busts.includes(last_bust, position)) return { by: 'bust' };
  if (rebuy) return hasToppedUpSince(tournament, player_id, order) ? { by: 'bought' } : null;
  if (hasBoughtSince(tournament, player_id, order)) return { by: 'bought' };
  const later = tournament.field.busts.slice(position).flatMap(({ players }) => players);
  const loser = later.find(({ hitman_ids }) => hitman_ids.includes(player_id));
  return loser ? { by: 'knockout', loser_id: loser.player_id } : null;
}
