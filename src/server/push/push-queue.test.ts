import { expect, test } from 'bun:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { FakeTime } from '../../../tests/kit/fake-time.ts';
import { PushQueue } from './push-queue.ts';

/** The transport prepares no request, so nothing is sent. */
function aQueueOf(count) {
  const prepared = [];
  const queue = new PushQueue({ prepare: async ({ tag }) => void prepared.push(tag) }, { time: new FakeTime() });
  const to = { endpoint: 'http://127.0.0.1/unused' };
  queue.add(Array.from({ length: count }, (_, index) => ({ to, tag: String(index), lasts_ms: 60_000 })));
  return { queue, prepared };
}

test('a redraw of a thousand players is encrypted one message to a turn of the event loop', async () => {
  const { queue, prepared } = aQueueOf(1000);
  const counts = [prepared.length];
  while (queue.size > 0) counts.push(await nextTurn().then(() => prepared.length));
  expect([counts[0], counts.at(-1)]).toEqual([0, 1000]);
  expect(Math.max(...counts.slice(1).map((count, index) => count - counts[index]))).toBe(1);
});

test('a full queue drops its oldest messages', async () => {
  const { queue, prepared } = aQueueOf(10_005);
  expect(queue.size).toBe(10_000);
  await nextTurn();
  queue.stop();
  expect([prepared[0], queue.size]).toEqual(['5', 0]);
});
