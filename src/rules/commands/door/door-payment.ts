import { z } from 'zod';
import { clearing, coveredBy } from '../../accounts/player-account.ts';
import type { AccountItem, Posting } from '../../accounts/postings.ts';
import { MAX_SIDE_POTS } from '../../core/limits.ts';
import { message } from '../../core/message.ts';
import { invalid, Refusal, refuse } from '../../core/refusal.ts';
import { sum, totalOf } from '../../core/sums.ts';
import { Id, Money } from '../../core/units.ts';
import { duesItemFor } from '../../membership/renewal.ts';
import { netOf } from '../../money/cash-book.ts';
import type { Payment } from '../../money/ledger.ts';
import { isPaymentMethod, type PaymentTerms } from '../../money/purchases.ts';
import { besidesTicket } from '../../money/ticket-payments.ts';
import type { Context } from '../../tournament/context.ts';
import type { Event } from '../../tournament/events.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { post, type Holder, type NewPosting } from '../accounts/payments.ts';
import { sell, type Sale } from '../money/sales.ts';
import { POT_NAME } from '../side-pots/find-pot.ts';
import { joinWithSale } from '../side-pots/stakes.ts';
import { TicketChoice } from '../tickets/spend-ticket.ts';
import { nameOf } from '../venue/venue-action.ts';

// At the door a player pays for everything at once, and gets one receipt.

export const DoorExtras = z.object({
  ...TicketChoice.shape,
  debts: Money.min(1).optional().describe('Also takes this much of what they owe already, oldest first'),
  dues: z
    .strictObject({
      kind_id: Id.optional().describe('With none given, the kind that they have, or the only one on sale'),
      price: Money.optional().describe('What the sender took for it. Any other price is refused'),
    })
    .optional()
    .describe('Also sells a term of membership, to a player who is not paid up'),
  side_pots: z.array(z.strictObject(POT_NAME)).max(MAX_SIDE_POTS).optional().describe('Also takes a stake for each'),
  from_credit: Money.min(1)
    .optional()
    .describe('This part of the total comes from their credit, and the rest by `method`'),
});
export type DoorExtras = z.infer<typeof DoorExtras>;

interface DoorSale {
  payment: Payment;
  /** These events record all that was paid for with it. */
  extras: Event[];
}

/** A second cashier who takes the same debt is refused here, where a payment into the account would become credit. */
function oldDebts(holder: Holder, amount: Money, context: Context): Pick<Posting, 'parts' | 'items'> | Refusal {
  const { player_id, currency } = holder;
  const { debts } = context.accountOf(player_id, currency);
  const owed = totalOf(debts);
  if (amount <= owed) return clearing(coveredBy(amount, debts));
  return refuse('more_than_owed.at_door', {
    player: nameOf(holder.player_id, context),
    is_clear: owed === 0,
    owed: { amount: owed, currency },
  });
}

/** Two doors may both see that dues are owed, so only the player's own page sells a term ahead of time. */
function duesOf(
  holder: Holder,
  { kind_id, price }: NonNullable<DoorExtras['dues']>,
  context: Context,
): AccountItem | Refusal {
  if (context.membershipOf(holder.player_id).is_paid_up)
    return refuse('dues_not_owed', { player: nameOf(holder.player_id, context) });
  const item = duesItemFor({ ...holder, kind_id }, context);
  if (item instanceof Refusal || item.amount === (price ?? item.amount)) return item;
  return refuse('dues_price_changed', { price: { amount: item.amount, currency: holder.currency } });
}

function requireFittingMethod(method: PaymentTerms, { debts, from_credit }: DoorExtras): Refusal | null {
  if (debts && method === 'later') return invalid('debts', message('invalid.debts_paid_later'));
  if (from_credit && !isPaymentMethod(method)) return invalid('from_credit', message('invalid.rest_needs_payment'));
  return null;
}

/**
 * Gives the postings of a sale for which the credit covers only a part. The credit goes to the purchase and its stakes
 * first. The first thing that it does not cover is bought from the account after a deposit, so that each purchase still
 * has one method to be refunded by.
 */
function partlyFromCredit(
  owed: NewPosting,
  { payment_id, price, from_credit }: { payment_id: string; price: Money; from_credit: Money },
): NewPosting[] | Refusal {
  const { player_id, currency, method } = owed;
  const total = price + totalOf(owed.items) - sum(owed.parts.map(({ amounts }) => netOf(amounts)));
  if (from_credit >= total)
    return invalid('from_credit', message('invalid.credit_covers_all', { total: { amount: total, currency } }));
  const deposit = (amount: Money): NewPosting => {
    return { player_id, currency, method, parts: [], items: [{ code: 'deposit', player_id, amount }] };
  };
  if (from_credit > price) return [{ ...owed, method: 'account' }, deposit(total - from_credit)];
  return from_credit === price ? [owed] : [{ ...deposit(price - from_credit), tops_up: payment_id }, owed];
}

/** Sells an entry or a rebuy, with whatever else the player pays for. */
export function sellAtDoor(tournament: Tournament, sale: Sale & DoorExtras, context: Context): DoorSale | Refusal {
  const { player_id, debts = 0, dues, side_pots = [], from_credit } = sale;
  const holder = { player_id, currency: tournament.currency };
  // A ticket pays only for the purchase, so all the rest goes as its top-up does.
  const terms = sale.method === 'ticket' ? (sale.top_up ?? 'cash') : sale.method;
  const method = from_credit ? 'account' : terms;
  const paid_by = sale.method === 'ticket' ? { top_up: method } : { method };
  const payment = requireFittingMethod(terms, sale) ?? sell(tournament, { ...sale, ...paid_by }, context);
  if (payment instanceof Refusal) return payment;
  const cleared = debts > 0 ? oldDebts(holder, debts, context) : { parts: [], items: [] };
  if (cleared instanceof Refusal) return cleared;
  // The tournament may know the player by an id that has since been merged into another.
  const term = dues && duesOf({ ...holder, player_id: context.idsOf(player_id)[0] ?? player_id }, dues, context);
  if (term instanceof Refusal) return term;
  const stakes = joinWithSale(tournament, { player_id, method, side_pots: side_pots.map(({ name }) => name) }, context);
  if (stakes instanceof Refusal) return stakes;

  const items = [...cleared.items, ...(term ? [term] : [])];
  const owed = { ...holder, method: terms, parts: cleared.parts, items };
  const price = besidesTicket(payment).price + sum(stakes.map((stake) => stake.payment.price));
  const postings = from_credit
    ? partlyFromCredit(owed, { payment_id: payment.payment_id, price, from_credit })
    : [owed];
  if (postings instanceof Refusal) return postings;
  const posted = postings.filter((one) => one.parts.length + one.items.length > 0).map((one) => post(one, context));
  return { payment, extras: [...stakes, ...posted] };
}
