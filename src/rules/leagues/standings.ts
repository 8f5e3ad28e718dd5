import { addTo, sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { compileFormula } from '../formulas/compile.ts';
import { mean } from '../formulas/exact-arithmetic.ts';
import { FormulaError } from '../formulas/parse.ts';
import { SEASON_VARIABLE_NAMES } from '../formulas/variables.ts';
import { areAllDropped, worstNights, type DroppedNight } from './dropped-nights.ts';
import { isValidScore, toPoints } from './points.ts';
import type { TieBreak } from './scoring.ts';
import type { SeasonAdjustment, SeasonRules } from './season.ts';

export interface LeagueResult {
  player_id: string;
  place: number;
  points: number;
  knockouts: number;
  prize: Money;
}

export interface LeagueTournament {
  tournament_id: string;
  name: string;
  at_ms: number;
  /** The results' points have been doubled already. */
  counts_double?: boolean;
  results: LeagueResult[];
}

export interface StandingsRow extends Record<TieBreak, number> {
  player_id: string;
  /** The rank is null for a guest, and for a player who has not yet played the minimum number of tournaments. */
  rank: number | null;
  is_guest: boolean;
  /** The standings are ordered by the score, which includes the adjustment. */
  score: number;
  /** The season's formula gave no number for this player, so it counts as 0. */
  is_unscored: boolean;
  /** These are the points of every tournament played, whether or not it counts towards the score. */
  points: number;
  adjustment: number;
  dropped: DroppedNight[];
}

/** "Best 5 of 7" counts all five results of a player who missed two tournaments. */
function scorerFor(
  { scoring, best_count, formula }: SeasonRules,
  numberOfTournaments: number,
): (scores: number[]) => number {
  if (scoring === 'sum') return sum;
  if (scoring === 'best') return (scores) => sum(scores.toSorted((a, b) => b - a).slice(0, best_count));
  if (scoring === 'average') return (scores) => (scores.length > 0 ? mean(scores) : 0);
  const compiled = compileFormula(formula, SEASON_VARIABLE_NAMES);
  return (scores) =>
    compiled instanceof FormulaError ? NaN : scores.length > 0 ? compiled({ scores, numberOfTournaments }) : 0;
}

/** Gives each player's results by the index of the night, oldest first. */
function resultsByPlayer(tournaments: readonly LeagueTournament[]): Map<string, Map<number, LeagueResult>> {
  const by_player = new Map<string, Map<number, LeagueResult>>();
  for (const [night, { results }] of tournaments.entries())
    for (const result of results)
      by_player.set(
        result.player_id,
        (by_player.get(result.player_id) ?? new Map<number, LeagueResult>()).set(night, result),
      );
  return by_player;
}

/** Splits a player's nights into those that are dropped, and the points of the rest. */
function dropWorst(
  by_night: ReadonlyMap<number, LeagueResult>,
  night_count: number,
  count: number,
): { dropped: DroppedNight[]; kept: number[] } {
  const points_by_night = new Map(Array.from(by_night, ([night, { points }]) => [night, points]));
  const dropped = worstNights(points_by_night, night_count, count);
  for (const { night } of dropped) points_by_night.delete(night);
  return { dropped, kept: [...points_by_night.values()] };
}

/**
 * Gives the ranked players, best first, and then the unranked. Players who are level after the tie-breaks stay tied.
 * `tournaments` must be oldest first.
 */
export function standingsOf(
  tournaments: readonly LeagueTournament[],
  adjustments: readonly SeasonAdjustment[],
  rules: SeasonRules,
): StandingsRow[] {
  const scoreOf = scorerFor(rules, Math.max(0, tournaments.length - rules.drop_worst));
  const played = resultsByPlayer(tournaments);
  const latest_points = new Map(tournaments.at(-1)?.results.map(({ player_id, points }) => [player_id, points]));
  const adjusted = new Map<string, number>();
  for (const { player_id, points } of adjustments) addTo(adjusted, player_id, points);
  const guests = new Set(rules.guest_ids);

  const rows = [...new Set([...played.keys(), ...adjusted.keys()])].map((player_id): StandingsRow => {
    const by_night = played.get(player_id) ?? new Map<number, LeagueResult>();
    const results = [...by_night.values()];
    const scores = results.map(({ points }) => points);
    const { dropped, kept } = dropWorst(by_night, tournaments.length, rules.drop_worst);
    const score = scoreOf(kept);
    const adjustment = toPoints(adjusted.get(player_id) ?? 0);
    return {
      player_id,
      rank: null,
      is_guest: guests.has(player_id),
      score: toPoints((isValidScore(score) ? score : 0) + adjustment),
      is_unscored: !isValidScore(score),
      points: toPoints(sum(scores)),
      adjustment,
      dropped,
      nights: results.length,
      wins: results.filter(({ place }) => place === 1).length,
      cashes: results.filter(({ prize }) => prize > 0).length,
      knockouts: sum(results.map(({ knockouts }) => knockouts)),
      best_night: scores.length > 0 ? Math.max(...scores) : 0,
      last_night: latest_points.get(player_id) ?? 0,
    };
  });

  // While every night is dropped the scores say nothing, so the points of all nights give the order.
  const goes_by_points = areAllDropped(tournaments.length, rules.drop_worst);
  const figureOf = (row: StandingsRow): number => (goes_by_points ? toPoints(row.points + row.adjustment) : row.score);
  const compare = (a: StandingsRow, b: StandingsRow): number =>
    figureOf(b) - figureOf(a) || (rules.tie_breaks.map((key) => b[key] - a[key]).find(Boolean) ?? 0);
  const isRanked = (row: StandingsRow): boolean => !row.is_guest && row.nights >= rules.min_nights;
  const ranked = rows.sort(compare).filter(isRanked);
  for (const [index, row] of ranked.entries()) {
    const above = ranked[index - 1];
    row.rank = above && compare(above, row) === 0 ? above.rank : index + 1;
  }
  return [...ranked, ...rows.filter((row) => !isRanked(row))];
}
