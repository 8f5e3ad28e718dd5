import { message, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { termsOfRefund, type Charge, type Refund } from '../../money/ledger.ts';
import type { UndatedLine } from '../../money/money-lines.ts';
import { isPaymentMethod } from '../../money/purchases.ts';
import { eventOf, eventsOf, findEvent, type Action } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { postedLinesIn, totalsByMethod, type Paid } from './door-sums.ts';

function duesIn(lines: readonly UndatedLine[]): Money {
  return sum(lines.map(({ code, amount }) => (code === 'dues' ? amount : 0)));
}

function debtsIn(lines: readonly UndatedLine[]): Money {
  return sum(lines.map(({ code, amount }) => (code === 'dues' || code === 'deposit' ? 0 : amount)));
}

/** Says what was paid for with a sale, and what it all came to. A plain sale gets no more sentences. */
export function describeExtras(action: Action, names: Names): Message[] {
  const { payment } = eventOf(action, 'ledger.paid');
  const stakes = eventsOf(action, 'side_pots.joined');
  const posted = postedLinesIn(action, 'accounts.posted');
  if (stakes.length + posted.length === 0) return [];
  const [debts, dues] = [debtsIn(posted), duesIn(posted)];
  const extras = [
    ...(debts > 0 ? [message('name.old_debts', { amount: names.money(debts) })] : []),
    ...(dues > 0 ? [message('name.dues', { amount: names.money(dues) })] : []),
    ...stakes.map(({ name, payment: { price } }) => message('name.stake', { name, amount: names.money(price) })),
  ];
  const charges = [payment, ...stakes.map((stake) => stake.payment)];
  const totals = totalsByMethod(
    charges.map(({ player_id, method, price }) => ({ player_id, method, amount: price })),
    posted,
  );
  const total = names.money(sum(totals.map(({ amount }) => amount)));
  const rest = payment.method === 'account' && totals.find(({ method }) => isPaymentMethod(method));
  return [
    ...(extras.length > 0 ? [message('feed.paid_with_it', { extras, total })] : []),
    ...(rest ? [message('feed.credit_topped_up', { amount: names.money(rest.amount), method: rest.method })] : []),
  ];
}

function repaid(refund: Refund<Charge>): Paid {
  return { player_id: refund.payment.player_id, method: termsOfRefund(refund), amount: refund.payment.price };
}

/** What a player had paid of a refunded debt goes back as it came, so only the rest comes off what they owe. */
function returnedDebts(action: Action, type: 'cash.handed_over' | 'cash.handover_voided'): Paid[] {
  return eventsOf(action, type).flatMap(({ handover: { player_id, method, amounts } }): Paid[] => [
    { player_id, method, amount: amounts.fees },
    { player_id, method: 'later', amount: -amounts.fees },
  ]);
}

/**
 * Describes the undo of a sale with extras, in one sum for each method, since the TD hands it all back at once. It gives
 * null for any other action.
 */
export function describeDoorRefund(action: Action, names: Names): Message[] | null {
  const [sales, stakes] = [eventsOf(action, 'ledger.refunded'), eventsOf(action, 'side_pots.left')];
  const voided = postedLinesIn(action, 'accounts.voided');
  if (voided.length === 0 && (sales.length !== 1 || stakes.length === 0)) return null;
  const purchases = [...[...sales, ...stakes].map(repaid), ...returnedDebts(action, 'cash.handed_over')];
  const player = names.player(voided[0]?.player_id ?? purchases[0]?.player_id ?? '');
  const debts = debtsIn(voided);
  // A toast that is too long shows its end, so the sum to hand back comes last.
  return [
    ...(debts > 0 ? [message('feed.owed_again', { player, amount: names.money(debts) })] : []),
    ...(duesIn(voided) > 0 ? [message('feed.dues_void')] : []),
    ...totalsByMethod(purchases, voided).map(({ method, amount }) =>
      method === 'later'
        ? message('feed.debt_reduced', { player, amount: names.money(amount) })
        : message('feed.refund', { player, amount: names.money(amount), method, paid_by: method }),
    ),
  ];
}

/** Describes the redo of a sale that had postings, and gives null for any other action. */
export function describeDoorRefundVoided(action: Action, names: Names): Message[] | null {
  const posted = postedLinesIn(action, 'accounts.posted');
  if (posted.length === 0) return null;
  const refunds = [
    ...(findEvent(action, 'ledger.refunds_voided')?.refunds ?? []),
    ...eventsOf(action, 'side_pots.refund_voided'),
  ];
  const totals = totalsByMethod([...refunds.map(repaid), ...returnedDebts(action, 'cash.handover_voided')], posted);
  const total = sum(totals.map(({ method, amount }) => (isPaymentMethod(method) ? amount : 0)));
  return total > 0 ? [message('feed.refund_void', { total: names.money(total) })] : [];
}
