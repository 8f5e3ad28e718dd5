import { expect, test } from 'bun:test';
import { aFee, round, tablesOf } from '../../../../tests/kit/config.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { MINUTE_MS } from '../../core/durations.ts';
import { tableMoves } from './table-moves.ts';

/** Players 1 to 6 fill the first table and 7 to 11 sit at the second, so a bust there makes a move due. */
function aNight({ linked = [1, 2], ...config } = {}) {
  const night = aTournament({ tables: tablesOf(6, 6), late_registration: null, rebuy: aFee(100), ...config });
  const id = (table) => night.table(`Table ${table}`);
  for (let index = 0; index < 11; index++) night.buyIn({ table_id: id(index < 6 ? 1 : 2), seat: (index % 6) + 1 });
  night.started();
  if (linked.length > 0) night.do('table-links/make', { table_ids: linked.map(id) });

  function report(table, what) {
    const source = { kind: 'table', table_id: id(table), link_id: night.state.table_links.by_table.get(id(table)).id };
    night.do('report/make', { source, report: what });
    return { report_id: night.view.table_reports.cards.at(-1).report_id };
  }
  return Object.assign(night, {
    id,
    report,
    button: (table, seat) => report(table, { kind: 'button', seat }),
    page: (table) => tableMoves(night.state, id(table), night.time.now(), night.lookups),
    asked: () => night.view.due_move.asked_table_ids.map((table_id) => (table_id === id(1) ? 1 : 2)),
  });
}

function aNamedMove() {
  const night = aNight();
  night.bust('p11');
  night.button(1, 1);
  night.button(2, 1);
  return night;
}

test('both tables are asked for the button, told who goes where, and then told that it is done', () => {
  const night = aNight();
  expect(night.page(1)).toEqual({ due: null, made: [], is_halted: false });
  night.bust('p11');
  expect(night.page(1).due).toEqual({ is_leaving: true, other_table: 'Table 2', asks_button: true, move: null });
  night.button(1, 1);
  expect([night.page(1).due.asks_button, night.page(2).due.asks_button]).toEqual([false, true]);
  night.button(2, 1);

  const move = { name: 'Player 4', from: { table: 'Table 1', seat: 4 }, to: { table: 'Table 2', seat: 5 } };
  expect(night.page(1).due.move).toMatchObject({ ...move, is_leaving: true });
  expect(night.page(2).due.move).toMatchObject({ ...move, is_leaving: false });

  night.do('move', { player_id: 'p4', table_id: night.id(2), seat: 5, balancing: true });
  expect(night.view.table_reports.cards).toEqual([]);
  for (const table of [1, 2]) expect(night.page(table)).toMatchObject({ due: null, made: [move] });
  expect(night.wait(3 * MINUTE_MS).page(1).made).toEqual([]);
});

test('recording a move sets the reported buttons, which its undo puts back, and keeps the word to wait a hand', () => {
  const night = aNamedMove();
  const buttons = () => night.view.tables.map(({ button }) => button);
  const before = buttons();
  const move = night.do('move', { player_id: 'p4', table_id: night.id(2), seat: 5, waits_a_hand: true });
  expect([buttons(), night.page(2).made]).toMatchObject([[1, 1], [{ waits_a_hand: true }]]);
  night.undo(move);
  expect([buttons(), night.view.table_reports.card_count]).toEqual([before, 2]);
});

test('a night with no links has no due move', () => {
  const night = aNight({ linked: [] });
  night.bust('p11');
  expect([night.view.balance.kind, night.view.due_move]).toEqual(['move', null]);
});

test('a button from before the last bust is asked for again, even if its report is accepted afterwards', () => {
  const night = aNight();
  night.do('set-button', { table_id: night.id(1), seat: 1 });
  const old = night.button(2, 1);
  night.bust('p11');
  night.do('report/accept', old);
  expect(night.asked()).toEqual([1, 2]);
});

test("a button that is minutes older than the other table's is asked for again", () => {
  const night = aNight();
  night.bust('p11');
  night.button(1, 1);
  night.wait(4 * MINUTE_MS).button(2, 1);
  expect(night.asked()).toEqual([1]);
  night.button(1, 3);
  expect(night.view.due_move.mover.player_id).toBe('p6');
});

test('a player who has been named stays named, however long the TD takes', () => {
  const night = aNamedMove();
  const named = night.view.due_move;
  expect(night.wait(20 * MINUTE_MS).view.due_move).toEqual(named);
});

test('the TD gives the button of a table that has no link, and an undo takes it back', () => {
  const night = aNight({ linked: [1] });
  night.do('set-button', { table_id: night.id(2), seat: 3 });
  night.bust('p11');
  night.button(1, 1);
  expect(night.asked()).toEqual([2]);
  const set = night.do('set-button', { table_id: night.id(2), seat: 1 });
  expect(night.view.due_move.mover).toMatchObject({ player_id: 'p4', seat: 5 });
  night.undo(set);
  expect(night.asked()).toEqual([2]);
});

test('a second move goes by the same buttons if it follows at once, and not if it comes hands later', () => {
  for (const [minutes, asked] of [
    [1, []],
    [5, [1, 2]],
  ]) {
    const night = aNight();
    night.bustTogether('p9', 'p10', 'p11');
    night.button(1, 1);
    night.button(2, 1);
    expect(night.page(2).is_halted).toBe(true);
    const { player_id, seat } = night.view.due_move.mover;
    night.wait(minutes * MINUTE_MS).do('move', { player_id, table_id: night.id(2), seat });
    expect(night.asked()).toEqual(asked);
  }
});

test('no move is due while a bust or a rebuy that could even the tables is waiting', () => {
  const night = aNight();
  night.bust('p11');
  for (const [table, what] of [
    [1, { kind: 'bust', players: [{ player_id: 'p6' }] }],
    [2, { kind: 'rebuy', player_id: 'p11' }],
  ]) {
    const waiting = night.report(table, what);
    expect(night.view.due_move).toBeNull();
    night.do('report/dismiss', waiting);
    expect(night.asked()).toEqual([1, 2]);
  }
});

test("a later report of a bust leaves a named move standing, unless it is the mover's", () => {
  const night = aNamedMove();
  night.report(1, { kind: 'bust', players: [{ player_id: 'p6' }] });
  expect(night.view.due_move.mover.player_id).toBe('p4');
  night.report(1, { kind: 'bust', players: [{ player_id: 'p4' }] });
  expect(night.view.due_move).toBeNull();
});

test('in hand-for-hand play, the buttons are asked for again after each hand', () => {
  const night = aNamedMove();
  night.do('hand-for-hand/start');
  for (const table of [1, 2]) night.do('hand-for-hand/table', { table_id: night.id(table) });
  expect(night.asked()).toEqual([1, 2]);
});

test('stud has no button, so a draw names the mover at once', () => {
  const night = aNight({ levels: [{ ...round(1200), game_type: 'stud' }] });
  night.bust('p11');
  expect(night.view.due_move).toMatchObject({ asked_table_ids: [], mover: { by: 'draw' }, named_at_ms: null });
});
