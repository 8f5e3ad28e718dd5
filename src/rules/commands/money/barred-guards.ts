import { refuse, type Refusal } from '../../core/refusal.ts';
import { paymentsOf, type Payment } from '../../money/ledger.ts';
import type { Context } from '../../tournament/context.ts';
import { namesFor } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/**
 * Says whether a purchase would bring in a barred player. A rebuy only continues an entry, so it needs no second leave if
 * an admin let that entry in.
 */
export function letsInBarred(
  { ledger }: Tournament,
  { kind, player_id, opens_life }: Pick<Payment, 'kind' | 'player_id' | 'opens_life'>,
  { membershipOf }: Context,
): boolean {
  if (!opens_life || membershipOf(player_id).status !== 'barred') return false;
  return kind !== 'rebuy' || !paymentsOf(ledger, player_id).some(({ is_despite_bar }) => is_despite_bar);
}

export function requireAdminOverride(player: string, override: boolean, { role }: Context): Refusal | null {
  if (!override) return refuse('barred', { player });
  return role === 'admin' ? null : refuse('admin_only.barred', { player }, 'forbidden');
}

/** Taking back a refund is a way in too, for a player who has been barred since the sale. */
export function requireNotBarredSince(tournament: Tournament, payment: Payment, context: Context): Refusal | null {
  if (payment.is_despite_bar || !letsInBarred(tournament, payment, context)) return null;
  return requireAdminOverride(namesFor(tournament, context).player(payment.player_id), true, context);
}
