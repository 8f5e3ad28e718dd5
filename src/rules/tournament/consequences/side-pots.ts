import { rolloverAccount } from '../../accounts/account.ts';
import { isSame } from '../../core/equality.ts';
import { addTo, sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { withPotIds, type SidePot } from '../../side-pots/side-pot-plans.ts';
import { isAwarded, potStateOf, sharesIn, type PotOutcome, type PotShare } from '../../side-pots/side-pots.ts';
import type { Context } from '../context.ts';
import { eventsOf, findEvent, type Event, type EventOf } from '../events.ts';
import { returnPaidDebts } from '../money/paid-debts.ts';
import { highHandOutcome, lastLongerOutcome } from '../side-pots/outcomes.ts';
import { rolloverIdOf } from '../side-pots/pot-money.ts';
import type { Tournament } from '../tournament.ts';

/** Refunding a buy-in refunds all of the player's stakes, and refunding another sale refunds those that were paid with it. */
export function refundStakesWithSales(
  tournament: Tournament,
  { action_id }: Context,
  events: readonly Event[],
): Event[] {
  const refunds = eventsOf({ events }, 'ledger.refunded');
  const left = withPotIds(tournament.config.side_pots).flatMap(({ id: pot_id, name }) =>
    refunds.flatMap(({ payment: sale, method }): EventOf<'side_pots.left'>[] => {
      const payment = tournament.side_pots.get(pot_id)?.stakes.get(sale.player_id);
      if (!payment || (sale.kind !== 'buy_in' && payment.action_id !== sale.action_id)) return [];
      return [{ type: 'side_pots.left', pot_id, name, payment, ...(method && { method }) }];
    }),
  );
  if (left.length === 0) return [];
  const stakes = left.map(({ payment }) => payment);
  return [...left, ...returnPaidDebts(tournament, stakes, refunds[0]?.method, action_id)];
}

/** Says whether a stake that was refunded would still fit: its pot is unchanged, and its player has not joined again. */
export function fitsPotAgain({ config, side_pots }: Tournament, { payment }: EventOf<'side_pots.left'>): boolean {
  const { pot_id, player_id, kind, price } = payment;
  return (
    withPotIds(config.side_pots).some((pot) => pot.id === pot_id && pot.kind === kind && pot.price === price) &&
    !potStateOf(side_pots, pot_id).stakes.has(player_id)
  );
}

/** Putting a refunded sale back puts back the stakes that were refunded with it. */
export function restoreStakesWithSales(tournament: Tournament, context: Context, events: readonly Event[]): Event[] {
  if (tournament.side_pots.size === 0 || !findEvent({ events }, 'ledger.refunds_voided')) return [];
  const undo = context.findAction(findEvent({ events }, 'tournament.action_undone')?.action_id ?? '');
  return eventsOf(undo ?? { events: [] }, 'side_pots.left')
    .filter((left) => fitsPotAgain(tournament, left))
    .map((left) => ({ ...left, type: 'side_pots.refund_voided' }));
}

/** The ledger does not have this action yet, so a release that it makes or undoes is counted here. */
function stillWaiting({ id, currency }: Tournament, plan: SidePot, context: Context, events: readonly Event[]): Money {
  const totalOf = (type: 'side_pots.rollover_released' | 'side_pots.release_voided'): Money =>
    sum(eventsOf({ events }, type).map(({ pot_id, rollover }) => (pot_id === plan.id ? rollover.amount : 0)));
  const balance = context.balanceOf(rolloverAccount(rolloverIdOf(id, plan.id)), currency);
  return balance + totalOf('side_pots.release_voided') - totalOf('side_pots.rollover_released');
}

function outcomeOf(
  tournament: Tournament,
  plan: SidePot,
  context: Context,
  events: readonly Event[],
): PotOutcome | null {
  const { cancelled, results, side_pots } = tournament;
  const pot = side_pots.get(plan.id);
  if (!pot || cancelled) return null;
  if (plan.kind === 'last_longer') return lastLongerOutcome(tournament, pot);
  // Reopening a night to correct a finish must not ask for a rollover back from the night that has taken it in.
  const rolled_over = pot.outcome?.rolled_over ?? 0;
  const has_moved_on = rolled_over > 0 && stillWaiting(tournament, plan, context, events) < rolled_over;
  return results || has_moved_on || isAwarded(pot) ? highHandOutcome(plan, pot) : null;
}

/** Gives what each player would have been paid too much of, with these outcomes. */
function overpaidWith({ cash }: Tournament, outcomes: readonly (PotOutcome | null)[]): Map<string, Money> {
  const overpaid = new Map<string, Money>();
  for (const { player_id, amounts } of cash.handovers) addTo(overpaid, player_id, amounts.side_pot);
  for (const { player_id, amount } of outcomes.flatMap(sharesIn)) addTo(overpaid, player_id, -amount);
  return overpaid;
}

/** Records each pot's outcome as soon as it is certain, and again whenever a correction changes it. */
export function decideSidePots(tournament: Tournament, context: Context, events: readonly Event[]): Event[] {
  const pots = withPotIds(tournament.config.side_pots).map((plan) => ({
    pot_id: plan.id,
    name: plan.name,
    from: tournament.side_pots.get(plan.id)?.outcome ?? null,
    to: outcomeOf(tournament, plan, context, events),
  }));
  const changed = pots.filter(({ from, to }) => !isSame(from, to));
  if (changed.length === 0) return [];
  // While a pot is open again, what was paid from it is an advance, so its last outcome still counts.
  const too_much = overpaidWith(
    tournament,
    pots.map(({ pot_id, from, to }) => to ?? from ?? potStateOf(tournament.side_pots, pot_id).voided_outcome),
  );
  return changed.map((change) => {
    const candidates = change.to ? [...too_much].filter(([, amount]) => amount > 0) : [];
    const overpaid: PotShare[] = candidates.map(([player_id, amount]) => ({ player_id, amount }));
    for (const { player_id } of overpaid) too_much.delete(player_id);
    return { type: 'side_pots.decided', ...change, overpaid };
  });
}
