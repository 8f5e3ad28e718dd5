import { message, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import { isPaymentMethod } from '../../money/purchases.ts';
import { besidesTicket, partsOf } from '../../money/ticket-payments.ts';
import { eventOf, eventsOf, type Action } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { debtsIn, duesIn, postedLinesIn, totalsByMethod } from '../../tournament/money/door-sums.ts';
import { describeTicketSales } from '../tickets/describe-ticket-sales.ts';

/** Says what was paid for with a sale, and what it all came to. A plain sale gets no more sentences. */
export function describeExtras(action: Action, names: Names): Message[] {
  const { payment } = eventOf(action, 'ledger.paid');
  const stakes = eventsOf(action, 'side_pots.joined');
  const posted = postedLinesIn(action, 'taken');
  if (stakes.length + posted.length === 0) return describeTicketSales([payment], names);
  const [debts, dues] = [debtsIn(posted), duesIn(posted)];
  const extras = [
    ...(debts > 0 ? [message('name.old_debts', { amount: names.money(debts) })] : []),
    ...(dues > 0 ? [message('name.dues', { amount: names.money(dues) })] : []),
    ...stakes.map(({ name, payment: { price } }) => message('name.stake', { name, amount: names.money(price) })),
  ];
  const charges = [...partsOf(payment), ...stakes.map((stake) => stake.payment)];
  const totals = totalsByMethod(
    charges.map(({ player_id, method, price }) => ({ player_id, method, amount: price })),
    posted,
  );
  const total = names.money(sum(totals.map(({ amount }) => amount)));
  const rest = besidesTicket(payment).method === 'account' && totals.find(({ method }) => isPaymentMethod(method));
  return [
    ...describeTicketSales([payment], names),
    ...(extras.length > 0 ? [message('feed.paid_with_it', { extras, total })] : []),
    ...(rest ? [message('feed.credit_topped_up', { amount: names.money(rest.amount), method: rest.method })] : []),
  ];
}
