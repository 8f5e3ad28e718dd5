import { sum } from '../../core/sums.ts';
import type { SeasonRules } from '../season.ts';
import type { SeasonScorer, StandingsRow } from '../standings.ts';
import { Tally, type Tallies } from '../tally.ts';
import { outlookOf, outlookOfAbsent, type Outlook } from './outlook.ts';
import type { EndingsWanted, Prospect } from './prospect.ts';

/** Each ending is scored with all of its player's earlier nights. Past this many of those, Felt says nothing. */
const MAX_NIGHTS_SCORED = 250_000;

/** A statement says that a player will be among the season's first `top` after this game, and level with nobody below. */
export interface Statement {
  player_id: string;
  top: number;
  /** It holds if every place that their finish covers is this or better. With null it holds however they finish. */
  place: number | null;
}

/** Leaves out what another statement says already: whoever leads with a finish is in any top with it too. */
export function withoutImplied(statements: readonly Statement[]): Statement[] {
  const implies = (a: Statement, b: Statement): boolean =>
    a.player_id === b.player_id && a.top < b.top && (a.place ?? Infinity) >= (b.place ?? Infinity);
  const leads = statements.filter(({ top }) => top === 1);
  return statements.filter((statement) => !leads.some((lead) => implies(lead, statement)));
}

/** A season's formula can score more points lower than fewer. Its other ways of scoring never do. */
export function endingsWantedBy({ scoring }: SeasonRules): EndingsWanted {
  return scoring === 'formula' ? 'every' : 'outright';
}

/** Makes a test of whether a row beats all but `top - 1` of the other players' rows among these. */
function topTest(rows: StandingsRow[], top: number, scorer: SeasonScorer): (row: StandingsRow) => boolean {
  const leaders = rows.sort(scorer.compare).slice(0, top + 1);
  return (row) => {
    const to_beat = leaders.filter(({ player_id }) => player_id !== row.player_id)[top - 1];
    return !to_beat || scorer.compare(row, to_beat) < 0;
  };
}

/** Holds each player's worst case against everyone else's best, as if all of those could come about together. */
function statementsOnTop(outlooks: readonly Outlook[], top: number, scorer: SeasonScorer): Statement[] {
  const bests = (key: 'best' | 'best_unless_first'): StandingsRow[] => outlooks.map((outlook) => outlook[key]);
  const isSafe = topTest(bests('best'), top, scorer);
  const isSafeAsWinner = topTest(bests('best_unless_first'), top, scorer);
  return outlooks.flatMap(({ player_id, worst, worst_within }): Statement[] => {
    if (isSafe(worst)) return [{ player_id, top, place: null }];
    const place = worst_within.findLastIndex((row, index) => (index === 0 ? isSafeAsWinner(row) : isSafe(row))) + 1;
    return place > 0 ? [{ player_id, top, place }] : [];
  });
}

/**
 * Says who leads the season after tonight, and who is then among its finalists, as far as that can be proved. `tallies`
 * has the nights before tonight, and `scorer` must count tonight as the season's last night.
 */
export function statementsAbout(prospects: readonly Prospect[], tallies: Tallies, scorer: SeasonScorer): Statement[] {
  const tallyOf = (player_id: string): Tally => tallies.get(player_id) ?? new Tally();
  const work = sum(prospects.map(({ player_id, endings }) => endings.length * tallyOf(player_id).played.length));
  if (work > MAX_NIGHTS_SCORED) return [];

  const playing_ids = new Set(prospects.map(({ player_id }) => player_id));
  const absent_ids = scorer.playerIdsIn(tallies).filter((id) => !playing_ids.has(id));
  const outlooks = [
    ...prospects.map((prospect) => outlookOf(prospect, tallyOf(prospect.player_id), scorer)),
    ...absent_ids.map((id) => outlookOfAbsent(id, tallyOf(id), scorer)),
  ]
    .filter(({ best }) => scorer.isRanked(best))
    .sort((a, b) => scorer.compare(a.worst, b.worst));
  if (endingsWantedBy(scorer.rules) === 'outright' && outlooks.some(({ is_unscored }) => is_unscored)) return [];

  // There is nothing at stake in a top that has room for everyone.
  const tops = [1, scorer.rules.finalists ?? Infinity].filter((top) => top < outlooks.length);
  return tops.flatMap((top) => statementsOnTop(outlooks, top, scorer));
}
