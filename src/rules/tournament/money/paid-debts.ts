import { addTo, sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { noAmounts, type Handover } from '../../money/cash-book.ts';
import type { Charge } from '../../money/ledger.ts';
import type { SettlementMethod } from '../../money/purchases.ts';
import { partsOf } from '../../money/ticket-payments.ts';
import { allStakes } from '../../side-pots/side-pots.ts';
import type { Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';

function debtsFor(payments: Iterable<Charge>): Map<string, Money> {
  const debts = new Map<string, Money>();
  for (const { player_id, method, price } of [...payments].flatMap(partsOf))
    if (method === 'later') addTo(debts, player_id, price);
  return debts;
}

/**
 * Gives the handovers that a refund has to reckon with. Nothing was paid for a write-off, so it is left out, and is
 * reversed by itself. Nobody knows how what was settled was paid, so it counts as cash.
 */
export function handoversToRefund({ cash }: Tournament): (Handover & { method: SettlementMethod })[] {
  return cash.handovers.flatMap(({ method, ...handover }) =>
    method === 'written_off' ? [] : { ...handover, method: method === 'settled' ? 'cash' : method },
  );
}

/**
 * A refund of something that was bought to pay later first comes off what the player still owes. The player has paid
 * the rest since, so the rest is handed back: by `method`, or else as they last paid.
 */
export function returnPaidDebts(
  tournament: Tournament,
  refunded: readonly Charge[],
  method: SettlementMethod | undefined,
  action_id: string,
): Event[] {
  const debts = debtsFor([...tournament.ledger.values(), ...allStakes(tournament.side_pots)]);
  const handovers = Map.groupBy(handoversToRefund(tournament), ({ player_id }) => player_id);
  return [...debtsFor(refunded)].flatMap(([player_id, price]): Event[] => {
    const own = handovers.get(player_id) ?? [];
    const still_owed = (debts.get(player_id) ?? 0) + sum(own.map(({ amounts }) => amounts.fees));
    const fees = price - Math.max(0, still_owed);
    const last_paid = own.findLast(({ amounts }) => amounts.fees < 0);
    if (fees <= 0 || !last_paid) return [];
    const amounts = { ...noAmounts(), fees };
    return [
      { type: 'cash.handed_over', handover: { action_id, player_id, method: method ?? last_paid.method, amounts } },
    ];
  });
}
