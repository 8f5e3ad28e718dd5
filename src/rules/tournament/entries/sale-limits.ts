import { countPurchases, paymentsOf } from '../../money/ledger.ts';
import { limitReached } from '../../money/purchase-limits.ts';
import type { Purchase } from '../../money/purchases.ts';
import { boughtForBag } from '../../multi-day/lives.ts';
import type { Tournament } from '../tournament.ts';

/** Gives the limit that keeps a player from another such purchase. What they bought on an earlier day counts too. */
export function limitReachedBy(
  { config, ledger, day }: Tournament,
  kind: Purchase,
  player_id: string,
): ReturnType<typeof limitReached> {
  const bought = [...boughtForBag({ day }, player_id), ...paymentsOf(ledger, player_id)];
  return limitReached(config, kind, (purchase) => countPurchases(bought, purchase));
}
