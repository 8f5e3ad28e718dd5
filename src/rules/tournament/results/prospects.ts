import { playersLeft } from '../../entries/field.ts';
import { compileFormula, type Formula } from '../../formulas/compile.ts';
import { mean } from '../../formulas/exact-arithmetic.ts';
import { FormulaError } from '../../formulas/parse.ts';
import { TOURNAMENT_VARIABLES } from '../../formulas/variables.ts';
import { bountyInForce, carriersIn } from '../../leagues/points-bounty.ts';
import { isValidScore } from '../../leagues/points.ts';
import { foreseeableVariables } from '../../leagues/stakes/foreseeable-variables.ts';
import type { Ending, EndingsWanted, Prospect } from '../../leagues/stakes/prospect.ts';
import type { LeagueResult } from '../../leagues/tally.ts';
import { finalDayOf } from '../../multi-day/days.ts';
import { isBeforeLastTable } from '../../shootouts/matches.ts';
import { tiedSpanOf } from '../../shootouts/places.ts';
import { mayYetSell, type Windows } from '../entries/cut-offs.ts';
import { withRanking } from './event-ranking.ts';
import { everybodyIn, wholePoolIn, type Results, type Standing } from '../recorded-results.ts';
import type { Tournament } from '../tournament.ts';
import { variablesIn } from './formula-variables.ts';
import { eventPoints, multiplierOf, nightPoints } from './points.ts';
import { bountyStateOf, resultsOf } from './results.ts';

/** With more endings than this among the players whose places are open, Felt does not look ahead. */
const MAX_ENDINGS = 5000;
/** While players can buy back in, knockouts have no limit. This stands for that, since two infinities can't be compared by subtraction. */
const ANY_NUMBER_OF_KNOCKOUTS = 1e12;

/** A span is the places that a finish covers, which are several in a tie. */
type Span = Pick<Ending, 'first' | 'last'>;

function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Works out what the night's formula would give a player who finished in some places, with some more knockouts. */
class Scores {
  readonly reads: readonly string[];
  readonly #formula: Formula | FormulaError;
  readonly #variablesOf: ReturnType<typeof variablesIn>;
  readonly #ties: Map<number | null, Standing[]>;

  constructor(tournament: Tournament) {
    const results = rankedSoFar(tournament);
    this.#formula = compileFormula(tournament.config.points_formula, Object.keys(TOURNAMENT_VARIABLES));
    this.reads = this.#formula instanceof FormulaError ? [] : this.#formula.reads;
    this.#variablesOf = variablesIn(tournament, results, bountyStateOf(tournament), this.reads);
    this.#ties = Map.groupBy(everybodyIn(results), ({ place }) => place);
  }

  /** Gives the places that a player who is out has taken. */
  spanAt(place: number): Span {
    return { first: place, last: place + (this.#ties.get(place)?.length ?? 1) - 1 };
  }

  of(standing: Standing): (span: Span, more_hits?: number) => number {
    const formula = this.#formula;
    if (formula instanceof FormulaError) return () => NaN;
    const variablesAt = this.#variablesOf(standing);
    const scoreAt = (rank: number, more_hits: number): number => {
      const variables = variablesAt(rank);
      return formula({ ...variables, numberOfHits: (variables.numberOfHits ?? 0) + more_hits });
    };
    return ({ first, last }, more_hits = 0) => mean(numbersFrom(first, last).map((rank) => scoreAt(rank, more_hits)));
  }
}

function rankedSoFar(tournament: Tournament): Results {
  return withRanking(tournament, resultsOf(tournament));
}

/** Gives the night's results so far. Each player who is still in counts as the next one out. */
export function resultsSoFar(tournament: Tournament): LeagueResult[] {
  const [scores, fixed] = [new Scores(tournament), eventPoints(tournament)];
  const next_out = playersLeft(tournament.field);
  return everybodyIn(rankedSoFar(tournament)).map((standing) => {
    const { player_id, place, knockouts, prize } = standing;
    const own_span = place === null ? { first: next_out, last: next_out } : scores.spanAt(place);
    const span = tiedSpanOf(tournament, player_id) ?? own_span;
    const score = scores.of(standing)(span);
    const points = nightPoints(tournament.config, score, fixed.get(player_id) ?? 0);
    return { player_id, place: span.first, points, knockouts, prize };
  });
}

/**
 * Counts the top places that are still open. In hand-for-hand play, a player who is out may yet tie with one who is in,
 * for as long as another table can report a bust on that hand.
 */
function openPlaces({ field, hands }: Tournament): number {
  const hand_ids = [hands.current?.hand_id, hands.last_hand_id].filter(Boolean);
  const first_open = field.busts.findIndex(({ hand_id }) => hand_ids.includes(hand_id));
  const open_busts = new Set(first_open < 0 ? [] : field.busts.slice(first_open));
  return playersLeft(field) + [...field.out.values()].filter((bust) => open_busts.has(bust)).length;
}

/** Adds up the points bounties that nobody has won yet. */
function bountyToWin(tournament: Tournament): number {
  const bounty = bountyInForce(tournament);
  if (!bounty) return 0;
  const carriers = carriersIn(tournament.field, bounty).filter(({ hitman_ids }) => hitman_ids === null);
  return carriers.length * bounty.points * multiplierOf(tournament.config);
}

function spansWithin(places: number, wanted: EndingsWanted): Span[] {
  return numbersFrom(1, places).flatMap((first) =>
    numbersFrom(first, wanted === 'every' ? places : first).map((last) => ({ first, last })),
  );
}

/**
 * Says how a running tournament can end for each of its players, whatever is bought and whoever busts or deals. It gives
 * null if that can't be told, or only with too much work. It foresees no correction and no change of settings.
 */
export function prospectsOf(tournament: Tournament, windows: Windows, wanted: EndingsWanted): Prospect[] | null {
  const { config, field } = tournament;
  const results = rankedSoFar(tournament);
  const [standings, pool] = [everybodyIn(results), wholePoolIn(results)];
  const on_sale = (['re_entry', 'rebuy', 'add_on'] as const).filter((kind) => mayYetSell(windows[kind]));
  const has_comebacks = on_sale.some((kind) => kind !== 'add_on');
  const places = has_comebacks ? field.player_ids.size : openPlaces(tournament);
  const bounty = bountyToWin(tournament);
  // Anyone at all may come in late, and a bounty can be shared in too many ways to list.
  if (windows.buy_in !== 'closed' || on_sale.some((kind) => config[kind]?.points)) return null;
  // Before a shootout's last table, a player can end in a tie that reaches below the places that are open.
  if (isBeforeLastTable(tournament)) return null;
  if (wanted === 'every' && bounty > 0) return null;
  // Someone who went out in a flight may come back, and move down all who are ranked above them.
  if (has_comebacks && finalDayOf(tournament)) return null;
  // A satellite ends in a tie whose size follows its pool.
  if (config.payouts.ticket_value) return null;

  const scores = new Scores(tournament);
  const play = { is_selling: on_sale.length > 0, has_comebacks, has_bounties: pool.bounty_pool > 0 };
  const foreseeable = foreseeableVariables(play);
  if (scores.reads.some((name) => !foreseeable.includes(name))) return null;
  const most_hits = scores.reads.includes('numberOfHits') ? playersLeft(field) - 1 : 0;
  const span_count = wanted === 'every' ? (places * (places + 1)) / 2 : places;
  if (places * span_count * (most_hits + 1) > MAX_ENDINGS) return null;

  const open_spans = spansWithin(places, wanted);
  const fixed = eventPoints(tournament);
  const more_knockouts = has_comebacks ? ANY_NUMBER_OF_KNOCKOUTS : playersLeft(field) - 1;
  const prospects: Prospect[] = [];
  for (const standing of standings) {
    const { player_id, place, knockouts } = standing;
    const [scoreOf, own_points] = [scores.of(standing), fixed.get(player_id) ?? 0];
    const may_play_on = place === null || has_comebacks;
    const spans = place === null || place <= places ? open_spans : [scores.spanAt(place)];
    const scored = numbersFrom(0, may_play_on ? most_hits : 0).flatMap((hits) =>
      spans.map((span) => ({ span, score: scoreOf(span, hits) })),
    );
    // A result that can't count scores nothing, but may still raise the average of a tie.
    if (!scored.every(({ score }) => isValidScore(score))) return null;
    prospects.push({
      player_id,
      is_still_in: place === null,
      endings: scored.map(({ span, score }) => ({
        ...span,
        least_points: nightPoints(config, score, own_points),
        most_points: nightPoints(config, score, own_points + (may_play_on ? bounty : 0)),
      })),
      least_knockouts: knockouts,
      most_knockouts: knockouts + (may_play_on ? more_knockouts : 0),
    });
  }
  return prospects;
}
