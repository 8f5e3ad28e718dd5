import { z } from 'zod';
import { isSame } from '../../core/equality.ts';
import { message, sentences, type Message } from '../../core/message.ts';
import { invalid, notFound, Refusal, refuse } from '../../core/refusal.ts';
import { Chips, Id } from '../../core/units.ts';
import { FEE_PARTS } from '../../money/fee.ts';
import { takingsOf, type Charge, type Payment } from '../../money/ledger.ts';
import { methodName, purchaseName, SALE_METHODS } from '../../money/purchases.ts';
import { isCoveredByPrice } from '../../money/rake.ts';
import { partsOf } from '../../money/ticket-payments.ts';
import { findStakeById, type Stake } from '../../side-pots/side-pots.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, eventsOf, findEvent, type Action, type Event, type EventOf } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { requireNotCashier, requireOwnIfCashier } from '../cashier-guards.ts';
import { command, type Decision } from '../command.ts';
import { requireNotCancelled, requireNoDeal } from '../guards.ts';
import { paymentFor, TicketChoice } from '../tickets/spend-ticket.ts';
import { RECEIPTS_REPLY } from './sales.ts';
import { correctStake, correctStakesPaidWith, reverseStakeCorrections } from './stake-corrections.ts';

const Correction = z
  .strictObject({ ...FEE_PARTS, bonus_chips: Chips, method: z.enum(SALE_METHODS), ...TicketChoice.shape })
  .partial()
  .extend({ payment_id: Id.describe("A purchase's, or a stake's. Of a stake, only the method can be corrected") });
type Correction = z.infer<typeof Correction>;

function edit(tournament: Tournament, from: Payment, to: Payment, of_stakes: readonly Event[]): Decision {
  const moves_the_pool = takingsOf([from]).for_prizes !== takingsOf([to]).for_prizes || from.bounty !== to.bounty;
  return (
    requireNotCancelled(tournament) ??
    (moves_the_pool ? requireNoDeal(tournament) : null) ?? [{ type: 'ledger.edited', from, to }, ...of_stakes]
  );
}

function editPurchase(tournament: Tournament, from: Payment, changes: Correction, context: Context): Decision {
  const { ticket, ...before } = from;
  const { method = from.method, top_up, ticket_id, ticket_value, ...fee } = changes;
  const priced = { ...before, ...fee };
  const keeps_ticket = ticket && method === 'ticket' && ticket.ticket_id === (ticket_id ?? ticket.ticket_id);
  if (keeps_ticket && priced.price === 0) return refuse('ticket_not_needed');
  const paid = keeps_ticket
    ? { method, ticket: { ...ticket, top_up: top_up ?? ticket.top_up } }
    : paymentFor(tournament, { ...priced, method, top_up, ticket_id, ticket_value }, context);
  if (paid instanceof Refusal) return paid;
  const to = { ...priced, ...paid };
  const forbidden =
    (isSame(priced, before) ? null : requireNotCashier(context, 'correct_price')) ??
    requireOwnIfCashier(context, context.findAction(from.action_id));
  if (forbidden) return forbidden;
  if (!isCoveredByPrice(to)) return invalid('price', message('invalid.edited_price_too_low'));
  if (to.bounty > from.bounty && !tournament.config.bounty)
    return invalid('bounty', message('invalid.payment_has_bounty'));
  if (isSame(from, to)) return refuse('nothing_changed.payment');
  return edit(tournament, from, to, correctStakesPaidWith(tournament, from, to));
}

function editStake(tournament: Tournament, from: Stake, changes: Correction, context: Context): Decision {
  const to = { ...from, ...changes };
  if (!isSame({ ...to, method: from.method }, from)) return refuse('only_method_of_stake');
  if (to.method === 'ticket') return invalid('method', message('invalid.ticket_for_stake'));
  return (
    requireOwnIfCashier(context, context.findAction(from.action_id)) ??
    requireNotCancelled(tournament) ??
    (isSame(from, to) ? refuse('nothing_changed.payment') : [correctStake(tournament, from, to.method)])
  );
}

/** Gives the purchase that an action corrected, or else the stake. */
function correctionIn(action: Action): EventOf<'ledger.edited'> | EventOf<'side_pots.stake_corrected'> {
  return findEvent(action, 'ledger.edited') ?? eventOf(action, 'side_pots.stake_corrected');
}

function purchaseParams(action: Action, names: Names): { player: string; purchase: Message } {
  const event = correctionIn(action);
  const purchase =
    event.type === 'ledger.edited' ? purchaseName(event.to.kind) : message('stake_in', { name: event.name });
  return { player: names.player(event.to.player_id), purchase };
}

function describeCorrection(action: Action, names: Names): Message {
  const event = correctionIn(action);
  const { from, to } = event;
  const methodsOf = (charge: Charge): Message[] => partsOf(charge).map(({ method }) => methodName(method));
  const [was_by, is_by] = [methodsOf(from), methodsOf(to)];
  const changes = [
    from.price !== to.price &&
      message('feed.payment_corrected.price', { from: names.money(from.price), to: names.money(to.price) }),
    !isSame(was_by, is_by) && message('feed.payment_corrected.method', { from: was_by, to: is_by }),
    event.type === 'ledger.edited' &&
      event.from.chips !== event.to.chips &&
      message('feed.payment_corrected.chips', { from: event.from.chips, to: event.to.chips }),
  ].filter((change) => change !== false);
  const pots = eventsOf(action, 'side_pots.stake_corrected').flatMap((one) => (one === event ? [] : one.name));
  return sentences(
    message('feed.payment_corrected', { ...purchaseParams(action, names), changes, change_count: changes.length }),
    pots.length > 0 && message('feed.stakes_corrected_too', { pots, count: pots.length }),
  );
}

function undoCorrection(tournament: Tournament, action: Action): Decision {
  const event = correctionIn(action);
  const { payment_id } = event.to;
  const now = tournament.ledger.get(payment_id) ?? findStakeById(tournament.side_pots, payment_id);
  if (!isSame(now, event.to)) return refuse(now ? 'changed_since.payment_corrected' : 'changed_since.payment_refunded');
  const of_stakes = reverseStakeCorrections(tournament, action);
  if (event.type === 'ledger.edited') return edit(tournament, event.to, event.from, of_stakes);
  return requireNotCancelled(tournament) ?? of_stakes;
}

export const editPaymentCommands = {
  'edit-payment': command({
    summary: 'Correct what a purchase cost or gave, or how it or a stake was paid. The original stays in the journal',
    role: 'cashier',
    input: Correction,
    decide(tournament, changes, context) {
      const purchase = tournament.ledger.get(changes.payment_id);
      if (purchase) return editPurchase(tournament, purchase, changes, context);
      const stake = findStakeById(tournament.side_pots, changes.payment_id);
      return stake ? editStake(tournament, stake, changes, context) : notFound('payment');
    },
    describe: describeCorrection,
    undo: {
      label: (action, names) => message('undo_label.payment_corrected', purchaseParams(action, names)),
      decide: undoCorrection,
    },
    reply: RECEIPTS_REPLY,
  }),
};
