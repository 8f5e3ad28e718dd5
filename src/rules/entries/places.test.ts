import { expect, test } from 'bun:test';
import { paying, tablesOf } from '../../../tests/kit/config.ts';
import { aTournament } from '../../../tests/kit/night.ts';

const placesOf = (night, ...ids) => ids.map((id) => night.player(id).place);
const withStack = (player_id, stack) => ({ player_id, stack });

/** Odd players sit at Table 1 and even ones at Table 2. */
function twoTables(players, config) {
  const night = aTournament({ tables: tablesOf(9, 9), ...config });
  for (let index = 0; index < players; index++) night.buyIn({ table_id: night.table(`Table ${1 + (index % 2)}`) });
  return night.started();
}

test('places come from the order of the busts', () => {
  const night = aTournament({ players: 16 }).playedDownTo(1);
  expect(night.view.players.map(({ place }) => place)).toEqual(Array.from({ length: 16 }, (_, index) => index + 1));
});

test('a late entry pushes earlier busts down a place', () => {
  const night = aTournament({ players: 6 }).playedDownTo(4);
  night.buyIn();
  expect(placesOf(night, 'p5', 'p6', 'p7')).toEqual([6, 7, null]);
});

test('a late entry can push an earlier bust out of the money', () => {
  const night = aTournament({ players: 3, prizes: [500, 300, 200] }).playedDownTo(2);
  expect(night.player('p3')).toMatchObject({ place: 3, prize: 200 });
  night.buyIn();
  expect(night.player('p3')).toMatchObject({ place: 4, prize: 0 });
});

test('of two who bust on one hand at one table, the bigger starting stack finishes higher', () => {
  const night = twoTables(8);
  night.bustTogether(withStack('p1', 500), withStack('p3', 900));
  expect(placesOf(night, 'p1', 'p3')).toEqual([8, 7]);
});

test('equal stacks tie, and take the best of their places', () => {
  const night = twoTables(8);
  night.bustTogether(withStack('p1', 900), withStack('p3', 900), withStack('p5', 100));
  expect(placesOf(night, 'p1', 'p3', 'p5')).toEqual([6, 6, 8]);
});

test('an unknown stack ties', () => {
  const night = twoTables(8);
  night.bustTogether(withStack('p1', 900), 'p3');
  expect(placesOf(night, 'p1', 'p3')).toEqual([7, 7]);
});

test("across tables each table's best tie, then each table's second best", () => {
  const night = twoTables(10);
  night.bustTogether(withStack('p1', 9000), withStack('p3', 8000), withStack('p2', 20), withStack('p4', 10));
  expect(placesOf(night, 'p1', 'p2', 'p3', 'p4')).toEqual([7, 7, 9, 9]);
});

test('players who bust on one hand at different tables share the prizes', () => {
  const night = aTournament({ players: 12, prizes: [500, 300, 200], tables: tablesOf(6, 6) }).playedDownTo(4);
  night.bustTogether(night.playerAt('Table 1'), night.playerAt('Table 2'));
  expect(night.lastOut(2)).toMatchObject([
    { place: 3, prize: 100 },
    { place: 3, prize: 100 },
  ]);
});

test('with 50 paid and 52 left, three who bust at three tables share the 50th prize', () => {
  const night = aTournament({
    players: 60,
    tables: tablesOf(10, 10, 10, 10, 10, 10),
    buy_in: { price: 250, chips: 1000 },
    payouts: paying(Array(50).fill(200)),
  }).playedDownTo(52);
  night.bustTogether(...['Table 1', 'Table 2', 'Table 3'].map((table) => night.playerAt(table)));
  expect(night.view.payouts.at(-1)).toEqual({ place: 50, amount: 300 });
  expect(night.lastOut(3)).toMatchObject(Array(3).fill({ place: 50, prize: 100 }));
});

test('the odd unit of a shared prize goes to the player named first', () => {
  const night = twoTables(4, { buy_in: { price: 25, chips: 1000 }, payouts: paying([5000, 2900, 2100]) });
  night.bustTogether('p4', 'p3');
  expect([night.player('p4').prize, night.player('p3').prize]).toEqual([11, 10]);
});

test('a shared knockout counts in full for each hitman', () => {
  const night = twoTables(6);
  night.bust('p5', 'p1', 'p3');
  night.bust('p3', 'p1');
  expect(['p1', 'p2', 'p3'].map((id) => night.player(id).knockouts)).toEqual([2, 0, 1]);
});
