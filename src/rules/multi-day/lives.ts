import { derivedOnce } from '../core/derived.ts';
import type { Ledger } from '../money/ledger.ts';
import { finalDayOf, type FlightPurchase, type HasDay } from './days.ts';
import { earliestStop } from './final-start.ts';

/**
 * Gives the ledger with a free entry in front for each carried bag, for whatever counts lives, chips and heads. A bag
 * is a life that was paid for on another day, so no sum of money may be read from this.
 */
export const ledgerWithBags = derivedOnce((tournament: HasDay & { readonly ledger: Ledger }): Ledger => {
  const day = finalDayOf(tournament);
  if (!day) return tournament.ledger;
  const elapsed_ms = earliestStop(day)?.elapsed_ms ?? 0;
  const lives: Ledger = new Map();
  for (const [player_id, { action_id, chips, head }] of day.bags) {
    const payment_id = `bag:${player_id}`;
    lives.set(payment_id, {
      payment_id,
      action_id,
      player_id,
      kind: 'buy_in',
      opens_life: true,
      method: 'cash',
      overridden: false,
      price: 0,
      rake: [],
      bounty: head,
      chips,
      bonus_chips: 0,
      points: 0,
      elapsed_ms,
    });
  }
  for (const [payment_id, payment] of tournament.ledger) lives.set(payment_id, payment);
  return lives;
});

/** Lists what a final day's player bought in the flight that their bag came from. It counts towards their limits. */
export function boughtForBag(tournament: HasDay, player_id: string): FlightPurchase[] {
  const day = finalDayOf(tournament);
  const outcomes = day?.flights.get(day.bags.get(player_id)?.flight_id ?? '')?.outcomes;
  if (!day || !outcomes) return [];
  const alias_ids = [...day.aliases].flatMap(([alias, id]) => (id === player_id ? alias : []));
  return [player_id, ...alias_ids].flatMap((id) => outcomes.get(id)?.purchases ?? []);
}
