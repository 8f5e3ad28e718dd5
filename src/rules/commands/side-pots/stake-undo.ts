import { message } from '../../core/message.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import type { SettlementMethod } from '../../money/purchases.ts';
import { withPotIds } from '../../side-pots/side-pot-plans.ts';
import { potStateOf, type PotNamed, type Stake } from '../../side-pots/side-pots.ts';
import { fitsPotAgain } from '../../tournament/consequences/side-pots.ts';
import type { Context } from '../../tournament/context.ts';
import { UNDO_GRACE_MS, windowsAt } from '../../tournament/entries/cut-offs.ts';
import { eventOf, eventsOf, type Action, type Event } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { returnPaidDebts } from '../../tournament/money/paid-debts.ts';
import { requirePotOpen } from '../../tournament/side-pots/joining.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import type { ActionPart, Decision, Undo } from '../command.ts';
import { NOTHING_TO_UNDO, requireEntered, requireNotCancelled } from '../guards.ts';
import { namePlayers } from '../money/sales.ts';

type StakeEvent = PotNamed & { payment: Stake };

export function leaveEvents(
  tournament: Tournament,
  name: string,
  stakes: readonly Stake[],
  method: SettlementMethod | undefined,
  { action_id }: Context,
): Event[] {
  return [
    ...stakes.map((payment): Event => {
      return { type: 'side_pots.left', pot_id: payment.pot_id, name, payment, ...(method && { method }) };
    }),
    ...returnPaidDebts(tournament, stakes, method, action_id),
  ];
}

/** Lists the stakes in that part of an action that it took, or put back after a refund. */
function stakesTakenIn(action: Action, { player_id, payment_id }: ActionPart = {}): StakeEvent[] {
  return [...eventsOf(action, 'side_pots.joined'), ...eventsOf(action, 'side_pots.refund_voided')].filter(
    ({ payment }) =>
      payment.player_id === (player_id ?? payment.player_id) &&
      payment.payment_id === (payment_id ?? payment.payment_id),
  );
}

/** Gives the stakes as they stand now, since how one was paid may have been corrected. */
function standingStakesOf({ side_pots }: Tournament, action: Action, part?: ActionPart): StakeEvent[] {
  return stakesTakenIn(action, part).flatMap((taken) => {
    const payment = potStateOf(side_pots, taken.pot_id).stakes.get(taken.payment.player_id);
    return payment?.payment_id === taken.payment.payment_id ? { ...taken, payment } : [];
  });
}

/** An undo must not get a player out of a bet that they have lost, or into one that they have won, long afterwards. */
function requireInTime(tournament: Tournament, action: Action, stakes: StakeEvent[], context: Context): Refusal | null {
  const pot = withPotIds(tournament.config.side_pots).find(({ id }) => id === stakes[0]?.pot_id);
  if (!pot || context.role === 'admin' || context.at_ms - action.at_ms <= UNDO_GRACE_MS) return null;
  const is_registration_open = windowsAt(tournament, readingAt(tournament, context)).buy_in === 'open';
  const is_fair =
    requirePotOpen(tournament, pot, is_registration_open) === null &&
    !stakes.some(({ payment }) => tournament.field.out.has(payment.player_id));
  return is_fair ? null : refuse('admin_only.side_pot', { name: pot.name }, 'forbidden');
}

const refundStakes: Undo['decide'] = (tournament, action, context, { method, ...part }) => {
  const standing = standingStakesOf(tournament, action, part);
  if (!standing[0]) return NOTHING_TO_UNDO;
  const stakes = standing.map(({ payment }) => payment);
  return (
    requireNotCancelled(tournament) ??
    requireInTime(tournament, action, standing, context) ??
    leaveEvents(tournament, standing[0].name, stakes, method, context)
  );
};

function restoreStakes(tournament: Tournament, refund: Action, context: Context): Decision {
  const names = namesFor(tournament, context);
  const left = eventsOf(refund, 'side_pots.left');
  const misfit = left.find((event) => !fitsPotAgain(tournament, event));
  const refusal = [
    requireNotCancelled(tournament),
    ...left.map(({ payment }) => requireEntered(tournament, payment.player_id, names)),
    misfit && refuse('changed_since.side_pot', { name: misfit.name }),
    requireInTime(tournament, refund, left, context),
  ].find(Boolean);
  return (
    refusal ?? [
      ...left.map((event): Event => ({ ...event, type: 'side_pots.refund_voided' })),
      ...eventsOf(refund, 'cash.handed_over').map(({ handover }): Event => ({
        type: 'cash.handover_voided',
        handover,
      })),
    ]
  );
}

export const JOIN_UNDO: Undo = {
  label(action, names, part) {
    const stakes = stakesTakenIn(action, part).map(({ payment }) => payment);
    const { name } = eventOf(action, 'side_pots.joined');
    return message('undo_label.side_pot_joined', { players: namePlayers(stakes, names), name });
  },
  decide: refundStakes,
  redo: restoreStakes,
  count: (tournament, action, part) => standingStakesOf(tournament, action, part).length,
};

export const LEAVE_UNDO: Undo = {
  label(action, names) {
    const { name, payment } = eventOf(action, 'side_pots.left');
    return message('undo_label.side_pot_left', { player: names.player(payment.player_id), name });
  },
  decide: restoreStakes,
  redo: (tournament, undo, context) =>
    refundStakes(tournament, undo, context, { method: eventOf(undo, 'side_pots.refund_voided').method }),
};
