import { expect, test } from 'bun:test';
import { supersededFlightIds } from './superseded-flights.ts';

const aDay = (tournament_id, status, event_id = 'main') => ({
  tournament_id,
  event_id,
  is_final: tournament_id === 'final',
  status,
});

test.each([
  ['a later bagged flight', [aDay('a', 'bagged'), aDay('b', 'bagged')], ['a']],
  ['an earlier flight that is still being played', [aDay('a', 'running'), aDay('b', 'bagged')], ['b']],
  ['the final day, even a bagged one', [aDay('final', 'bagged'), aDay('a', 'bagged'), aDay('b', 'bagged')], ['a', 'b']],
  ['no cancelled day', [aDay('a', 'bagged'), aDay('b', 'cancelled')], []],
  ['no day of another event', [aDay('a', 'bagged'), aDay('b', 'running', 'side')], []],
])('in a player’s history, a bagged flight gives way to %s', (_title, days, left_out) => {
  expect(supersededFlightIds(days)).toEqual(left_out);
});
