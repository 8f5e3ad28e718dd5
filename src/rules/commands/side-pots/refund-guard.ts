import { refuse, type Refusal } from '../../core/refusal.ts';
import { leadingHands, potStateOf } from '../../side-pots/side-pots.ts';
import { refundStakesWithSales } from '../../tournament/consequences/side-pots.ts';
import type { Context } from '../../tournament/context.ts';
import { eventsOf, type Event } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { requireOwnIfCashier } from '../cashier-guards.ts';

/**
 * A cashier may refund only a stake that they took, and never that of a high hand's leader, which would change who wins.
 * Every command passes this guard, since a stake also goes back with its player's buy-in.
 */
export function requireMayRefundStakes(
  tournament: Tournament,
  decided: readonly Event[],
  context: Context,
): Refusal | null {
  if (context.role !== 'cashier') return null;
  const events = [...decided, ...refundStakesWithSales(tournament, context, decided)];
  for (const { pot_id, name, payment } of eventsOf({ events }, 'side_pots.left')) {
    if (leadingHands(potStateOf(tournament.side_pots, pot_id)).some((hand) => hand.payment_id === payment.payment_id)) {
      const player = namesFor(tournament, context).player(payment.player_id);
      return refuse('floor_only.leader', { player, name }, 'forbidden');
    }
    const forbidden = requireOwnIfCashier(context, context.findAction(payment.action_id));
    if (forbidden) return forbidden;
  }
  return null;
}
