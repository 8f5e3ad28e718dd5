import { expect, test } from 'bun:test';
import { tablesOf } from '../../../tests/kit/config.ts';
import { aTournament } from '../../../tests/kit/night.ts';

/** A running tournament with that many players at each table. */
function seated(counts, { seats = counts.map(() => 9), late_registration = null } = {}) {
  const night = aTournament({ tables: tablesOf(...seats), late_registration });
  counts.forEach((count, index) => {
    for (let player = 0; player < count; player++) night.buyIn({ table_id: night.table(`Table ${index + 1}`) });
  });
  return night.started();
}

test('tables that differ by one are in balance', () => {
  expect(seated([8, 7, 7]).view.balance).toBeNull();
});

test('tables that differ by two call for a move from the longest to the shortest', () => {
  const night = seated([7, 8, 6]);
  const [from_table_id, to_table_id] = [night.table('Table 2'), night.table('Table 3')];
  expect(night.view.balance).toEqual({ kind: 'move', from_table_id, to_table_id });
});

test('a full table is never short', () => {
  expect(seated([9, 6], { seats: [9, 6] }).view.balance).toBeNull();
});

test('when the field fits on one table fewer, breaking the last table comes ahead of any move', () => {
  const night = seated([9, 3, 6]);
  expect(night.view.balance).toEqual({ kind: 'break', table_id: night.table('Table 3') });
});

test('while entry is open, a break is suggested only if two seats would stay spare', () => {
  const late_registration = { through_round: 4 };
  expect(seated([4, 4], { late_registration }).view.balance).toBeNull();
  expect(seated([4, 3], { late_registration }).view.balance.kind).toBe('break');
});

test('the final table is never broken', () => {
  const night = seated([2]);
  expect(night.view.balance).toBeNull();
  expect(night.refusal('break-table', { table_id: night.table('Table 1') }).code).toBe('last_table');
});

test('nobody moves unless the TD records it', () => {
  const night = seated([8, 8]);
  for (const id of night.playersAt('Table 2').slice(0, 3)) night.bust(id);
  expect(night.playersAt('Table 1')).toHaveLength(8);
});

test("a broken table's players are drawn into the emptiest tables, and the others keep their seats", () => {
  const night = seated([7, 3, 6]);
  const staying = night.view.players.slice(0, 10);
  night.do('break-table', { table_id: night.table('Table 3') });
  expect(night.view.tables.map(({ name }) => night.playersAt(name).length)).toEqual([8, 8]);
  expect(night.view.players.slice(0, 10)).toEqual(staying);
});

test('a table is not broken unless all its players can be seated', () => {
  const night = seated([6, 4]);
  expect(night.refusal('break-table', { table_id: night.table('Table 2') }).code).toBe('no_room');
  expect(night.playersAt('Table 2')).toHaveLength(4);
});

test('a player moves only to a free seat at an open table', () => {
  const night = seated([2, 2, 0]);
  const broken_id = night.table('Table 3');
  night.do('break-table', { table_id: broken_id });
  const { table_id, seat } = night.player('p3');
  expect(night.refusal('move', { player_id: 'p1', table_id, seat }).code).toBe('seat_taken');
  expect(night.refusal('move', { player_id: 'p1', table_id: broken_id, seat }).code).toBe('table_broken');
  night.bust('p3');
  night.do('move', { player_id: 'p1', table_id, seat });
  expect(night.player('p1')).toMatchObject({ table_id, seat });
});

test('two open tables never share a name', () => {
  const night = seated([2, 2]);
  expect(night.refusal('add-table', { name: 'table 2' }).code).toBe('table_name_taken');
  night.do('add-table');
  expect(night.view.tables.at(-1)).toMatchObject({ name: 'Table 3', seats: 9 });
});
