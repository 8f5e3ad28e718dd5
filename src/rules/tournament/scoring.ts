import type { Hunt } from '../bounties/hunt.ts';
import { compileFormula, type Formula } from '../formulas/formula.ts';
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
): (standing: Standing) => (rank: number) => NightVariables {
  const { ledger, field, seating, currency } = tournament;
  const minor_units = 10 ** decimalsOf(currency);
  const major = (amount: number): number => amount / minor_units;
  const players = results.standings.length;
  const paid_places = results.scheduled.filter((amount) => amount > 0).length;
  const all = spent([...ledger.values()], major);
  const [totalRebuys, totalRebuysAmount] = all('rebuy', 're_entry');
  const [totalAddOns, totalAddOnsAmount] = all('add_on');
  const night = {
    numberOfPlayers: players,
    inTheMoneyRank: paid_places,
    prizePool: major(results.pool.prize_pool),
    totalRebuys,
    totalAddOns,
    totalBuyinsAmount: all('buy_in')[1],
    totalRebuysAmount,
    totalAddOnsAmount,
  };
  const payments = paymentsByPlayer(ledger);
  const [final_table] = seating.tables.values();
  const bounties = new Map<string, number>();
  for (const { head, awards } of hunt.knockouts)
    for (const { player_id } of awards) addTo(bounties, player_id, Number(head > 0));

  return ({ player_id, knockouts, bounty_won }) => {
    const own = payments.get(player_id) ?? [];
    const of = spent(own, major);
    const [, buyinCost] = of('buy_in');
    const [numberOfRebuys, rebuyCost] = of('rebuy', 're_entry');
    const [numberOfAddOns, addOnCost] = of('add_on');
    const { round_number = 0, elapsed_ms = 0 } = field.out.get(player_id) ?? field.busts.at(-1) ?? {};
    const paid = sum(own.map(({ price }) => price));
    const player = {
      ...night,
      roundOut: round_number,
      playingTime: Math.max(0, elapsed_ms - (own[0]?.elapsed_ms ?? 0)) / 1000,
      numberOfHits: knockouts,
      numberOfRebuys,
      numberOfAddOns,
      numberOfBountiesWon: bounties.get(player_id) ?? 0,
      buyinCost,
      rebuyCost,
      addOnCost,
      totalCost: buyinCost + rebuyCost + addOnCost,
      bountyWinnings: major(bounty_won),
    };
    return (rank) => {
      const prize = results.scheduled[rank - 1] ?? 0;
      return {
        ...player,
        rank,
        position: players - rank + 1,
        inTheMoney: Number(rank <= paid_places),
        finalTable: Number(rank <= (final_table?.seats ?? 0)),
        prizeWinnings: major(prize),
        totalWinnings: major(prize + bounty_won),
        take: major(prize + bounty_won - paid),
      };
    };
  };
}

/**
 * Gives a player's average over the places that their tie covers. That is the square of the tie's size in all, so it is
 * worked out once for all the players whom the formula cannot tell apart.
 */
function sharer(
  formula: Formula,
): (variablesAt: (rank: number) => NightVariables, place: number, tied: number) => number {
  const shares = new Map<string, number>();
  return (variablesAt, place, tied) => {
    const variables: Record<string, number> = variablesAt(place);
    const likeness = [place, ...formula.reads.map((name) => variables[name])].join();
    const share =
      shares.get(likeness) ??
      sum(Array.from({ length: tied }, (_, index) => formula(variablesAt(place + index)))) / tied;
    shares.set(likeness, share);
    return share;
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
  const shareOf = formula instanceof Slip ? null : sharer(formula);
  const variablesOf = variablesIn(tournament, results, hunt);
  const fixed = fixedPoints(tournament);
  const ties = Map.groupBy(results.standings, ({ place }) => place);
  const unscored_ids: string[] = [];
  const standings = results.standings.map((standing) => {
    const { player_id, place } = standing;
    const score = shareOf?.(variablesOf(standing), place ?? 0, ties.get(place)?.length ?? 1) ?? NaN;
    if (!isScore(score)) unscored_ids.push(player_id);
    return { ...standing, points: toPoints((isScore(score) ? score : 0) + (fixed.get(player_id) ?? 0)) };
  });
  return { ...results, standings, unscored_ids };
}
