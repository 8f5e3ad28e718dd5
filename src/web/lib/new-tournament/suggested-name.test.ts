import { expect, test } from 'bun:test';
import { suggestedName } from './suggested-name.ts';

const THURSDAY_EVENING = Date.parse('2026-01-01T19:00:00-06:00');

test.each([
  ['Turbo', 'Thursday Turbo'],
  ['Sun Run', 'Thursday Sun Run'],
  ['Thursday Weekly', 'Thursday Weekly'],
  ['Deepstack thursdays', 'Deepstack thursdays'],
  ['Friday Freezeout', 'Friday Freezeout'],
])('on a Thursday the template %s suggests %s', (template, name) => {
  expect(suggestedName(template, THURSDAY_EVENING, 'America/Chicago')).toBe(name);
});
