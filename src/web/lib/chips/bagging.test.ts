import { expect, test } from 'bun:test';
import { isLargeGap, usualResumeTime } from './bagging.ts';

test.each([
  [-100, 8, false],
  [24_000, 8, false],
  [-73_000, 8, true],
  [14_850_000, 8, true],
  [100_000, 500, false],
  [1_350_000, 500, true],
])('a gap of %d among %d stacks of 150,000 is large: %p', (gap, players, is_large) => {
  expect(isLargeGap(gap, { chips_in_play: players * 150_000, average_stack: 150_000 })).toBe(is_large);
});

test.each([
  ['2027-03-12T19:07Z', '2027-03-13T01:00Z', '2027-03-13T19:00Z'],
  ['2027-03-12T19:24Z', '2027-03-12T19:25Z', '2027-03-13T19:30Z'],
  ['2027-03-12T19:07Z', '2027-03-13T19:03Z', '2027-03-14T19:00Z'],
])('play that began at %s and is bagged at %s usually resumes at %s', (began, now, resumes) => {
  expect(usualResumeTime(Date.parse(began), Date.parse(now))).toBe(Date.parse(resumes));
});
