// Holds each statement about a night to the real standings after every ending that can follow. STAKES_NIGHTS sets how many.
import { expect, test } from 'bun:test';
import { aFee, tablesOf } from '../../../../tests/kit/config.ts';
import { everyPosition } from '../../../../tests/kit/every-ending.ts';
import { seededRandom } from '../../../../tests/kit/seeded-random.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { addTo } from '../../core/sums.ts';
import { TIE_BREAKS } from '../../leagues/scoring.ts';
import { SeasonRules } from '../../leagues/season.ts';
import { SeasonScorer } from '../../leagues/standings.ts';
import { scoredNightsOf, talliesOf } from '../../leagues/tally.ts';
import { windowsAt } from '../../tournament/entries/cut-offs.ts';
import { readingAt } from '../../tournament/tournament.ts';
import { statementsTonight } from './tonight.ts';

const NIGHTS = Number(process.env.STAKES_NIGHTS ?? 28);
const SEASONS_A_NIGHT = 8;
const PLAYER_IDS = ['p1', 'p2', 'p3', 'p4', 'p5', 'p8', 'p9'];

const FORMULAS = [
  'n - rank',
  'lswitch(rank, 8, 5, 3, 2, 1)',
  'sqrt(n / rank) * 3',
  'lswitch(rank, 2, 7, 0, 5, -1)',
  'n - rank + 2 * nh',
  'if(nh = 1, 6, position)',
  'position - nh',
  'position + 3 * inTheMoney',
  'take / 100',
  'position + totalCost / 50',
  'position + bountyWinnings / 20',
];
const SEASON_FORMULAS = [
  'sum(top(2, scores))',
  'sum(scores) % 5',
  '0 - abs(sum(scores) - 9.5)',
  'index(scores, n - 1)',
];

/** A kind of night says how many are left of its field, and whether hitmen are named. Fewer of either keep the tree small. */
const KINDS = {
  plain: { players: 5, left: 4 },
  knockouts: { players: 4, left: 3, has_hitmen: true },
  points_bounty: { players: 4, left: 3, has_hitmen: true },
  cash_bounty: { players: 3, left: 3, has_hitmen: true, buy_in: aFee(100, { bounty: 40 }), bounty: { mode: 'fixed' } },
  hand_for_hand: { players: 4, left: 3, tables: tablesOf(2, 2) },
  rebuys: { players: 3, left: 3, rebuy: aFee(100, { limit: 1 }) },
  add_ons: { players: 3, left: 2, has_hitmen: true, add_on: aFee(100, { limit: 1 }) },
  late_entries: { players: 3, left: 2, late_registration: {} },
};

function aNight(kind, random) {
  const { left, has_hitmen = false, ...config } = KINDS[kind];
  const night = aTournament({
    ...{ season_id: 'season', late_registration: null, buy_in: aFee(100), counts_double: random(4) === 0 },
    points_formula: FORMULAS[random(FORMULAS.length)],
    ...config,
  }).started();
  if (kind === 'points_bounty') night.do('points-bounty', { player_ids: ['p1', 'p2'].slice(random(2)), points: 2.5 });
  if (kind === 'hand_for_hand') night.do('hand-for-hand/start');
  if (kind === 'rebuys') night.rebuy('p1');
  return { night: night.playedDownTo(left), has_hitmen };
}

/** Points are small whole numbers, so that players often end level and the tie-breaks decide. */
function aSeason(random) {
  const some = (items, one_in) => items.filter(() => random(one_in) === 0);
  const nights = Array.from({ length: 1 + random(3) }, () => ({
    results: PLAYER_IDS.filter(() => random(4) > 0).map((player_id) => ({
      player_id,
      ...{ place: 1 + random(3), points: random(9) - 1, knockouts: random(2), prize: random(2) },
    })),
  }));
  const rules = SeasonRules.parse({
    scoring: ['sum', 'best', 'average', 'formula'][random(4)],
    formula: SEASON_FORMULAS[random(SEASON_FORMULAS.length)],
    ...{ best_count: 1 + random(2), drop_worst: random(2) * random(4), min_nights: random(2) * random(4) },
    ...{ finalists: 2 + random(2), guest_ids: some(PLAYER_IDS, 10) },
    tie_breaks: random(2) ? some(TIE_BREAKS, 2) : some(TIE_BREAKS, 2).reverse(),
  });
  const adjustments = some(PLAYER_IDS, 8).map((player_id) => ({ player_id, points: random(7) - 3 }));
  return {
    nights,
    rules,
    adjustments,
    tallies: talliesOf(nights),
    night_count: nights.length,
    scored_nights: scoredNightsOf(nights),
    presentIdOf: (id) => id,
  };
}

function standingsOf(nights, adjustments, rules) {
  return new SeasonScorer(rules, adjustments, scoredNightsOf(nights)).standings(talliesOf(nights));
}

function isBroken({ player_id, top, place }, results, table) {
  const own_place = results.find((result) => result.player_id === player_id)?.place;
  const last_place = own_place + results.filter((result) => result.place === own_place).length - 1;
  if (place !== null && last_place > place) return false;
  const own_rank = table.find((row) => row.player_id === player_id).rank;
  return own_rank === null || table.filter(({ rank }) => rank !== null && rank <= own_rank).length > top;
}

test('whatever is said of a night holds in every way that it can end', () => {
  const said = new Map();
  for (let seed = 0; seed < NIGHTS; seed++) {
    const [random, kind] = [seededRandom(seed), Object.keys(KINDS)[seed % Object.keys(KINDS).length]];
    const { night, has_hitmen } = aNight(kind, random);
    const positions = everyPosition(night, has_hitmen).filter(({ tournament }) => !tournament.results);
    for (const season of Array.from({ length: SEASONS_A_NIGHT }, () => aSeason(random))) {
      const tableAfter = (results) => standingsOf([...season.nights, { results }], season.adjustments, season.rules);
      const tables = new Map([...positions[0].endings].map((results) => [results, tableAfter(results)]));
      for (const { tournament, endings } of positions) {
        const windows = windowsAt(tournament, readingAt(tournament, night.time.now()));
        for (const statement of statementsTonight(tournament, windows, season)) {
          const ending = [...endings].find((results) => isBroken(statement, results, tables.get(results)));
          if (ending) expect({ seed, kind, rules: season.rules, statement, ending }).toBeUndefined();
          const sort = `${statement.top === 1 ? 'lead' : 'final'} ${statement.place === null ? 'sure' : 'by place'}`;
          for (const label of [kind, season.rules.scoring, sort]) addTo(said, label, 1);
        }
      }
    }
  }
  // Saying nothing would be sound too, so each sort of night, season and statement must have come up.
  const expected = [
    ...Object.keys(KINDS).filter((kind) => kind !== 'late_entries'),
    ...['sum', 'best', 'average', 'formula', 'lead sure', 'lead by place', 'final sure', 'final by place'],
  ];
  expect(expected.filter((label) => (said.get(label) ?? 0) < 10)).toEqual([]);
}, 600_000);
