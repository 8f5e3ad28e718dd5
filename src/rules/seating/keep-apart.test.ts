import { expect, test } from 'bun:test';
import { tablesOf } from '../../../tests/kit/config.ts';
import { chair, headcounts, playerIn, seated, SOME_SEEDS } from '../../../tests/kit/floor.ts';
import { aTournament } from '../../../tests/kit/night.ts';

const shareATable = (night, ...ids) => new Set(ids.map((id) => night.player(id).table_id)).size < ids.length;

test("a new player is drawn away from someone they are kept apart from, even if that one's table is the emptiest", () => {
  const night = seated([1, 3], { late_registration: {} });
  night.kept_apart = [['p1', 'p5']];
  night.buyIn();
  expect(headcounts(night)).toEqual([1, 4]);
});

test('with no other seat they share a table, and Felt points it out', () => {
  const night = seated([1, 2], { seats: [2, 2], late_registration: {} });
  night.kept_apart = [['p1', 'p4']];
  night.buyIn();
  expect(night.view).toMatchObject({ queue: [], seated_together: [['p1', 'p4']] });
});

test('at the final table there is nothing to point out', () => {
  const night = seated([3]);
  night.kept_apart = [['p1', 'p2']];
  expect(night.view.seated_together).toEqual([]);
});

test('an alternate is kept apart too', () => {
  const night = aTournament({ tables: tablesOf(9, 9), max_seated: 3 });
  night.kept_apart = [['p1', 'p4']];
  for (const table of [1, 2, 2]) night.buyIn(chair(night, table));
  night.buyIn();
  night.do('configure', { max_seated: null });
  expect(night.playersAt('Table 2')).toContain('p4');
});

test('in a break, those kept apart are drawn first, while there is still a choice', () => {
  for (const seed of SOME_SEEDS) {
    const night = seated([3, 3, 2], { seats: [4, 4, 4], seed });
    night.kept_apart = [['p1', 'p8']];
    night.do('break-table', { table_id: night.table('Table 3') });
    expect([seed, night.playersAt('Table 2')]).toEqual([seed, ['p4', 'p5', 'p6', 'p8']]);
  }
});

test('a redraw parts them, and still fills the tables evenly', () => {
  for (const seed of SOME_SEEDS) {
    const night = seated([6, 3, 3], { seed });
    night.kept_apart = [
      ['p1', 'p2'],
      ['p1', 'p3'],
      ['p2', 'p3'],
    ];
    night.do('redraw');
    expect([seed, shareATable(night, 'p1', 'p2', 'p3'), headcounts(night)]).toEqual([seed, false, [4, 4, 4]]);
  }
});

function aMoveIsDue() {
  const night = seated(
    [
      [1, 2, 3, 4, 5],
      [1, 2],
    ],
    { seats: [5, 5] },
  );
  for (const table of [1, 2]) night.do('set-button', chair(night, table, 1));
  return night;
}

test('a suggestion passes over a mover who is kept apart from someone at the short table', () => {
  const night = aMoveIsDue();
  night.kept_apart = [[playerIn(night, 1, 4), 'p6']];
  expect(night.view.mover.player_id).toBe(playerIn(night, 1, 5));
});

test('if they all are, the tables are balanced all the same', () => {
  const night = aMoveIsDue();
  night.kept_apart = night.playersAt('Table 1').map((id) => [id, 'p6']);
  expect(night.view.mover.player_id).toBe(playerIn(night, 1, 4));
});

test('among equal tables, a suggestion picks a pair that keeps them apart', () => {
  const night = seated([4, 2, 2], { seats: [4, 3, 3] });
  night.kept_apart = night.playersAt('Table 1').map((id) => [id, night.playerAt('Table 2')]);
  expect(night.view.balance.to_table_id).toBe(night.table('Table 3'));
});

test('a redraw finds the one way to part a chain of players', () => {
  for (const seed of SOME_SEEDS) {
    const night = seated([3, 2], { seed });
    night.kept_apart = [1, 2, 3, 4].map((number) => [`p${number}`, `p${number + 1}`]);
    night.do('redraw');
    expect(night.view.seated_together).toEqual([]);
  }
});
