import { expect, test } from 'bun:test';
import { tablesOf } from '../../../../tests/kit/config.ts';
import { SECOND } from '../../../../tests/kit/fake-time.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { fromFirstVersion } from '../../journal/first-version.ts';
import { announcementsAt, calledClocksAt, noticesAtTable } from '../../screens/active-notices.ts';
import { evolve } from '../../tournament/evolve.ts';
import { announceCommand } from './announce.ts';

const nowOf = (tournament) => tournament.view.clock.server_time_ms;
const announced = (tournament) => announcementsAt(tournament.view.notices, nowOf(tournament)).map(({ text }) => text);
const called = (tournament) =>
  calledClocksAt(tournament.view.notices, nowOf(tournament)).map(({ table, left_ms }) => [table, left_ms / SECOND]);
const announce = (tournament, text, minutes = null) => tournament.do('announce', { text, minutes });

function aRoom() {
  const tournament = aTournament({ players: 10, tables: tablesOf(2, 2, 2, 2, 2) }).started();
  const ids = tournament.view.tables.map(({ id }) => id);
  return { tournament, ids, call: (index, more) => tournament.do('call-clock', { table_id: ids[index], ...more }) };
}

test('each announcement has its own end and its own undo', () => {
  const tournament = aTournament({ players: 2 });
  const phones = announce(tournament, 'No phones');
  announce(tournament, 'Pizza', 1);
  announce(tournament, 'Taxi', 5);
  const undo = tournament.undo(phones);
  expect(announced(tournament)).toEqual(['Pizza', 'Taxi']);
  tournament.undo(undo);
  expect(announced(tournament.wait(60 * SECOND))).toEqual(['No phones', 'Taxi']);
});

test('an empty text takes down the announcement that is named, or else all of them', () => {
  const tournament = aTournament({ players: 2 });
  const [pizza] = ['Pizza', 'Taxi', 'Cake'].map((text) => announce(tournament, text));
  tournament.do('announce', { text: '', number: pizza.seq });
  expect(announced(tournament)).toEqual(['Taxi', 'Cake']);
  expect(tournament.refusal('announce', { text: '', number: pizza.seq }).code).toBe('announcement_gone');
  expect(tournament.refusal('undo', { action_id: pizza.action_id }).code).toBe('changed_since');
  const clearing = announce(tournament, '');
  expect(announced(tournament)).toEqual([]);
  tournament.undo(clearing);
  expect(announced(tournament)).toEqual(['Taxi', 'Cake']);
});

test('the same words are never up twice, and a sixth announcement takes the place of the oldest', () => {
  const tournament = aTournament({ players: 2 });
  for (const text of ['A', 'B', 'C', 'D', 'E', 'B']) announce(tournament, text);
  expect(announced(tournament)).toEqual(['A', 'C', 'D', 'E', 'B']);
  const sixth = announce(tournament, 'F');
  expect(announced(tournament)).toEqual(['C', 'D', 'E', 'B', 'F']);
  tournament.undo(sixth);
  expect(announced(tournament)).toEqual(['A', 'C', 'D', 'E', 'B']);
});

test('an announcement that is to stay up outlasts those that would end anyway', () => {
  const tournament = aTournament({ players: 2 });
  announce(tournament, 'Wi-Fi');
  for (const [text, minutes] of Object.entries({ A: 5, B: 1, C: 5, D: 5, E: 5 })) announce(tournament, text, minutes);
  expect(announced(tournament)).toEqual(['Wi-Fi', 'A', 'C', 'D', 'E']);
});

test('a stop at a table also stops a clock that named no table, but none at another table', () => {
  const { tournament, call } = aRoom();
  tournament.do('call-clock');
  call(1);
  call(0, { stop: true });
  expect(called(tournament)).toEqual([['Table 2', 30]]);
});

test('a line of format 1 does not say that an announcement which had run out was taken down', () => {
  const [from, to] = ['Pizza', 'Taxi'].map((text) => ({ announcement: { text, until_ms: text === 'Pizza' ? 5 : 99 } }));
  const events = fromFirstVersion([{ type: 'notices.posted', from, to }]);
  const lineAt = (at_ms) => JSON.stringify(announceCommand.describe({ events, at_ms }));
  expect(lineAt(4)).toContain('Pizza');
  expect(lineAt(5)).not.toContain('Pizza');
});

test('a called clock runs for 30 seconds, also while the tournament is paused', () => {
  const tournament = aTournament({ players: 2 }).started();
  tournament.do('clock/pause');
  tournament.do('call-clock');
  const after = (seconds) => called(tournament.wait(seconds * SECOND))[0]?.[1];
  expect([after(0), after(25), after(6), after(5)]).toEqual([30, 5, 0, undefined]);
});

test('each table has a called clock of its own, which is stopped or undone by itself', () => {
  const { tournament, ids, call } = aRoom();
  const first = call(0);
  tournament.wait(10 * SECOND);
  call(1);
  expect(called(tournament).flat()).toEqual(['Table 1', 20, 'Table 2', 30]);
  expect(noticesAtTable(tournament.view.notices, ids[1]).called_clocks).toMatchObject([{ table: 'Table 2' }]);
  const stop = call(1, { stop: true });
  expect(called(tournament).flat()).toEqual(['Table 1', 20]);
  tournament.undo(stop);
  tournament.undo(first);
  expect(called(tournament).flat()).toEqual(['Table 2', 30]);
  call(2);
  tournament.do('call-clock', { stop: true });
  expect(called(tournament)).toEqual([]);
});

test('a fifth table must wait, but a table whose clock runs can start it again', () => {
  const { tournament, ids, call } = aRoom();
  const [first] = [0, 1, 2, 3].map((index) => call(index));
  expect(tournament.refusal('call-clock', { table_id: ids[4] }).code).toBe('too_many_notices');
  call(0);
  expect(tournament.refusal('undo', { action_id: first.action_id }).code).toBe('changed_since');
  const stop = call(1, { stop: true });
  call(4);
  expect(tournament.refusal('undo', { action_id: stop.action_id }).code).toBe('too_many_notices');
});

test('a clock that is called with no table named belongs to the only table in play', () => {
  const tournament = aTournament({ players: 2, tables: tablesOf(9) }).started();
  tournament.do('call-clock');
  expect(tournament.view.notices.called_clocks).toMatchObject([
    { table_id: tournament.view.tables[0].id, table: null },
  ]);
});

test('in a journal of format 1, each notice still takes the place of the one before', () => {
  const tournament = aTournament({ players: 2 });
  const at_ms = nowOf(tournament);
  const replay = (key, from, to) => {
    for (const event of fromFirstVersion([{ type: 'notices.posted', from: { [key]: from }, to: { [key]: to } }]))
      evolve(tournament.state, event, { at_ms, instant_ms: 0 });
  };
  const [pizza, taxi] = ['Pizza', 'Taxi'].map((text) => ({ text, until_ms: null }));
  const [one, two] = ['Table 1', 'Table 2'].map((table) => ({ table, ends_at_ms: at_ms + 30 * SECOND }));
  replay('announcement', null, pizza);
  replay('announcement', pizza, taxi);
  replay('called_clock', null, one);
  replay('called_clock', one, two);
  replay('planned_start_ms', null, at_ms);
  expect(tournament.state.notices).toMatchObject({
    announcements: [taxi],
    called_clocks: [two],
    planned_start_ms: at_ms,
  });
  replay('announcement', taxi, null);
  expect(announced(tournament)).toEqual([]);
});
