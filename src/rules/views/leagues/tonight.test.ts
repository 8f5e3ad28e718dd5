import { expect, test } from 'bun:test';
import { aFee } from '../../../../tests/kit/config.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { SeasonRules } from '../../leagues/season.ts';
import { talliesOf } from '../../leagues/tally.ts';
import { windowsAt } from '../../tournament/entries/cut-offs.ts';
import { readingAt } from '../../tournament/tournament.ts';
import { hasStakes, statementsTonight, tableNow } from './tonight.ts';

const BY_PLACE = 'lswitch(rank, 25, 18, 15, 12, 10, 8, 0)';

function aLeagueNight(config = {}) {
  const league = { season_id: 'season', points_formula: BY_PLACE, late_registration: null };
  return aTournament({ players: 6, ...league, ...config }).started();
}

/** Makes a season of one night, on which the players scored these points. */
function aSeason(points_by_player, rules = {}) {
  const results = Object.entries(points_by_player).map(([player_id, points]) => ({
    player_id,
    points,
    ...{ place: 2, knockouts: 0, prize: 0 },
  }));
  const tallies = talliesOf([{ results }]);
  return {
    tallies,
    night_count: 1,
    scored_nights: [0],
    adjustments: [],
    rules: SeasonRules.parse(rules),
    presentIdOf: (id) => id,
  };
}

function said({ state, time }, season) {
  const statements = statementsTonight(state, windowsAt(state, readingAt(state, time.now())), season);
  return statements.map(({ player_id, top, place }) => `${player_id} top ${top} with ${place ?? 'any'}`);
}

test('Beth leads the season if she finishes 4th or better, and is sure of it once four are left', () => {
  // Her nearest rival can reach 86 + 25 = 111. Fourth place gives her 112, and fifth only 110.
  const [night, season] = [aLeagueNight(), aSeason({ p1: 100, p2: 86, p3: 50 })];
  expect(said(night, season)).toEqual(['p1 top 1 with 4']);
  expect(said(night.playedDownTo(4), season)).toEqual(['p1 top 1 with any']);
});

test('a win may be enough only because it leaves the leader second at best', () => {
  expect(said(aLeagueNight(), aSeason({ p1: 100, p2: 94, p3: 93 }))).toEqual(['p1 top 1 with 1', 'p2 top 1 with 1']);
});

test('level on points is no lead, unless a tie-break is sure to settle it', () => {
  const points = { p1: 100, absent: 112 };
  expect(said(aLeagueNight(), aSeason(points))).toEqual(['p1 top 1 with 3']);
  expect(said(aLeagueNight(), aSeason(points, { tie_breaks: ['nights'] }))).toEqual(['p1 top 1 with 4']);
});

test('a place in the final can be sure for someone who stayed at home, and a guest takes none', () => {
  const season = aSeason({ absent: 200, p1: 100, p2: 86, p3: 300 }, { finalists: 2, guest_ids: ['p3'] });
  expect(said(aLeagueNight(), season)).toEqual(['absent top 1 with any', 'absent top 2 with any', 'p1 top 2 with 4']);
});

test("a rival is given every knockout that is left, and the bounty on the leader's head", () => {
  const season = aSeason({ p1: 100, p2: 86 });
  expect(said(aLeagueNight({ points_formula: `${BY_PLACE} + nh` }), season)).toEqual(['p1 top 1 with 2']);
  const night = aLeagueNight();
  night.do('points-bounty', { player_ids: ['p1'], points: 3 });
  expect(said(night, season)).toEqual(['p1 top 1 with 3']);
});

test("a double night and a season's formula are both looked through", () => {
  expect(said(aLeagueNight({ counts_double: true }), aSeason({ p1: 100, p2: 79 }))).toEqual(['p1 top 1 with 3']);
  const season = aSeason({ p1: 100, p2: 86 }, { scoring: 'formula', formula: 'sum(top(5, scores))' });
  expect(said(aLeagueNight(), season)).toEqual(['p1 top 1 with 4']);
});

test('while rebuys are open, a rival who is out may still win', () => {
  const night = aLeagueNight({ rebuy: aFee(100) });
  night.bust('p2');
  expect(said(night, aSeason({ p1: 100, p2: 86 }))).toEqual(['p1 top 1 with 4']);
});

test.each([
  ['late registration is open', { late_registration: { through_round: 2 } }],
  ['a rebuy brings points', { rebuy: aFee(100, { points: 1 }) }],
  ['the formula reads the playing time', { points_formula: 'playingTime / 60' }],
  ['the formula reads knockouts while rebuys are open', { points_formula: 'nh', rebuy: aFee(100) }],
  ['the formula reads the pool while add-ons are to come', { points_formula: 'pot / r', add_on: aFee(100) }],
  ['the formula gives no number for some place', { points_formula: '1 / (r - 2)' }],
  ['there are too many ways to go on', { points_formula: 'nh', players: 27 }],
])('Felt says nothing while %s', (_, config) => {
  expect(said(aLeagueNight(config), aSeason({ p1: 1_000_000, p2: 1 }))).toEqual([]);
});

test('the table as it stands counts those who are still in as the next out', () => {
  const night = aLeagueNight({ players: 4 });
  night.bustTogether('p1', 'p2');
  expect(tableNow(night.state, aSeason({ p1: 20, p3: 17, absent: 30 }))).toEqual([
    { player_id: 'p3', rank: 1, movement: 2, score: 17 + 18, is_still_in: true },
    { player_id: 'p1', rank: 2, movement: 0, score: 20 + 13.5, is_still_in: false },
    { player_id: 'absent', rank: 3, movement: -2, score: 30, is_still_in: false },
    { player_id: 'p4', rank: 4, movement: null, score: 18, is_still_in: true },
    { player_id: 'p2', rank: 5, movement: null, score: 13.5, is_still_in: false },
  ]);
});

test('only a night that gives points in a season has stakes, and it keeps them once it is over', () => {
  const others = [{ season_id: null }, { points_formula: '' }].map(aLeagueNight);
  const nights = [aLeagueNight(), aLeagueNight().playedDownTo(1), ...others];
  expect(nights.map(({ state }) => hasStakes(state))).toEqual([true, true, false, false]);
});
