import { message, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import { partsOfRefund, termsOfRefund, type Charge, type Refund } from '../../money/ledger.ts';
import { isPaymentMethod } from '../../money/purchases.ts';
import { eventsOf, findEvent, type Action } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { debtsIn, duesIn, postedLinesIn, totalsByMethod, type Paid } from '../../tournament/money/door-sums.ts';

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
  const handed_back = postedLinesIn(action, 'handed_back');
  if (handed_back.length === 0 && (sales.length !== 1 || stakes.length === 0)) return null;
  const purchases = [
    ...[...sales, ...stakes].flatMap(partsOfRefund).map(repaid),
    ...returnedDebts(action, 'cash.handed_over'),
  ];
  const player = names.player(handed_back[0]?.player_id ?? purchases[0]?.player_id ?? '');
  const debts = debtsIn(handed_back);
  const instead_of = sales.find(({ method }) => method !== undefined)?.payment.method;
  // A toast that is too long shows its end, so the sum to hand back comes last.
  return [
    ...(debts > 0 ? [message('feed.owed_again', { player, amount: names.money(debts) })] : []),
    ...(duesIn(handed_back) > 0 ? [message('feed.dues_void')] : []),
    ...totalsByMethod(purchases, handed_back).map(({ method, amount }) =>
      method === 'later'
        ? message('feed.debt_reduced', { player, amount: names.money(amount) })
        : message('feed.refund', { player, amount: names.money(amount), method, paid_by: instead_of ?? method }),
    ),
  ];
}

/** Describes the redo of a sale that had postings, and gives null for any other action. */
export function describeDoorRefundVoided(action: Action, names: Names): Message[] | null {
  const posted = postedLinesIn(action, 'taken');
  if (posted.length === 0) return null;
  const refunds = [
    ...(findEvent(action, 'ledger.refunds_voided')?.refunds ?? []),
    ...eventsOf(action, 'side_pots.refund_voided'),
  ];
  const totals = totalsByMethod(
    [...refunds.flatMap(partsOfRefund).map(repaid), ...returnedDebts(action, 'cash.handover_voided')],
    posted,
  );
  const total = sum(totals.map(({ method, amount }) => (isPaymentMethod(method) ? amount : 0)));
  return total > 0 ? [message('feed.refund_void', { total: names.money(total) })] : [];
}
