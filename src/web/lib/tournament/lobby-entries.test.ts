import { expect, test } from 'bun:test';
import { lobbyEntries, titleInEvent } from './lobby-entries.ts';

const event = { id: 'main', name: 'Main' };
const flight = (name, status, timing) => ({
  id: name,
  name: `Main ${name}`,
  status,
  timing,
  event: { ...event, part: 'flight' },
});
const finalDay = (status, timing) => ({
  id: 'final',
  name: 'Main',
  status,
  timing,
  event: { ...event, part: 'final' },
});
const weekly = { id: 'weekly', name: 'Weekly', status: 'running', timing: 'now', event: null };

test("an event's days are listed together, with the final day last", () => {
  const rows = [finalDay('registering', 'now'), weekly, flight('1B', 'running', 'now'), flight('1A', 'bagged', 'over')];
  expect(lobbyEntries(rows).map(({ days }) => days.map(({ id }) => id))).toEqual([['1A', '1B', 'final'], ['weekly']]);
});

test("under its event's heading a day has only its own name", () => {
  const days = [flight('1A'), finalDay(), { ...flight('1B'), name: 'Ma… 1B' }];
  expect(days.map(titleInEvent)).toEqual(['Flight 1A', 'Final day', 'Ma… 1B']);
});

test.each([
  ['scheduled', flight('1A', 'registering', 'scheduled'), finalDay('registering', 'scheduled')],
  ['scheduled', flight('1A', 'cancelled', 'over'), finalDay('registering', 'scheduled')],
  ['now', flight('1A', 'running', 'now'), finalDay('registering', 'scheduled')],
  ['now', flight('1A', 'bagged', 'over'), finalDay('registering', 'scheduled')],
  ['over', flight('1A', 'bagged', 'over'), finalDay('completed', 'over')],
])('an event is %s with the days %j and %j', (timing, ...days) => {
  expect(lobbyEntries(days)[0].timing).toBe(timing);
});
