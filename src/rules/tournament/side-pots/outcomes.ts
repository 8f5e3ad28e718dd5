import { splitEvenly } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { countPurchases, paymentsOf } from '../../money/ledger.ts';
import { limitReached } from '../../money/purchase-limits.ts';
import type { Purchase } from '../../money/purchases.ts';
import { isPastRoundOne } from '../../shootouts/matches.ts';
import { mayYetTie } from '../../shootouts/places.ts';
import type { SidePot } from '../../side-pots/side-pot-plans.ts';
import { leadingHands, potTotal, totalRolledIn, type PotOutcome, type PotState } from '../../side-pots/side-pots.ts';
import { resultsOf } from '../results/results.ts';
import type { Tournament } from '../tournament.ts';

function splitAmong(player_ids: readonly string[], total: Money): PotOutcome {
  const amounts = splitEvenly(total, player_ids.length);
  const won = player_ids.map((player_id, index) => ({ player_id, amount: amounts[index] ?? 0 }));
  return { won, returned: [], rolled_over: 0 };
}

/** Says whether a player who is out could still buy their way back in, and so finish higher. */
function mayComeBack(tournament: Tournament, player_id: string): boolean {
  const { config, field, ledger, deals, passed_cut_offs } = tournament;
  if (isPastRoundOne(tournament)) return false;
  if (deals.confirmed.length > 0 || field.out.get(player_id)?.exit === 'disqualification') return false;
  const countOf = (kind: Purchase): number => countPurchases(paymentsOf(ledger, player_id), kind);
  return (['re_entry', 'rebuy'] as const).some(
    (kind) => config[kind] !== null && !passed_cut_offs.has(kind) && !limitReached(config, kind, countOf),
  );
}

/** Gives the players who finish best among these, or none while that could still change. */
function bestFinishers(tournament: Tournament, entrants: PotState['stakes']): string[] {
  const { field, results } = tournament;
  if (!results) {
    const player_ids = [...entrants.keys()];
    // Someone who has left with a ticket is first, and another player may yet tie with them.
    const isOut = (id: string): boolean => field.out.has(id) && field.out.get(id)?.exit !== 'ticket';
    const is_contested = player_ids.filter((id) => !isOut(id)).length > 1;
    // A player who is alone in the pot may yet be joined by another.
    if (is_contested || player_ids.length < 2 || mayYetTie(tournament, player_ids)) return [];
    if (player_ids.some((id) => isOut(id) && mayComeBack(tournament, id))) return [];
  }
  const standings = resultsOf(tournament).standings.filter(({ player_id }) => entrants.has(player_id));
  return standings.filter(({ place }) => place === standings[0]?.place).map(({ player_id }) => player_id);
}

export function lastLongerOutcome(tournament: Tournament, pot: PotState): PotOutcome | null {
  const winner_ids = bestFinishers(tournament, pot.stakes);
  return winner_ids.length > 0 ? splitAmong(winner_ids, potTotal(pot)) : null;
}

/** Gives the outcome of a high hand that ends now. What it took in from other nights was never these players' to get back. */
export function highHandOutcome({ rolls_over }: SidePot, pot: PotState): PotOutcome | null {
  const total = potTotal(pot);
  if (total === 0) return null;
  const leader_ids = new Set(leadingHands(pot).map(({ player_id }) => player_id));
  if (leader_ids.size > 0) return splitAmong([...leader_ids], total);
  if (rolls_over) return { won: [], returned: [], rolled_over: total };
  const returned = Array.from(pot.stakes.values(), ({ player_id, price }) => ({ player_id, amount: price }));
  return { won: [], returned, rolled_over: totalRolledIn(pot) };
}
