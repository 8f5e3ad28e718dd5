import type { Purchase } from './purchases.ts';

type Limits = Record<Exclude<Purchase, 'buy_in'>, { limit?: number } | null> & { top_up_limit: number | null };

/**
 * Says which limit stops a player from buying another of that kind, and how many they have had towards it. An offer's own
 * limit and the one that rebuys and add-ons share both apply.
 */
export function limitReached(
  limits: Limits,
  kind: Purchase,
  countOf: (kind: Purchase) => number,
): { count: number; is_shared: boolean } | null {
  if (kind === 'buy_in') return null;
  const count = countOf(kind);
  if (count >= (limits[kind]?.limit ?? Infinity)) return { count, is_shared: false };
  if (kind === 're_entry' || limits.top_up_limit === null) return null;
  const top_ups = countOf('rebuy') + countOf('add_on');
  return top_ups >= limits.top_up_limit ? { count: top_ups, is_shared: true } : null;
}
