import { derivedOnce } from '../../core/derived.ts';
import { paymentsByPlayer, type Payment } from '../../money/ledger.ts';
import type { Purchase } from '../../money/purchases.ts';
import { finalDayOf } from '../../multi-day/days.ts';
import { flightRecordsOf } from '../../multi-day/ranking.ts';
import type { Tournament } from '../tournament.ts';

export type Purchased = Pick<Payment, 'kind' | 'price' | 'rake' | 'bounty' | 'chips' | 'opens_life' | 'elapsed_ms'>;

/**
 * Gives what each player bought, which on a final day is over all the event's days. A player's first entry is their
 * buy-in, and one in another flight is a re-entry.
 */
export const purchasesByPlayer = derivedOnce((tournament: Tournament): ReadonlyMap<string, readonly Purchased[]> => {
  const own = paymentsByPlayer(tournament.ledger);
  const day = finalDayOf(tournament);
  if (!day) return own;
  const all = new Map<string, readonly Purchased[]>(own);
  for (const [player_id, { purchases }] of flightRecordsOf(day)) {
    const in_flights = purchases.map((one) => ({ ...one, elapsed_ms: 0 }));
    const bought = [...in_flights, ...(own.get(player_id) ?? [])];
    all.set(
      player_id,
      bought.map((one, at) => (at > 0 && one.kind === 'buy_in' ? { ...one, kind: 're_entry' } : one)),
    );
  }
  return all;
});

export function countsOf(purchases: Iterable<Purchased>): Record<Purchase, number> {
  const counts = { buy_in: 0, re_entry: 0, rebuy: 0, add_on: 0 };
  for (const { kind } of purchases) counts[kind] += 1;
  return counts;
}

/** Counts the sales of each kind, which on a final day are those of all the event's days. */
export const salesOfEvent = derivedOnce((tournament: Tournament) =>
  countsOf([...purchasesByPlayer(tournament).values()].flat()),
);
