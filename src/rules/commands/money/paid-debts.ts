import { addTo, sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import type { Payment } from '../../money/ledger.ts';
import type { SettlementMethod } from '../../money/purchases.ts';
import type { Event } from '../../tournament/events.ts';
import type { Tournament } from '../../tournament/tournament.ts';

function debtsFor(payments: Iterable<Payment>): Map<string, Money> {
  const debts = new Map<string, Money>();
  for (const { player_id, method, price } of payments) if (method === 'later') addTo(debts, player_id, price);
  return debts;
}

/**
 * A refund of something that was bought to pay later first comes off what the player still owes. The player has paid
 * the rest since, so the rest is handed back: by `method`, or else as they last paid.
 */
export function returnPaidDebts(
  { ledger, cash }: Tournament,
  refunded: readonly Payment[],
  method: SettlementMethod | undefined,
  action_id: string,
): Event[] {
  const debts = debtsFor(ledger.values());
  const handovers = Map.groupBy(cash.handovers, ({ player_id }) => player_id);
  return [...debtsFor(refunded)].flatMap(([player_id, price]): Event[] => {
    const own = handovers.get(player_id) ?? [];
    const still_owed = (debts.get(player_id) ?? 0) + sum(own.map(({ amounts }) => amounts.fees));
    const fees = price - Math.max(0, still_owed);
    const last_paid = own.findLast(({ amounts }) => amounts.fees < 0);
    if (fees <= 0 || !last_paid) return [];
    const amounts = { fees, prize: 0, bounty: 0 };
    return [
      { type: 'cash.handed_over', handover: { action_id, player_id, method: method ?? last_paid.method, amounts } },
    ];
  });
}
