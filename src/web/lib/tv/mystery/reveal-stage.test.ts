import { expect, test } from 'bun:test';
import { REVEAL_MS, SUSPENSE_MS } from '#rules/mystery/reveal-times.ts';
import { revealStage, stageWithBeginning } from './reveal-stage.ts';

const [FIRST, SECOND] = [{ at_ms: 1000 }, { at_ms: 1000 + REVEAL_MS }];

test('reveals take their turns: each is shut, then open, and the TV knows when to look again', () => {
  const stages = [];
  for (let now_ms = 0; now_ms < Infinity;) {
    const { reveal, is_open, until_ms } = revealStage([FIRST, SECOND], 0, now_ms);
    stages.push([reveal, is_open]);
    now_ms = until_ms;
  }
  expect(stages).toEqual([
    [undefined, false],
    [FIRST, false],
    [FIRST, true],
    [SECOND, false],
    [SECOND, true],
    [undefined, false],
  ]);
  expect(revealStage([FIRST], 0, FIRST.at_ms + SUSPENSE_MS).is_open).toBe(true);
});

test('a TV that is reloaded replays nothing, and still shows the reveals that are to come', () => {
  expect(revealStage([FIRST, SECOND], 1500, 1500)).toEqual({
    reveal: undefined,
    is_open: false,
    until_ms: SECOND.at_ms,
  });
});

test('the beginning has its turn on the TVs, shut, until a reveal takes over', () => {
  const at = (now_ms, reveals = []) => stageWithBeginning({ reveals, begun_at_ms: 500 }, 0, now_ms);
  expect(at(500 + SUSPENSE_MS)).toMatchObject({ reveal: { names: [] }, is_open: false, until_ms: 500 + REVEAL_MS });
  expect([at(1000, [FIRST]).reveal, at(500 + REVEAL_MS).reveal]).toEqual([FIRST, undefined]);
});
