import { expect, test } from 'bun:test';
import * as fc from 'fast-check';
import { MINUTE } from '../../../tests/kit/fake-time.ts';
import { earliestEnd } from '../structure/expected-finish.ts';
import { newBreak, newRound } from '../structure/new-levels.ts';
import { isRound } from '../structure/structure.ts';
import { outlookOf } from './outlook.ts';
import { shortened } from './shortening.ts';

const NIGHTS = fc
  .record({
    lengths: fc.array(fc.constantFrom(0, 0, 0, 0, 0, -5, 10, 'break'), { minLength: 15, maxLength: 40 }),
    usual: fc.constantFrom(10, 15, 20, 30, 60),
    players: fc.integer({ min: 2, max: 300 }),
    out: fc.nat(300),
    ends_with: fc.constantFrom(1, 1, 3),
    stops_after_round: fc.constantFrom(null, null, 10),
    level: fc.nat(8),
    kept: fc.nat(3),
    by_minutes: fc.nat(400),
  })
  .map(({ lengths, usual, players, out, ends_with, stops_after_round, level, kept, by_minutes }) => ({
    levels: [0, ...lengths].map((more, index) =>
      more === 'break'
        ? newBreak(600)
        : newRound({ big_blind: Math.round(100 * 1.4 ** index), duration_seconds: (usual + more) * 60 }),
    ),
    field: {
      players,
      total_chips: players * 10_000,
      players_left: Math.max(2, players - out),
      ends_with,
      stops_after_round,
    },
    clock: { level, played_ms: MINUTE },
    from_ms: 0,
    by_ms: by_minutes * MINUTE,
    first_free_level: level + 1 + kept,
    is_flight: stops_after_round !== null,
  }));

const OFFERS = (await fc.sample(NIGHTS, { seed: 1, numRuns: 2500 })).flatMap((facts) => {
  const { fix } = outlookOf(facts);
  return fix ? [{ facts, fix, levels: shortened(facts.levels, fix) }] : [];
});

const endMs = ({ field, clock }, levels) => earliestEnd(levels, field, clock).left_ms;

/** Fails with the first offer that breaks the rule. */
function always(holds) {
  expect(OFFERS.find((offer) => !holds(offer))).toBeUndefined();
}

test('the nights bring fixes that are enough, and fixes that are not', () => {
  const enough = OFFERS.filter(({ fix }) => fix.still_late_minutes === 0).length;
  expect(Math.min(enough, OFFERS.length - enough)).toBeGreaterThan(100);
});

test('a fix brings the forecast in, and to the finishing time unless it says otherwise', () => {
  always(({ facts, levels }) => endMs(facts, levels) <= endMs(facts, facts.levels) - 5 * MINUTE);
  always(({ facts, fix, levels }) => endMs(facts, levels) <= facts.by_ms === (fix.still_late_minutes === 0));
  always(({ facts, fix, levels }) => {
    const over = Math.max(0, endMs(facts, levels) - facts.by_ms) / MINUTE;
    return Math.abs(over - fix.still_late_minutes) < 5;
  });
});

test('a fix only shortens rounds that are free, to no less than 8 minutes or half of the last one played', () => {
  always(({ facts, fix, levels }) =>
    facts.levels.every((was, index) => {
      if (Bun.deepEquals(was, levels[index])) return true;
      const is_shorter = was.duration_seconds > fix.minutes * 60;
      const is_same_otherwise = Bun.deepEquals(levels[index], { ...was, duration_seconds: fix.minutes * 60 });
      return index >= facts.first_free_level && isRound(was) && is_shorter && is_same_otherwise;
    }),
  );
  always(({ facts, fix }) => {
    const played = facts.levels.slice(0, facts.clock.level + 1).findLast(isRound);
    return fix.minutes >= Math.max(8, played.duration_seconds / 120);
  });
});

test("the spare rounds are shortened too, but never those of a flight's final day", () => {
  always(({ facts, fix, levels }) => {
    if (facts.is_flight) return fix.last_round <= facts.field.stops_after_round;
    return levels
      .slice(facts.first_free_level)
      .every((one) => !isRound(one) || one.duration_seconds <= fix.minutes * 60);
  });
});

test('the time shown agrees with the lateness, and with a fix that is enough', () => {
  always(({ facts }) => {
    const { about_ms, late_minutes } = outlookOf(facts);
    return about_ms === null || about_ms === facts.by_ms + late_minutes * MINUTE;
  });
  always(
    ({ facts, fix, levels }) =>
      fix.still_late_minutes > 0 || (outlookOf({ ...facts, levels }).about_ms ?? 0) <= facts.by_ms,
  );
});

test('no second fix follows the first', () => {
  always(({ facts, levels }) => outlookOf({ ...facts, levels }).fix === null);
});
