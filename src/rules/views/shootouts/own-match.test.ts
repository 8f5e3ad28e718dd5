import { expect, test } from 'bun:test';
import { english } from '../../../../tests/kit/english.ts';
import { aHeadsUp, aShootout, playTables, playToTheEnd, tablesIn } from '../../../../tests/kit/shootouts.ts';
import { publicRows } from '../entries/public-rows.ts';
import { newsOf } from '../push/news.ts';
import { publicView } from '../tournament/public-view.ts';

const nameOf = (id) => `Player ${id.slice(1)}`;
const rowOf = ({ state, lookups }, id) => publicRows(state, lookups).find(({ player_id }) => player_id === id);
const roomOf = ({ state, lookups, journal }) =>
  publicView(state, { at_ms: journal.at(-1).at_ms, instant_ms: state.clock.instant_ms }, lookups, {});

function titlesOf({ state, lookups }, action) {
  const news = newsOf(state, action, lookups, 'full');
  return Object.fromEntries(news.map(({ player_id, title }) => [player_id, english(title)]));
}

test('a player with a bye is told so and sent to no table, until a late entry fills it', () => {
  const tournament = aHeadsUp(3);
  const start = tournament.do('clock/start');
  const [[first, second], [bye]] = tablesIn(tournament);
  expect(titlesOf(tournament, start)[bye]).toBe('You have a bye, and are through to the final');
  expect(rowOf(tournament, bye)).toMatchObject({ table: null, seat: null, match: { state: 'bye' } });
  expect(rowOf(tournament, first)).toMatchObject({ table: 'Table 1', match: { opponent: nameOf(second) } });
  expect(roomOf(tournament).seat_moves.map(({ table }) => table)).toEqual(['Table 1', 'Table 1']);

  const entry = tournament.do('buy-in', { player_id: 'p4' });
  expect(titlesOf(tournament, entry)).toEqual({ [bye]: 'You play Player 4 at Table 2, seat 1' });
});

test('a winner has no new seat between rounds, and is told of their next match even in the same seat', () => {
  const tournament = aHeadsUp(4).started();
  const winner = tablesIn(tournament)[0].find((id) => tournament.seatOf(id).seat === 1);
  tournament.bust(tablesIn(tournament)[0].find((id) => id !== winner));
  playTables(tournament);
  expect(rowOf(tournament, winner)).toMatchObject({ table: null, moved_at_ms: null, match: { state: 'through' } });
  expect(roomOf(tournament).seat_moves).toEqual([]);

  const [, [other]] = tablesIn(tournament);
  const draw = tournament.do('shootout/draw');
  expect(titlesOf(tournament, draw)[winner]).toBe(`You play ${nameOf(other)} at Table 1, seat 1`);
  expect(rowOf(tournament, winner).match).toEqual({ round: 2, state: 'playing', opponent: nameOf(other) });
});

test("the room's results stop before a tie that they have no room for", () => {
  const { finishers } = roomOf(playToTheEnd(aShootout(20, { seats: 5 }).started()));
  expect(finishers.map(({ place }) => place)).toEqual([1, 2, 3, 4]);
});
