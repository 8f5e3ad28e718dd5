import { addTo, sum } from '../core/sums.ts';
import { compileFormula } from '../formulas/compile.ts';
import { dividedBy } from '../formulas/exact-arithmetic.ts';
import { FormulaError } from '../formulas/parse.ts';
import { SEASON_VARIABLE_NAMES } from '../formulas/variables.ts';
import { areAllDropped, worstNights, type DroppedNight } from './dropped-nights.ts';
import { isValidScore, toPoints } from './points.ts';
import type { TieBreak } from './scoring.ts';
import type { SeasonAdjustment, SeasonRules } from './season.ts';
import { Tally, type LeagueResult, type Tallies } from './tally.ts';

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
  /** The season's rules give the score, which includes the adjustment. */
  score: number;
  /** The standings go by this. It is the score, but while every night is dropped it is the points with the adjustment. */
  figure: number;
  /** The season's formula gave no number for this player, so it counts as 0. */
  is_unscored: boolean;
  /** These are the points of every tournament played, whether or not it counts towards the score. */
  points: number;
  adjustment: number;
  dropped: DroppedNight[];
}

type ScoreOf = (tally: Tally, dropped: readonly DroppedNight[]) => number;

function formulaScorer(formula: string, numberOfTournaments: number): ScoreOf {
  const compiled = compileFormula(formula, SEASON_VARIABLE_NAMES);
  if (compiled instanceof FormulaError) return () => NaN;
  return ({ played }, dropped) => {
    const lost = dropped.filter(({ points }) => points !== null);
    const kept = lost.length > 0 ? played.filter(({ night }) => !lost.some((one) => one.night === night)) : played;
    return kept.length > 0 ? compiled({ scores: kept.map(({ points }) => points), numberOfTournaments }) : 0;
  };
}

/** "Best 5 of 7" counts all five results of a player who missed two tournaments. */
function scorerFor({ scoring, best_count, formula, drop_worst }: SeasonRules, night_count: number): ScoreOf {
  if (scoring === 'formula') return formulaScorer(formula, Math.max(0, night_count - drop_worst));
  return (tally, dropped) => {
    const lost = dropped.flatMap(({ points }) => points ?? []);
    const kept_count = tally.played.length - lost.length;
    if (scoring === 'best' && kept_count > best_count) {
      const best = tally.worstFirst().slice(-best_count);
      return sum(best.map(({ points }) => points));
    }
    const total = toPoints(tally.points - sum(lost));
    return scoring === 'average' && kept_count > 0 ? dividedBy(total, kept_count) : total;
  };
}

/** Scores and ranks players by a season's rules, as they stand after its `scored_nights`, which are oldest first. */
export class SeasonScorer {
  /** While every night is dropped the scores say nothing, so the points of all nights give the order. */
  readonly goes_by_points: boolean;
  readonly #scoreOf: ScoreOf;
  readonly #adjusted = new Map<string, number>();
  readonly #guest_ids: ReadonlySet<string>;

  constructor(
    readonly rules: SeasonRules,
    adjustments: readonly SeasonAdjustment[],
    readonly scored_nights: readonly number[],
  ) {
    this.goes_by_points = areAllDropped(scored_nights.length, rules.drop_worst);
    this.#scoreOf = scorerFor(rules, scored_nights.length);
    this.#guest_ids = new Set(rules.guest_ids);
    for (const { player_id, points } of adjustments) addTo(this.#adjusted, player_id, points);
  }

  get last_night(): number {
    return this.scored_nights.at(-1) ?? -1;
  }

  /** Gives a player's row, with no rank yet. */
  rowOf(player_id: string, tally = new Tally()): StandingsRow {
    const dropped = worstNights(tally, this.scored_nights, this.rules.drop_worst);
    const result = this.#scoreOf(tally, dropped);
    const adjustment = toPoints(this.#adjusted.get(player_id) ?? 0);
    const score = toPoints((isValidScore(result) ? result : 0) + adjustment);
    const points = toPoints(tally.points);
    const latest = tally.played.at(-1);
    return {
      player_id,
      rank: null,
      is_guest: this.#guest_ids.has(player_id),
      score,
      figure: this.goes_by_points ? toPoints(points + adjustment) : score,
      is_unscored: !isValidScore(result),
      points,
      adjustment,
      dropped,
      nights: tally.nights,
      wins: tally.wins,
      cashes: tally.cashes,
      knockouts: tally.knockouts,
      best_night: tally.best_night,
      last_night: latest?.night === this.last_night ? latest.points : 0,
    };
  }

  /** Gives less than zero if `a` ranks above `b`, and zero if they are level after the tie-breaks. */
  readonly compare = (a: StandingsRow, b: StandingsRow): number =>
    b.figure - a.figure || (this.rules.tie_breaks.map((key) => b[key] - a[key]).find(Boolean) ?? 0);

  isRanked({ is_guest, nights }: StandingsRow): boolean {
    return !is_guest && nights >= this.rules.min_nights;
  }

  /** Lists everyone who has a row: those who have played, and those who have only a bonus or a penalty. */
  playerIdsIn(tallies: Tallies): string[] {
    return [...tallies.keys(), ...[...this.#adjusted.keys()].filter((id) => !tallies.has(id))];
  }

  /** Gives the ranked players, best first, and then the unranked. Players who are level after the tie-breaks stay tied. */
  standings(tallies: Tallies): StandingsRow[] {
    const rows = this.playerIdsIn(tallies).map((id) => this.rowOf(id, tallies.get(id)));
    const ranked = rows.sort(this.compare).filter((row) => this.isRanked(row));
    for (const [index, row] of ranked.entries()) {
      const above = ranked[index - 1];
      row.rank = above && this.compare(above, row) === 0 ? above.rank : index + 1;
    }
    return [...ranked, ...rows.filter((row) => !this.isRanked(row))];
  }
}

/** Gives the places that each player has gained from one table to the next, or null if they lack a rank in either. */
export function movementSince(before: readonly StandingsRow[]): (row: StandingsRow) => number | null {
  const ranks = new Map(before.map(({ player_id, rank }) => [player_id, rank]));
  return ({ player_id, rank }) => {
    const rank_before = ranks.get(player_id);
    return rank_before && rank ? rank_before - rank : null;
  };
}
