// Each of these makes a refused entry fit to be sent again, once the TD has read why it was refused and chosen.
import type { ApiRequest } from '#lib/api/send.ts';
import type { DoorExtras } from '#rules/commands/door/door-payment.ts';
import { intendedSaleOf } from '#rules/money/intended-sale.ts';
import { isPaymentMethod } from '#rules/money/purchases.ts';
import { isSamePotName } from '#rules/side-pots/side-pot-plans.ts';
import type { OutboxEntry } from './outbox-entry.ts';

function withBody(request: ApiRequest, changes: object): ApiRequest {
  return { ...request, body: { ...request.body, ...changes } };
}

/** Goes ahead in spite of the conflict that was shown. Anything newer than that will be a conflict again. */
export function accepted(entry: OutboxEntry): OutboxEntry {
  const { first, request, tap, refusal } = entry;
  if (!refusal?.current) return entry;
  const { seq } = refusal.current;
  if (first) return { ...entry, first: withBody(first, { seen: undefined }) };
  return {
    ...entry,
    request: withBody(request, { seen: undefined }),
    tap: tap && typeof seq === 'number' ? { ...tap, accepted_seq: seq } : tap,
  };
}

export function withChanges(entry: OutboxEntry, changes: object): OutboxEntry {
  return { ...entry, request: withBody(entry.request, changes) };
}

/** Splits a sale to several players into one for each, so that one player's conflict holds up nobody else. */
export function oneForEachPlayer(entry: OutboxEntry): OutboxEntry[] {
  const { id, made_at_ms, request, tap, money } = entry;
  const player_ids = (request.body?.player_ids ?? []) as string[];
  if (!tap || !intendedSaleOf(tap.command, request.body)) return [];
  return player_ids.map((player_id, index) => ({
    ...entry,
    id: `${id}-${index}`,
    made_at_ms: made_at_ms + index / player_ids.length,
    detail: tap.names[player_id] ?? '',
    money: money && { ...money, price: { ...money.price, amount: money.price.amount / player_ids.length } },
    request: withBody(request, { player_ids: [player_id], seen: undefined }),
    tap: { ...tap, names: { [player_id]: tap.names[player_id] ?? '' } },
  }));
}

interface Extra {
  kind: 'debts' | 'dues' | 'stake';
  price: number | undefined;
  /** These changes take it out of the request. */
  changes: DoorExtras;
}

/** Finds the thing beside the entry that a sale was refused for. */
function refusedExtraOf({ request, stakes, refusal }: OutboxEntry): Extra | null {
  const { debts, dues, side_pots } = (request.body ?? {}) as DoorExtras;
  switch (refusal?.code) {
    case 'more_than_owed':
      return { kind: 'debts', price: debts, changes: { debts: undefined } };
    case 'dues_not_owed':
    case 'dues_price_changed':
    case 'membership_kind_not_found':
      return { kind: 'dues', price: dues?.price, changes: { dues: undefined } };
    case 'side_pot_closed':
    case 'no_such_side_pot':
    case 'already_in_side_pot': {
      const isRefused = ({ name }: { name: string }): boolean => isSamePotName(name, refusal.name ?? '');
      const changes = { side_pots: side_pots?.filter((pot) => !isRefused(pot)) };
      return { kind: 'stake', price: stakes?.find(isRefused)?.price, changes };
    }
    default:
      return null;
  }
}

interface ReducedSale {
  entry: OutboxEntry;
  without: Extra['kind'];
  /** This was taken for what is left out. It is missing if no money changed hands. */
  hand_back?: OutboxEntry['money'];
}

/** Gives a sale without the old debts, the dues or the stake that it was refused for. */
export function withoutRefusedExtra(entry: OutboxEntry): ReducedSale | null {
  const extra = refusedExtraOf(entry);
  const { request, money } = entry;
  if (extra?.price === undefined) return null;
  if (!money) return { entry: withChanges(entry, extra.changes), without: extra.kind };
  const withAmount = (amount: number): OutboxEntry['money'] =>
    amount > 0 ? { ...money, price: { ...money.price, amount } } : undefined;
  const left = money.price.amount - extra.price;
  // The credit that paid for a part may cover all that is left.
  const field = request.body?.method === 'ticket' ? 'top_up' : 'method';
  const by_credit = request.body?.from_credit && left <= 0 ? { [field]: 'account', from_credit: undefined } : {};
  return {
    entry: { ...withChanges(entry, { ...extra.changes, ...by_credit }), money: withAmount(left) },
    without: extra.kind,
    hand_back: isPaymentMethod(money.method) ? withAmount(Math.min(extra.price, money.price.amount)) : undefined,
  };
}

/** Says whether a sale was refused only because it arrived after its cut-off. */
export function needsOverride({ refusal }: OutboxEntry): boolean {
  return ['registration_closed', 'window_closed', 'barred'].includes(refusal?.code ?? '');
}

/** For a new player whose name the box turned out to know, gives the id that the device chose and the box's own. */
export function namesakeOf({ first, refusal }: OutboxEntry): { new_id: string; known_id: string } | null {
  const [new_id, known_id] = [first?.body?.id, refusal?.current?.namesake_id];
  return typeof new_id === 'string' && typeof known_id === 'string' ? { new_id, known_id } : null;
}

/** Makes an entry name another player. It gives null if the entry does not name the first one. */
export function forOtherPlayer(entry: OutboxEntry, id: string, other_id: string): OutboxEntry | null {
  const text = JSON.stringify(entry);
  return text.includes(id) ? (JSON.parse(text.replaceAll(id, other_id)) as OutboxEntry) : null;
}
