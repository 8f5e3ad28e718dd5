import { statementsAbout, endingsWantedBy, type Statement } from '../../leagues/stakes/statements.ts';
import type { SeasonAdjustment, SeasonRules } from '../../leagues/season.ts';
import { movementSince, SeasonScorer } from '../../leagues/standings.ts';
import { Tally, type Tallies } from '../../leagues/tally.ts';
import { isStillIn } from '../../entries/field.ts';
import { flightOf } from '../../multi-day/days.ts';
import { payoutFieldOf } from '../../multi-day/pools.ts';
import type { Windows } from '../../tournament/entries/cut-offs.ts';
import { prospectsOf, resultsSoFar } from '../../tournament/results/prospects.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';

/** Scoring a larger field after every bust would hold up the clocks. */
const MAX_FIELD = 1000;

/** This is the season as it stood before tonight. */
export interface SeasonSoFar {
  tallies: Tallies;
  night_count: number;
  scored_nights: readonly number[];
  adjustments: readonly SeasonAdjustment[];
  rules: SeasonRules;
  /** A tournament knows a merged player by the id that they entered under, and a season by their present one. */
  presentIdOf: (player_id: string) => string;
}

export interface LiveRow {
  player_id: string;
  rank: number | null;
  movement: number | null;
  score: number;
  is_still_in: boolean;
}

/** A night has stakes from its start, and keeps them once it is over, when they are the table that it left. */
export function hasStakes(tournament: Tournament): boolean {
  const { config, final } = tournament;
  const counts = config.season_id !== null && config.points_formula.trim() !== '' && final === null;
  // An event is one night, which is its final day.
  if (flightOf(tournament)) return false;
  return (
    counts &&
    ['running', 'bagged', 'completed'].includes(statusOf(tournament)) &&
    payoutFieldOf(tournament).players <= MAX_FIELD
  );
}

function scorerWithTonight({ rules, adjustments, scored_nights, night_count }: SeasonSoFar): SeasonScorer {
  return new SeasonScorer(rules, adjustments, [...scored_nights, night_count]);
}

/** Gives the standings as they would be if each player who is still in were the next one out. */
export function tableNow(tournament: Tournament, season: SeasonSoFar): LiveRow[] {
  const { tallies, night_count, scored_nights, adjustments, rules, presentIdOf } = season;
  const with_tonight = new Map(tallies);
  const still_in_ids = new Set<string>();
  for (const result of resultsSoFar(tournament)) {
    const id = presentIdOf(result.player_id);
    with_tonight.set(id, (tallies.get(id)?.copy() ?? new Tally()).add(night_count, result));
    if (isStillIn(tournament.field, result.player_id)) still_in_ids.add(id);
  }
  const movementOf = movementSince(new SeasonScorer(rules, adjustments, scored_nights).standings(tallies));
  return scorerWithTonight(season)
    .standings(with_tonight)
    .map((row) => ({
      player_id: row.player_id,
      rank: row.rank,
      movement: movementOf(row),
      score: row.figure,
      is_still_in: still_in_ids.has(row.player_id),
    }));
}

/** Says what can be proved of the standings after tonight, if it is the next night of the season to finish. */
export function statementsTonight(tournament: Tournament, windows: Windows, season: SeasonSoFar): Statement[] {
  const { tallies, scored_nights, rules, presentIdOf } = season;
  // That the winner of a season's first night leads it is no news.
  const prospects = scored_nights.length > 0 ? prospectsOf(tournament, windows, endingsWantedBy(rules)) : null;
  if (!prospects) return [];
  return statementsAbout(
    prospects.map((prospect) => ({ ...prospect, player_id: presentIdOf(prospect.player_id) })),
    tallies,
    scorerWithTonight(season),
  );
}
