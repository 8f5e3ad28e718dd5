import { formatCountdown } from '../../clock/format-time.ts';
import { message, sentences, type Message } from '../../core/message.ts';
import { addTo, sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import type { Handover } from '../../money/cash-book.ts';
import { partsOfRefund, termsOfRefund, type Charge, type Refund } from '../../money/ledger.ts';
import { isPaymentMethod, type HandoverMethod, type SaleMethod } from '../../money/purchases.ts';
import { eventOf, eventsOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { originalOf } from '../../tournament/undo-chain.ts';
import type { Undo } from '../command.ts';
import { describeDoorRefund, describeDoorRefundVoided } from './describe-door-undo.ts';

/** The feed names up to this many players, and only counts a larger number. */
const MAX_NAMED = 10;

/** Describes one refund. The message mentions cash only if the purchase was paid in another way. */
function describeRefund(
  player_id: string,
  amount: Money,
  method: HandoverMethod | 'ticket',
  paid_by: SaleMethod,
  names: Names,
): Message {
  return message('feed.refund', { player: names.player(player_id), amount: names.money(amount), method, paid_by });
}

function describeRefundOfPurchase(refund: Refund<Charge>, names: Names): Message[] {
  const { player_id, price, method: paid_by } = refund.payment;
  const method = termsOfRefund(refund);
  return method === 'later' || price === 0 ? [] : [describeRefund(player_id, price, method, paid_by, names)];
}

/** Describes the refunds of purchases that were to be paid later: what is no longer owed, and what had been paid since. */
function describeDebts(refunds: Refund<Charge>[], returned: Handover[], reversed: Handover[], names: Names): Message[] {
  const forgiven = new Map<string, Money>();
  for (const { payment } of refunds) if (payment.method === 'later') addTo(forgiven, payment.player_id, payment.price);
  for (const { player_id, amounts } of [...returned, ...reversed]) addTo(forgiven, player_id, -amounts.fees);
  return [
    ...[...forgiven].flatMap(([id, amount]) =>
      amount > 0 ? message('feed.debt_reduced', { player: names.player(id), amount: names.money(amount) }) : [],
    ),
    ...returned.map(({ player_id, amounts, method }) =>
      describeRefund(player_id, amounts.fees, method, 'later', names),
    ),
  ];
}

/** Adds up what crosses the desk, apart from what goes through players' accounts. */
function totalsOf(refunds: Refund<Charge>[], returned: Handover[]): { handed: Money; credited: Money } {
  const parts = [
    ...refunds.map((refund) => ({ method: termsOfRefund(refund), amount: refund.payment.price })),
    ...returned.map(({ method, amounts }) => ({ method, amount: amounts.fees })),
  ];
  return {
    handed: sum(parts.map(({ method, amount }) => (isPaymentMethod(method) ? amount : 0))),
    credited: sum(parts.map(({ method, amount }) => (method === 'account' ? amount : 0))),
  };
}

export function describeRefunds(action: Action, names: Names): Message[] {
  const refunds = [...eventsOf(action, 'ledger.refunded'), ...eventsOf(action, 'side_pots.left')].flatMap(
    partsOfRefund,
  );
  if (refunds.length === 0) return [];
  const returned = eventsOf(action, 'cash.handed_over').map(({ handover }) => handover);
  const reversed = eventsOf(action, 'cash.clearance_reversed').map(({ handover }) => handover);
  if (refunds.length <= MAX_NAMED)
    return [
      ...refunds.flatMap((refund) => describeRefundOfPurchase(refund, names)),
      ...describeDebts(refunds, returned, reversed, names),
    ];
  const { handed, credited } = totalsOf(refunds, returned);
  const tickets = refunds.filter((refund) => termsOfRefund(refund) === 'ticket').length;
  const by_hand = refunds.filter((refund) => !['account', 'ticket'].includes(termsOfRefund(refund)));
  const count = new Set(by_hand.map(({ payment }) => payment.player_id)).size;
  return [
    ...(count > 0 ? [message('feed.refund_many', { total: names.money(handed), count })] : []),
    ...(credited > 0 ? [message('feed.refund_many_to_accounts', { total: names.money(credited) })] : []),
    ...(tickets > 0 ? [message('feed.tickets_returned', { count: tickets })] : []),
  ];
}

function undoesCancellationWithRefunds({ undoes }: Action, names: Names): boolean {
  const undone = undoes ? names.findAction(undoes) : undefined;
  return undone !== undefined && eventsOf(undone, 'tournament.cancelled').some(({ refunds }) => refunds.length > 0);
}

function describeVoidedRefunds(action: Action, names: Names): Message[] {
  const purchases = findEvent(action, 'ledger.refunds_voided')?.refunds ?? [];
  const refunds = [...purchases, ...eventsOf(action, 'side_pots.refund_voided')].flatMap(partsOfRefund);
  if (refunds.length === 0)
    return undoesCancellationWithRefunds(action, names) ? [message('feed.all_refunds_void')] : [];
  const returned = eventsOf(action, 'cash.handover_voided').map(({ handover }) => handover);
  const { handed, credited } = totalsOf(refunds, returned);
  return [
    ...(handed > 0 ? [message('feed.refund_void', { total: names.money(handed) })] : []),
    ...(credited > 0 ? [message('feed.refund_to_account_void', { total: names.money(credited) })] : []),
  ];
}

/** Says what an event of the undo means for the floor, such as a player to show to a seat. */
function describeEffect(event: Event, names: Names): Message[] {
  switch (event.type) {
    case 'field.revival_voided':
      return [message('feed.out_again', { player: names.player(event.player_id) })];
    case 'field.bust_restored':
      return event.goes_out ? [message('feed.out_again', { player: names.player(event.player_id) })] : [];
    case 'field.hitmen_named':
      return [
        message('feed.knockout_reassigned', {
          player: names.player(event.player_id),
          hitmen: event.to.map(names.player),
          hitman_count: event.to.length,
        }),
      ];
    case 'seating.moved':
      if (event.moves.length > MAX_NAMED) return [message('feed.many_back_in_seats', { count: event.moves.length })];
      return event.moves.map(({ player_id, to }) =>
        message('feed.back_at_seat', { player: names.player(player_id), seat: names.seat(to) }),
      );
    default:
      return [];
  }
}

function describeSeats(action: Action, names: Names): Message[] {
  const [seated, queued] = [eventsOf(action, 'seating.seated'), eventsOf(action, 'seating.queued')];
  if (queued.length > 0 && (names.isBeforeDraw(action) || findEvent(action, 'shootout.drawn')?.to.length === 0))
    return [message('feed.in_the_draw', { count: queued.length })];
  return [
    ...(seated.length > MAX_NAMED
      ? [message('feed.many_back_at_tables', { count: seated.length })]
      : seated.map(({ player_id, to }) =>
          message('feed.back_at_seat', { player: names.player(player_id), seat: names.seat(to) }),
        )),
    ...(queued.length > MAX_NAMED
      ? [message('feed.many_back_in_queue', { count: queued.length })]
      : queued.map(({ player_id }) => message('feed.front_of_queue', { player: names.player(player_id) }))),
  ];
}

function describeClock(action: Action, names: Names): Message[] {
  const to = eventsOf(action, 'clock.set').at(-1)?.to;
  if (!to || findEvent(action, 'tournament.start_voided')) return [];
  return [
    message('feed.clock_now', { state: to.state, time: formatCountdown(to.remaining_ms), level: names.level(to) }),
  ];
}

/** Describes an undo or a redo. `undo` is declared by the command of the action that the chain of undos starts at. */
export function describeUndo(action: Action, undo: Undo, names: Names): Message {
  const { in_part, original: chain } = eventOf(action, 'tournament.action_undone');
  const { original, is_voided } = originalOf(action, names);
  const label = undo.label(original, names);
  const is_part = in_part || chain?.is_undone === false;
  const is_about_clock =
    original.command.startsWith('clock/') || (!is_voided && findEvent(action, 'tournament.reinstated'));
  const voided = is_part ? 'feed.undone_in_part' : 'feed.undone';
  return sentences(
    message(is_voided ? voided : 'feed.redone', { label }),
    ...(describeDoorRefund(action, names) ?? describeRefunds(action, names)),
    ...(describeDoorRefundVoided(action, names) ?? describeVoidedRefunds(action, names)),
    ...action.events.flatMap((event) => describeEffect(event, names)),
    ...describeSeats(action, names),
    ...(is_about_clock ? describeClock(action, names) : []),
  );
}
