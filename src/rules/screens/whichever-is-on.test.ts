import { expect, test } from 'bun:test';
import { inOrderForScreens } from './whichever-is-on.ts';

// Times are in hours from now, so the past is negative.
const at = (hours) => (hours === null ? null : Date.UTC(2026, 2, 7) + hours * 3_600_000);
const WEEK = 7 * 24;

function unstarted({ made = -WEEK, starts = null, players = 0, paid = players > 0 ? made : null } = {}) {
  const times = { created_at_ms: at(made), planned_start_ms: at(starts), paid_at_ms: at(paid) };
  return { status: 'registering', ...times, field_size: players, play: null };
}

function played(began, last, status = 'running', was_won = false) {
  const play = { began_at_ms: at(began), at_ms: at(last), was_won };
  return { ...unstarted({ made: began - 1, players: 9 }), status, play };
}

const won = (began, ended) => played(began, ended, 'completed', true);
const bagged = (began, last, resumes = null) => ({ ...played(began, last, 'bagged'), resumes_at_ms: at(resumes) });
const reopened = (began, ended) => played(began, ended, 'running', true);

// prettier-ignore
test.each([
  ['a bagged night gives way to a side event', { main: bagged(-8, -0.5), shown: played(-1, 0) }],
  ['a bagged night comes back before it resumes', { shown: bagged(-24, -14, 0.5), side: unstarted({ players: 3, paid: 0 }) }],
  ['a night that is bagged until next week gives way to today’s', { old: bagged(-24, -14, WEEK), shown: unstarted({ starts: 4 }) }],
  ['a side event does not take over from the main one', { side: played(-1, 0), shown: played(-3, -0.5) }],
  ['a dinner break keeps the screens from a side event', { shown: played(-5, -1.5), side: played(-1, 0) }],
  ['a very long break keeps them from buy-ins for another', { shown: played(-7, -3), other: unstarted({ players: 5, paid: 0 }) }],
  ['an afternoon that was never finished gives way to the evening', { afternoon: played(-6, -2.5), shown: played(-0.1, -0.1) }],
  ['it gives way to the evening’s countdown too', { afternoon: played(-6, -2.5), shown: unstarted({ starts: 0.5 }) }],
  ['a countdown does not take them from play', { shown: played(-1, 0), next: unstarted({ starts: 0.1, players: 9 }) }],
  ['a night goes on past midnight, however long it is', { shown: played(-14, -0.2), next: unstarted({ players: 3, paid: 0 }) }],
  ['last week’s unfinished night gives way to an empty one', { old: played(-WEEK, 4 - WEEK), shown: unstarted({ made: -2 * WEEK }) }],
  ['last week’s unfinished night is not shown even alone', { old: played(-WEEK, 4 - WEEK) }],
  ['a night that stopped until tomorrow stays up', { shown: played(-20, -12), later: unstarted() }],
  ['it comes down once another is set up', { old: played(-20, -12), shown: unstarted({ made: -1 }) }],
  ['it does not come back after another has been played', { old: played(-30, -22), since: won(-12, -8) }],
  ['a clock that nobody has touched for hours beats an empty one', { shown: played(-5, -5), later: unstarted({ made: -1 }) }],
  ['an old night that is reopened is not shown', { old: reopened(-WEEK, 4 - WEEK), shown: unstarted() }],
  ['the afternoon’s, reopened, leaves the evening’s alone', { afternoon: reopened(-6, -1), shown: played(-0.5, 0) }],
  ['a wrong last bust that is undone changes nothing', { shown: reopened(-4, -0.05), side: played(-1, 0) }],
  ['the winner stays though a side event is on', { shown: won(-4, -0.2), side: played(-1, 0) }],
  ['the side event follows a quarter of an hour later', { main: won(-4, -0.3), shown: played(-1, 0) }],
  ['a side event’s winner does not interrupt the main one', { shown: played(-4, -0.5), side: won(-1, 0) }],
  ['a clock that is started after the win takes over at once', { first: won(-2, -0.1), shown: played(0, 0) }],
  ['the winner stays though players are registered for another day', { next: unstarted({ players: 6, paid: -4 }), shown: won(-7, -3) }],
  ['the winner stays though the next one is set up afterwards', { shown: won(-7, -3), next: unstarted({ made: -1 }) }],
  ['buy-ins after the win wait for a quarter of an hour', { shown: won(-4, -0.1), next: unstarted({ players: 2, paid: 0 }) }],
  ['and then they take over', { first: won(-4, -0.5), shown: unstarted({ players: 2, paid: -0.4 }) }],
  ['the latest results are shown', { early: won(-9, -5), shown: won(-4, -1) }],
  ['results come down after six hours', { last: won(-11, -7), shown: unstarted() }],
  ['of two that take buy-ins, the larger is shown', { small: unstarted({ players: 1, paid: 0 }), shown: unstarted({ players: 8, paid: -1 }) }],
  ['of two countdowns, the sooner is shown', { later: unstarted({ starts: 0.9 }), shown: unstarted({ starts: -0.1 }) }],
  ['tonight’s empty one beats next week’s with players', { next: unstarted({ players: 4 }), shown: unstarted({ made: -1 }) }],
  ['one that never started on its day comes last', { missed: unstarted({ starts: -48, players: 3 }), shown: unstarted() }],
  ['of two that are alike, the older is shown', { shown: unstarted(), newer: unstarted() }],
  ['a cancelled night is never shown', { cancelled: played(-1, 0, 'cancelled') }],
  ['an imported night waits until its clock is run', { imported: { ...played(-1, 0), play: null } }],
])('%s', (_rule, tournaments) => {
  const candidates = Object.entries(tournaments).map(([name, candidate]) => ({ name, ...candidate }));
  expect(inOrderForScreens(candidates, at(0))[0]?.name).toBe('shown' in tournaments ? 'shown' : undefined);
});
