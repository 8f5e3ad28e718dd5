import { paymentsOf, type Payment } from '../../money/ledger.ts';
import type { Lookups } from '../lookups.ts';
import type { Tournament } from '../tournament.ts';

/** Finds a player's buy-in, under whichever of their ids they entered. */
export function buyInOf({ field, ledger }: Tournament, player_id: string, { idsOf }: Lookups): Payment | undefined {
  const entered_id = idsOf(player_id).find((id) => field.player_ids.has(id));
  return entered_id === undefined ? undefined : paymentsOf(ledger, entered_id)[0];
}
