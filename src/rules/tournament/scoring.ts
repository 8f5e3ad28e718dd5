import type { Hunt } from '../bounties/hunt.ts';
import { compileFormula } from '../formulas/formula.ts';
import { NIGHT_NAMES, type NightVariables } from '../formulas/names.ts';
import { Slip } from '../formulas/syntax.ts';
import { isScore, toPoints } from '../league/points.ts';
import { decimalsOf } from '../ledger/currency.ts';
import { paymentsByPlayer, type Payment } from '../ledger/ledger.ts';
import type { Purchase } from '../ledger/purchases.ts';
import { addTo, sum } from '../sums.ts';
import type { Results, Standing } from './results.ts';
import type { Tournament } from './tournament.ts';

/** To a formula, a re-entry is a rebuy, and a bounty is no part of what an entry costs. */
function spent(
  payments: readonly Payment[],
  major: (amount: number) => number,
): (...kinds: Purchase[]) => [number, number] {
  return (...kinds) => {
    const those = payments.filter(({ kind }) => kinds.includes(kind));
    return [those.length, major(sum(those.map(({ price, bounty }) => price - bounty)))];
  };
}

/** Gives what a player's formula reads, had they finished in that place. Prizes are as scheduled: no deal or bubble prize counts. */
function variablesIn(
  tournament: Tournament,
  results: Results,
  hunt: Hunt,
): (standing: Standing, rank: number) => NightVariables {
  const { ledger, field, seating, currency } = tournament;
  const major = (amount: number): number => amount / 10 ** decimalsOf(currency);
  const players = results.standings.length;
  const paid_places = results.scheduled.filter((amount) => amount > 0).length;
  const all = spent([...ledger.values()], major);
  const [[totalRebuys, totalRebuysAmount], [totalAddOns, totalAddOnsAmount]] = [
    all('rebuy', 're_entry'),
    all('add_on'),
  ];
  const night = {
    ...{ numberOfPlayers: players, inTheMoneyRank: paid_places, prizePool: major(results.pool.prize_pool) },
    ...{ totalRebuys, totalAddOns, totalBuyinsAmount: all('buy_in')[1], totalRebuysAmount, totalAddOnsAmount },
  };
  const payments = paymentsByPlayer(ledger);
  const [final_table] = seating.tables.values();
  const bounties = new Map<string, number>();
  for (const { head, awards } of hunt.knockouts)
    for (const { player_id } of awards) addTo(bounties, player_id, Number(head > 0));

  return ({ player_id, knockouts, bounty_won }, rank) => {
    const own = payments.get(player_id) ?? [];
    const of = spent(own, major);
    const [[, buyinCost], [numberOfRebuys, rebuyCost], [numberOfAddOns, addOnCost]] = [
      of('buy_in'),
      of('rebuy', 're_entry'),
      of('add_on'),
    ];
    const { round_number = 0, elapsed_ms = 0 } = field.out.get(player_id) ?? field.busts.at(-1) ?? {};
    const prize = results.scheduled[rank - 1] ?? 0;
    return {
      ...night,
      ...{
        rank,
        position: players - rank + 1,
        inTheMoney: Number(rank <= paid_places),
        finalTable: Number(rank <= (final_table?.seats ?? 0)),
      },
      ...{ roundOut: round_number, playingTime: Math.max(0, elapsed_ms - (own[0]?.elapsed_ms ?? 0)) / 1000 },
      ...{ numberOfHits: knockouts, numberOfRebuys, numberOfAddOns, numberOfBountiesWon: bounties.get(player_id) ?? 0 },
      ...{ buyinCost, rebuyCost, addOnCost, totalCost: buyinCost + rebuyCost + addOnCost },
      ...{ prizeWinnings: major(prize), bountyWinnings: major(bounty_won), totalWinnings: major(prize + bounty_won) },
      take: major(prize + bounty_won - sum(own.map(({ price }) => price))),
    };
  };
}

/** The points that need no formula: those bought with an entry, and the TD's bonuses and penalties. */
export function fixedPoints({ ledger, adjustments }: Tournament): Map<string, number> {
  const points = new Map<string, number>();
  for (const one of [...ledger.values(), ...adjustments.values()])
    if (one.points !== 0) addTo(points, one.player_id, one.points);
  return points;
}

/** Final results with their points. Tied players share the points of all the places that they cover. */
export function withPoints(
  tournament: Tournament,
  results: Results,
  hunt: Hunt,
  text = tournament.config.points_formula,
): Results {
  const formula = compileFormula(text, Object.keys(NIGHT_NAMES));
  const variablesOf = variablesIn(tournament, results, hunt);
  const fixed = fixedPoints(tournament);
  const ties = Map.groupBy(results.standings, ({ place }) => place);
  const unscored_ids: string[] = [];
  const standings = results.standings.map((standing) => {
    const { player_id, place } = standing;
    const ranks = (ties.get(place) ?? []).map((_tied, index) => (place ?? 0) + index);
    const score =
      formula instanceof Slip ? NaN : sum(ranks.map((rank) => formula(variablesOf(standing, rank)))) / ranks.length;
    if (!isScore(score)) unscored_ids.push(player_id);
    return { ...standing, points: toPoints((isScore(score) ? score : 0) + (fixed.get(player_id) ?? 0)) };
  });
  return { ...results, standings, unscored_ids };
}
