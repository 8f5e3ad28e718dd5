import { addTo, sum } from '../core/sums.ts';
import { compileFormula } from '../formulas/compile.ts';
import { dividedBy } from '../formulas/exact-arithmetic.ts';
import { FormulaError } from '../formulas/parse.ts';
import { SEASON_VARIABLE_NAMES } from '../formulas/variables.ts';
import { areAllDropped, worstNights, type DroppedNight } from './dropped-nights.ts';
import { isValidScore, toPoints } from './points.ts';
import type { TieBreak } from './scoring.ts';
import type { SeasonAdjustment, SeasonRules } from './season.ts';
import { talliesOf, Tally, type LeagueResult, type Tallies } from './tally.ts';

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

type ScoreOf = (tally: Tally, dropped: readonly DroppedNight[]) => number;

function formulaScorer(formula: string, numberOfTournaments: number): ScoreOf {
  const compiled = compileFormula(formula, SEASON_VARIABLE_NAMES);
  if (compiled instanceof FormulaError) return () => NaN;
  return ({ played }, dropped) => {
    const kept = played.filter(({ night }) => !dropped.some((one) => one.night === night));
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

/** Scores and ranks players by a season's rules, as they stand after its first `night_count` nights. */
export class SeasonScorer {
  readonly #scoreOf: ScoreOf;
  readonly #adjusted = new Map<string, number>();
  readonly #guest_ids: ReadonlySet<string>;

  constructor(
    readonly rules: SeasonRules,
    adjustments: readonly SeasonAdjustment[],
    readonly night_count: number,
  ) {
    this.#scoreOf = scorerFor(rules, night_count);
    this.#guest_ids = new Set(rules.guest_ids);
    for (const { player_id, points } of adjustments) addTo(this.#adjusted, player_id, points);
  }

  /** Gives a player's row, with no rank yet. */
  rowOf(player_id: string, tally = new Tally()): StandingsRow {
    const dropped = worstNights(tally, this.night_count, this.rules.drop_worst);
    const score = this.#scoreOf(tally, dropped);
    const adjustment = toPoints(this.#adjusted.get(player_id) ?? 0);
    const latest = tally.played.at(-1);
    return {
      player_id,
      rank: null,
      is_guest: this.#guest_ids.has(player_id),
      score: toPoints((isValidScore(score) ? score : 0) + adjustment),
      is_unscored: !isValidScore(score),
      points: toPoints(tally.points),
      adjustment,
      dropped,
      nights: tally.played.length,
      wins: tally.wins,
      cashes: tally.cashes,
      knockouts: tally.knockouts,
      best_night: tally.best_night,
      last_night: latest?.night === this.night_count - 1 ? latest.points : 0,
    };
  }

  /** While every night is dropped the scores say nothing, so the points of all nights give the order. */
  figureOf({ score, points, adjustment }: StandingsRow): number {
    return areAllDropped(this.night_count, this.rules.drop_worst) ? toPoints(points + adjustment) : score;
  }

  /** Gives less than zero if `a` ranks above `b`, and zero if they are level after the tie-breaks. */
  readonly compare = (a: StandingsRow, b: StandingsRow): number =>
    this.figureOf(b) - this.figureOf(a) || (this.rules.tie_breaks.map((key) => b[key] - a[key]).find(Boolean) ?? 0);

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

/** Gives the standings after these tournaments, which must be oldest first. */
export function standingsOf(
  tournaments: readonly LeagueTournament[],
  adjustments: readonly SeasonAdjustment[],
  rules: SeasonRules,
): StandingsRow[] {
  return new SeasonScorer(rules, adjustments, tournaments.length).standings(talliesOf(tournaments));
}

/** Gives the places that each player has gained from one table to the next, or null if they lack a rank in either. */
export function movementSince(before: readonly StandingsRow[]): (row: StandingsRow) => number | null {
  const ranks = new Map(before.map(({ player_id, rank }) => [player_id, rank]));
  return ({ player_id, rank }) => {
    const rank_before = ranks.get(player_id);
    return rank_before && rank ? rank_before - rank : null;
  };
}
