import { present } from '../../core/assert.ts';
import type { SeasonScorer, StandingsRow } from '../standings.ts';
import type { Tally } from '../tally.ts';
import type { Ending, Prospect } from './prospect.ts';

// The standings ask only whether a place is first, and whether there was a prize.
const ANY_OTHER_PLACE = 2;
const ANY_PRIZE = 1;

/** An outlook bounds the row that a player can have in the standings after tonight. */
export interface Outlook {
  player_id: string;
  best: StandingsRow;
  /** This is the best that they can do if someone else wins outright. */
  best_unless_first: StandingsRow;
  worst: StandingsRow;
  /** For a player who is still in, item `k` is the worst that they can do within the first `k + 1` places. */
  worst_within: StandingsRow[];
  /** The season's rules gave no number for one of their endings, so the others may not bound it. */
  is_unscored: boolean;
}

/** Gives the outlook of a player who is not playing tonight. Their score can change all the same, as a night is dropped. */
export function outlookOfAbsent(player_id: string, tally: Tally, scorer: SeasonScorer): Outlook {
  const row = scorer.rowOf(player_id, tally);
  return { player_id, best: row, best_unless_first: row, worst: row, worst_within: [], is_unscored: false };
}

/** Bounds the row of one of tonight's players. `scorer` must count tonight as the season's last night. */
export function outlookOf(prospect: Prospect, tally: Tally, scorer: SeasonScorer): Outlook {
  const { player_id, endings, is_still_in } = prospect;
  const rows = new Map<string, StandingsRow>();
  // A deal or a bubble prize can give anyone a cash or take it away, so the best case has one and the worst has none.
  function rowWith(side: 'best' | 'worst', is_win: boolean, points: number): StandingsRow {
    const key = `${side} ${is_win} ${points}`;
    const knockouts = side === 'best' ? prospect.most_knockouts : prospect.least_knockouts;
    const result = { place: is_win ? 1 : ANY_OTHER_PLACE, points, knockouts, prize: side === 'best' ? ANY_PRIZE : 0 };
    const row = rows.get(key) ?? scorer.rowOf(player_id, tally.copy().add(scorer.last_night, result));
    rows.set(key, row);
    return row;
  }
  const better = (a: StandingsRow, b: StandingsRow): StandingsRow => (scorer.compare(a, b) <= 0 ? a : b);
  const worse = (a: StandingsRow, b: StandingsRow): StandingsRow => (scorer.compare(a, b) <= 0 ? b : a);

  // A tie for first is a win with the points of lower places, so the win and the points are bounded apart.
  function bestOf(possible: readonly Ending[]): StandingsRow {
    const may_win = possible.some(({ first }) => first === 1);
    return possible.map(({ most_points }) => rowWith('best', may_win, most_points)).reduce(better);
  }
  const worstOf = (possible: readonly Ending[], is_win: boolean): StandingsRow =>
    possible.map(({ least_points }) => rowWith('worst', is_win, least_points)).reduce(worse);

  const by_last_place = [...Map.groupBy(endings, ({ last }) => last)].sort(([a], [b]) => a - b);
  let worst = worstOf(present(by_last_place[0], 'an ending')[1], false);
  const worst_within = by_last_place.map(([place, possible]) =>
    place === 1 ? worstOf(possible, true) : (worst = worse(worst, worstOf(possible, false))),
  );
  return {
    player_id,
    best: bestOf(endings),
    best_unless_first: bestOf(endings.filter(({ first }) => first > 1)),
    worst,
    worst_within: is_still_in ? worst_within : [],
    is_unscored: [...rows.values()].some(({ is_unscored }) => is_unscored),
  };
}
