import { compileFormula } from '../formulas/compile.ts';
import { mean } from '../formulas/exact-arithmetic.ts';
import { FormulaError } from '../formulas/parse.ts';
import { TOURNAMENT_VARIABLES, type TournamentVariables } from '../formulas/variables.ts';
import { isValidScore, toPoints } from '../leagues/points.ts';
import { decimalsOf } from '../money/currency.ts';
import type { PastFigures } from './past-night.ts';

interface ScoredNight {
  field_size: number | null;
  results: readonly PastFigures[];
}

/** Gives the variables that a result holds. Any other is missing or NaN. */
function variablesOf(
  { prize, bounty_won, knockouts, paid }: PastFigures,
  rank: number | null,
  field_size: number | null,
  minor_units: number,
): Partial<TournamentVariables> {
  const major = (amount: number | null): number => (amount ?? NaN) / minor_units;
  const [place, players] = [rank ?? NaN, field_size ?? NaN];
  const won = major(prize) + major(bounty_won ?? 0);
  return {
    rank: place,
    leagueRank: place,
    position: players - place + 1,
    numberOfPlayers: players,
    numberOfLeagueMembers: players,
    inLeague: 1,
    numberOfHits: knockouts ?? NaN,
    inTheMoney: prize === null ? NaN : Number(prize > 0),
    prizeWinnings: major(prize),
    bountyWinnings: major(bounty_won),
    totalWinnings: won,
    totalCost: major(paid),
    take: won - major(paid),
  };
}

/**
 * Makes the function that scores a past night by a formula. A result gets null if the formula reads something that the
 * spreadsheet did not give. A night gets null if none of its results can be scored, or if it has points of its own and
 * only some can, since one night must not mix two scales.
 */
export function pastScorer(text: string, currency: string): (night: ScoredNight) => (number | null)[] | null {
  const formula = compileFormula(text, Object.keys(TOURNAMENT_VARIABLES));
  if (text.trim() === '' || formula instanceof FormulaError) return () => null;
  const minor_units = 10 ** decimalsOf(currency);
  return ({ field_size, results }) => {
    const ties = Map.groupBy(results, ({ place }) => place);
    const shares = new Map<string, number>();
    const points = results.map((result) => {
      const { place } = result;
      const variablesAt = (offset: number): Record<string, number> =>
        variablesOf(result, place === null ? null : place + offset, field_size, minor_units);
      const own = variablesAt(0);
      const inputs = formula.reads.map((name) => own[name] ?? NaN);
      if (inputs.some(Number.isNaN)) return null;
      // Tied players share the points of all the places that they cover, as they do in any tournament.
      const tied = place === null ? 1 : (ties.get(place)?.length ?? 1);
      const key = [place, ...inputs].join();
      const score = shares.get(key) ?? mean(Array.from({ length: tied }, (_, offset) => formula(variablesAt(offset))));
      shares.set(key, score);
      return isValidScore(score) ? toPoints(score) : null;
    });
    const has_own = results.some((result) => result.points !== null);
    return (has_own ? points.includes(null) : points.every((one) => one === null)) ? null : points;
  };
}
