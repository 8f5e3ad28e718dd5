import { expect, test } from 'bun:test';
import { REVEAL_MS, SUSPENSE_MS } from '#rules/mystery/reveal-times.ts';
import { withoutSpoilers } from './spoilers.ts';

test('an envelope stays on the list, and out of the winnings, until its own turn on the TVs has opened it', () => {
  const reveals = [
    { amount: 750, at_ms: 0 },
    { amount: 150, at_ms: REVEAL_MS },
  ];
  const view = { finishers: [{ bounty_won: 900 }], mystery: { left: [{ amount: 150, count: 2 }], reveals } };
  const at = (now_ms) => withoutSpoilers(view, now_ms);
  expect(at(SUSPENSE_MS - 1)).toMatchObject({
    until_ms: SUSPENSE_MS,
    view: { finishers: [{ bounty_won: 0 }], mystery: { left: [{ amount: 750 }, { amount: 150, count: 3 }] } },
  });
  expect(at(SUSPENSE_MS).view.mystery.left).toEqual([{ amount: 150, count: 3 }]);
  expect(at(REVEAL_MS + SUSPENSE_MS)).toEqual({ view, until_ms: null });
});

test("the winner's total waits until no envelope is left", () => {
  const finishers = [1, 2].map((place) => ({ place, bounty_won: 900 }));
  const shown = (left) => withoutSpoilers({ finishers, mystery: { left, reveals: [] } }, 0).view.finishers;
  expect(shown([{ amount: 150, count: 2 }])).toMatchObject([{ bounty_won: 0 }, { bounty_won: 900 }]);
  expect(shown([])).toEqual(finishers);
});
