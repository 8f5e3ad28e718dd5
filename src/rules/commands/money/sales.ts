import { z } from 'zod';
import { MAX_PAYMENTS } from '../../core/limits.ts';
import { message, type Amount, type Message, type Param } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { feeAsSold, hasOptionalBounty } from '../../money/fee-as-sold.ts';
import { bonusChips } from '../../money/fee.ts';
import type { Payment } from '../../money/ledger.ts';
import { purchaseName, SALE_METHODS, type Purchase } from '../../money/purchases.ts';
import { finalDayOf } from '../../multi-day/days.ts';
import type { Context } from '../../tournament/context.ts';
import { isClosedByBounties, saleWindowFor } from '../../tournament/entries/cut-offs.ts';
import { limitReachedBy } from '../../tournament/entries/sale-limits.ts';
import { eventsOf, type Action } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { REPORT_LASTS_MS, wishesToRebuy } from '../../tournament/table-reports/binding.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { requireStillQualified, startingStackOf } from '../finals/final-guards.ts';
import { requireNotCancelled, requireNoDeal } from '../guards.ts';
import { requireEnvelopeNotWon } from '../mystery/mystery-guards.ts';
import { requireNoTicketTaken } from '../satellite-guards.ts';
import { paymentFor, TicketChoice } from '../tickets/spend-ticket.ts';
import { letsInBarred, requireAdminOverride } from './barred-guards.ts';

// The four kinds of purchase share these steps.

export const SALE_FIELDS = {
  method: z.enum(SALE_METHODS).default('cash'),
  top_up: TicketChoice.shape.top_up,
  with_bounty: z.boolean().default(true).describe('Where the bounty is optional, false leaves it out of the price'),
  override: z
    .boolean()
    .default(false)
    .describe('An admin lets it in outside its window, or lets a barred player in. The journal says so'),
};

export interface Sale extends TicketChoice {
  kind: Purchase;
  player_id: string;
  /** The sale brings the player in, or back in. */
  opens_life: boolean;
  method: Payment['method'];
  override: boolean;
  /** This is false if the player declines an optional bounty. */
  with_bounty?: boolean;
  /** The same action sells to this many other players first. */
  ahead?: number;
}

function whyClosed(kind: Purchase, state: 'not_yet' | 'closed', is_by_bounties: boolean): Message {
  if (is_by_bounties) return message('refusal.closed_by_bounties', { kind });
  return kind === 'buy_in'
    ? message('refusal.registration_closed', { state })
    : message('refusal.window_closed', { purchase: purchaseName(kind), state });
}

function requireOverride({ kind, override }: Sale, reason: Message, { role }: Context): Refusal | null {
  if (!override) return new Refusal(kind === 'buy_in' ? 'registration_closed' : 'window_closed', reason);
  return role === 'admin' ? null : new Refusal('admin_only', reason, 'forbidden');
}

export function requireUnderLimit(
  tournament: Tournament,
  { kind, player_id }: Pick<Sale, 'kind' | 'player_id'>,
  player: string,
): Refusal | null {
  const reached = limitReachedBy(tournament, kind, player_id);
  if (!reached) return null;
  const { count, is_shared } = reached;
  return is_shared
    ? refuse('limit_reached.shared', { player, count })
    : refuse('limit_reached', { player, kind, count });
}

export function requireNotErased(player_id: string, { isErased }: Context): Refusal | null {
  if (!isErased(player_id)) return null;
  return refuse('player_erased.entry');
}

/** A wish is taken only before the cut-off. It counts when it is accepted, and for a few minutes for a sale by hand. */
function isAskedInTime(tournament: Tournament, { kind, player_id }: Sale, context: Context): boolean {
  if (kind !== 'rebuy') return false;
  if (context.rebuyer_ids?.includes(player_id)) return true;
  return wishesToRebuy(tournament, player_id).some(({ at_ms }) => context.at_ms - at_ms <= REPORT_LASTS_MS);
}

export function sell(tournament: Tournament, sale: Sale, context: Context): Payment | Refusal {
  const { kind, player_id, opens_life, with_bounty = true, ahead = 0 } = sale;
  const { config, ledger, field, started_at_ms } = tournament;
  const names = namesFor(tournament, context);
  const player = names.player(player_id);
  const fee = config[kind];
  if (!fee) return refuse('not_offered', { purchase: purchaseName(kind) });
  const reading = readingAt(tournament, context);
  const state = saleWindowFor(tournament, kind, reading, isAskedInTime(tournament, sale, context));
  const overridden = state === 'closed' || state === 'not_yet';
  const is_despite_bar = letsInBarred(tournament, sale, context);
  const refusal =
    requireNotCancelled(tournament) ??
    requireNoDeal(tournament) ??
    requireEnvelopeNotWon(tournament, player_id, names) ??
    (is_despite_bar ? requireAdminOverride(player, sale.override, context) : null) ??
    (overridden
      ? requireOverride(sale, whyClosed(kind, state, isClosedByBounties(tournament, kind, reading)), context)
      : null);
  if (refusal) return refusal;
  const kept_out =
    opens_life && (requireNotErased(player_id, context) ?? requireNoTicketTaken(tournament, player_id, names));
  if (kept_out) return kept_out;
  if (field.out.get(player_id)?.exit === 'disqualification') return refuse('disqualified', { player });
  if (ledger.size + ahead >= MAX_PAYMENTS) return refuse('ledger_full', { most: MAX_PAYMENTS });
  const excess = requireUnderLimit(tournament, sale, player);
  if (excess) return excess;
  if (!with_bounty && fee.bounty > 0 && !hasOptionalBounty(config, kind)) return refuse('bounty_not_optional');
  const chips =
    kind === 'buy_in'
      ? (requireStillQualified(tournament, player_id, context) ?? startingStackOf(tournament, player_id, names))
      : fee.chips;
  if (chips instanceof Refusal) return chips;
  const { price, rake, bounty, points } = feeAsSold(fee, with_bounty);
  const paid = paymentFor(tournament, { ...sale, price }, context);
  if (paid instanceof Refusal) return paid;
  return {
    payment_id: context.newId(),
    action_id: context.action_id,
    player_id,
    kind,
    opens_life,
    ...paid,
    overridden,
    ...(is_despite_bar && { is_despite_bar }),
    price,
    rake,
    bounty,
    chips,
    points,
    elapsed_ms: reading.elapsed_ms,
    bonus_chips:
      kind === 'buy_in' && !finalDayOf(tournament)
        ? bonusChips(config.bonuses, field.player_ids.size + ahead, started_at_ms !== null)
        : 0,
  };
}

/** Gives the parameters that say what a purchase cost, and how it was sold. */
export function saleParams(
  { price, method, overridden }: Payment,
  names: Names,
): { price: Amount; is_free: boolean; method: Payment['method']; overridden: boolean } {
  return { price: names.money(price), is_free: price === 0, method, overridden };
}

const MAX_NAMED = 3;

/** Names a few players, as in "Ann and Ben", or counts many, as in "12 players". */
export function namePlayers(players: readonly { player_id: string }[], names: Names): Param {
  if (players.length > MAX_NAMED) return message('name.players', { count: players.length });
  return players.map(({ player_id }) => names.player(player_id));
}

/** Lists the payments that an action took, or put back after a refund. */
export function paymentsIn(action: Action): Payment[] {
  const put_back = eventsOf(action, 'ledger.refunds_voided').flatMap(({ refunds }) => refunds);
  return [...eventsOf(action, 'ledger.paid'), ...put_back].map(({ payment }) => payment);
}

export function receiptNumbersOf(action: Action): number[] {
  return eventsOf(action, 'receipts.issued').map(({ receipt }) => receipt.number);
}

export const RECEIPTS_REPLY = {
  schema: z.object({ receipt_numbers: z.array(z.int()) }),
  of: (action: Action): { receipt_numbers: number[] } => ({ receipt_numbers: receiptNumbersOf(action) }),
};
