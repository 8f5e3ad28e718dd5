import type { Field } from '../entries/field.ts';
import { finishesOf } from '../entries/places.ts';
import { takingsOf, type Ledger, type Takings } from '../ledger/ledger.ts';
import { payoutTable, prizesFor, type PayoutStructure, type PayoutTable } from '../prizes/payouts.ts';
import type { Money } from '../units.ts';

export interface Placing {
  player_id: string;
  place: number;
  prize: Money;
}

/** Who has finished where, and for how much. It is complete once there is a winner. */
export interface Results {
  takings: Takings;
  payouts: PayoutTable;
  /** Best first. */
  placings: Placing[];
}

interface Facts {
  readonly field: Field;
  readonly ledger: Ledger;
  readonly config: { readonly payouts: PayoutStructure };
}

/** Derived afresh from the busts and the ledger, never patched, so an undo needs no arithmetic of its own. */
export function deriveResults({ field, ledger, config }: Facts, winner_id?: string): Results {
  const takings = takingsOf(ledger.values());
  const payouts = payoutTable(takings.prize_pool, field.player_ids.size, config.payouts);
  const finishes = finishesOf(field);
  if (winner_id !== undefined) finishes.push({ place: 1, player_ids: [winner_id] });
  const placings = finishes.reverse().flatMap((finish) => {
    const prizes = prizesFor(finish, payouts.amounts);
    return finish.player_ids.map((player_id, index) => ({ player_id, place: finish.place, prize: prizes[index] ?? 0 }));
  });
  return { takings, payouts, placings };
}

/** What to show. A closed tournament reads its record, so that a later release can't change history. */
export function resultsOf(tournament: Facts & { results: Results | null; cancelled: boolean }): Results {
  if (!tournament.cancelled) return tournament.results ?? deriveResults(tournament);
  return { takings: takingsOf([]), payouts: payoutTable(0, 0, tournament.config.payouts), placings: [] };
}
