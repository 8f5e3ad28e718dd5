import type { BountyState } from '../../bounties/split-bounties.ts';
import { compileFormula, type Formula } from '../../formulas/compile.ts';
import { mean, plus } from '../../formulas/exact-arithmetic.ts';
import { FormulaError } from '../../formulas/parse.ts';
import { TOURNAMENT_VARIABLES } from '../../formulas/variables.ts';
import { isValidScore, toPoints } from '../../leagues/points.ts';
import { bountyInForce, bountyShares } from '../../leagues/points-bounty.ts';
import { flightRecordsIn } from '../../multi-day/ranking.ts';
import type { Config } from '../../settings/config.ts';
import { everybodyIn, withPointsOf, type Results } from '../recorded-results.ts';
import type { Tournament } from '../tournament.ts';
import { variablesIn } from './formula-variables.ts';

/**
 * Makes a function that averages a player's points over the places that their tie covers. The work grows with the
 * square of the tie's size, so it is done once for all the players whom the formula cannot tell apart.
 */
function tieAverager(
  formula: Formula,
): (variablesAt: (rank: number) => Record<string, number>, place: number, tied: number) => number {
  const shares = new Map<string, number>();
  return (variablesAt, place, tied) => {
    const variables = variablesAt(place);
    const inputs = [place, ...formula.reads.map((name) => variables[name])].join();
    const share =
      shares.get(inputs) ?? mean(Array.from({ length: tied }, (_, index) => formula(variablesAt(place + index))));
    shares.set(inputs, share);
    return share;
  };
}

export function multiplierOf({ counts_double }: Pick<Config, 'counts_double'>): number {
  return counts_double ? 2 : 1;
}

/**
 * Gives the points that need no formula: those bought with an entry, those of a points bounty, and the TD's bonuses and
 * penalties. A double night doubles all but the last, which count as the TD typed them.
 */
export function fixedPoints(tournament: Tournament, has_ended = false): Map<string, number> {
  const { ledger, adjustments, field, config } = tournament;
  const bounty = bountyInForce(tournament);
  const points = new Map<string, number>();
  const add = (player_id: string, more: number): void => {
    if (more !== 0) points.set(player_id, toPoints((points.get(player_id) ?? 0) + more));
  };
  for (const one of [...ledger.values(), ...(bounty ? bountyShares(field, bounty, has_ended) : [])])
    add(one.player_id, one.points * multiplierOf(config));
  for (const one of adjustments.values()) add(one.player_id, one.points);
  return points;
}

/** Gives the fixed points, which on a final day are those of all the event's days. */
export function eventPoints(tournament: Tournament, has_ended = false): Map<string, number> {
  const points = fixedPoints(tournament, has_ended);
  for (const [player_id, record] of flightRecordsIn(tournament))
    if (record.points !== 0) points.set(player_id, toPoints((points.get(player_id) ?? 0) + record.points));
  return points;
}

/** Gives a player's points for a night, from the formula's result and their fixed points. */
export function nightPoints({ counts_double }: Pick<Config, 'counts_double'>, score: number, fixed: number): number {
  const earned = isValidScore(score) ? score : 0;
  // The score is rounded before it is doubled, so that a double night gives exactly twice what a plain one shows.
  return toPoints(plus(counts_double ? 2 * toPoints(earned) : earned, fixed));
}

/** Adds the points to final results. Tied players share the points of all the places that they cover. */
export function withPoints(
  tournament: Tournament,
  results: Results,
  bounty_state: BountyState,
  text = tournament.config.points_formula,
): Results {
  const formula = compileFormula(text, Object.keys(TOURNAMENT_VARIABLES));
  const shareOf = formula instanceof FormulaError ? null : tieAverager(formula);
  const variablesOf = variablesIn(
    tournament,
    results,
    bounty_state,
    formula instanceof FormulaError ? [] : formula.reads,
  );
  const fixed = eventPoints(tournament, true);
  const ties = Map.groupBy(everybodyIn(results), ({ place }) => place);
  const unscored_ids: string[] = [];
  const points = new Map<string, number>();
  for (const standing of everybodyIn(results)) {
    const { player_id, place } = standing;
    const score = shareOf?.(variablesOf(standing), place ?? 0, ties.get(place)?.length ?? 1) ?? NaN;
    if (!isValidScore(score)) unscored_ids.push(player_id);
    points.set(player_id, nightPoints(tournament.config, score, fixed.get(player_id) ?? 0));
  }
  return { ...withPointsOf(results, (player_id) => points.get(player_id) ?? 0), unscored_ids };
}
