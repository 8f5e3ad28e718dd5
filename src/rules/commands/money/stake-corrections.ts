import { isSame } from '../../core/equality.ts';
import type { Payment } from '../../money/ledger.ts';
import type { PaymentTerms } from '../../money/purchases.ts';
import { besidesTicket } from '../../money/ticket-payments.ts';
import { withPotIds } from '../../side-pots/side-pot-plans.ts';
import { findStakeById, stakesOf, type Stake } from '../../side-pots/side-pots.ts';
import { eventsOf, type Action, type EventOf } from '../../tournament/events.ts';
import type { Tournament } from '../../tournament/tournament.ts';

type StakeCorrected = EventOf<'side_pots.stake_corrected'>;

export function correctStake({ config }: Tournament, from: Stake, method: PaymentTerms): StakeCorrected {
  const { pot_id } = from;
  const name = withPotIds(config.side_pots).find(({ id }) => id === pot_id)?.name ?? '';
  return { type: 'side_pots.stake_corrected', pot_id, name, from, to: { ...from, method } };
}

/** The stakes that were paid with a sale were part of the same payment, so they follow a correction of its method. */
export function correctStakesPaidWith(tournament: Tournament, from: Payment, to: Payment): StakeCorrected[] {
  const [sale, { method }] = [besidesTicket(from), besidesTicket(to)];
  if (method === sale.method) return [];
  return stakesOf(tournament.side_pots, sale.player_id)
    .filter((stake) => stake.action_id === sale.action_id && stake.method === sale.method)
    .map((stake) => correctStake(tournament, stake, method));
}

/** Takes back an action's corrections of stakes, but for those that have been refunded or corrected again since. */
export function reverseStakeCorrections({ side_pots }: Tournament, action: Action): StakeCorrected[] {
  return eventsOf(action, 'side_pots.stake_corrected')
    .filter(({ to }) => isSame(findStakeById(side_pots, to.payment_id), to))
    .map((event) => ({ ...event, from: event.to, to: event.from }));
}
