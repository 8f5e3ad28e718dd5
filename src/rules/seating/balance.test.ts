import { expect, test } from 'bun:test';
import { headcounts, seated } from '../../../tests/kit/floor.ts';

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

const between = (night, from, to) => ({
  from_table_id: night.table(`Table ${from}`),
  to_table_id: night.table(`Table ${to}`),
});
const breaking = (night) => night.view.tables.find(({ id }) => id === night.view.balance.table_id).name;

test('tables are out of balance only when they differ by more than the threshold', () => {
  expect(seated([8, 6], { balance_threshold: 2 }).view.balance).toBeNull();
  expect(seated([9, 6], { balance_threshold: 2 }).view.planned_moves).toHaveLength(1);
});

test('a table whose only empty seats are blocked is full', () => {
  const night = seated([9, [1, 2, 3, 4, 5, 6, 7]]);
  for (const seat of [8, 9]) night.do('block-seat', { table_id: night.table('Table 2'), seat });
  expect(night.view.balance).toBeNull();
});

test('the preview lists every move that is needed, and changes nothing', () => {
  const night = seated([9, 9, 3]);
  expect(night.view.planned_moves).toEqual([2, 1, 2, 1].map((from) => between(night, from, 3)));
  expect(headcounts(night)).toEqual([9, 9, 3]);
});

test('a bust recalculates the suggestion, or cancels it', () => {
  const night = seated([9, 9, 7]);
  night.bust(night.playerAt('Table 2'));
  expect(night.view.balance).toMatchObject(between(night, 1, 3));
  night.bust(night.playerAt('Table 1'));
  expect(night.view).toMatchObject({ balance: null, planned_moves: [], mover: null });
});

test('play halts at a table that is three short, unless it is full', () => {
  const night = seated([9, 7, 6]);
  expect(night.view.halted_table_ids).toEqual([night.table('Table 3')]);
  expect(seated([9, 7, 6], { seats: [9, 9, 6] }).view.halted_table_ids).toEqual([]);
});

test.each([
  [1, 2],
  [2, 1],
])("among equal tables, the one whose players have moved most is spared: Table %d's", (spared, other) => {
  const night = seated([8, 8, 6]);
  night.do('swap', { player_ids: [night.playerAt(`Table ${spared}`), night.playerAt('Table 3')] });
  expect(night.view.balance).toMatchObject(between(night, other, 3));
});

test('a table whose players are all locked gives up nobody', () => {
  const night = seated([4, 4, 2], { seats: [4, 4, 4] });
  for (const player_id of night.playersAt('Table 2')) night.do('lock-player', { player_id });
  expect(night.view.planned_moves).toEqual([between(night, 1, 3)]);
});

test('tables break from the last to the first', () => {
  const night = seated([2, 2, 2, 2]);
  const order = [];
  while (night.view.balance) {
    order.push(breaking(night));
    night.do('break-table', { table_id: night.view.balance.table_id });
  }
  expect(order).toEqual(['Table 4', 'Table 3', 'Table 2']);
});

test('a table is passed over in the breaking order if the field would not fit without it', () => {
  expect(breaking(seated([5, 5, 5], { seats: [6, 6, 10] }))).toBe('Table 2');
});

test("a locked player's table breaks last", () => {
  const night = seated([4, 4, 4]);
  night.do('lock-player', { player_id: night.playerAt('Table 3') });
  expect(breaking(night)).toBe('Table 2');
});

test('blocked seats are no room for a broken table', () => {
  const night = seated([
    [1, 2, 3, 4, 5],
    [1, 2, 3, 4],
  ]);
  for (const { id } of night.view.tables) night.do('block-seat', { table_id: id, seat: 9 });
  expect(night.view.balance).toBeNull();
  expect(night.refusal('break-table', { table_id: night.table('Table 2') }).code).toBe('no_room');
});
