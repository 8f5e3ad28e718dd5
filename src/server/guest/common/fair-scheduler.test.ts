import { expect, test } from 'bun:test';
import { setImmediate } from 'node:timers/promises';
import { FakeTime } from '../../../../tests/kit/fake-time.ts';
import { FairScheduler } from './fair-scheduler.ts';
import { CLOCKS_THREAD_TIME } from './guest-limits.ts';

test("after its burst the guest port has a tenth of the clocks' thread, however costly its requests are", async () => {
  const time = new FakeTime();
  const turns = new FairScheduler(time, CLOCKS_THREAD_TIME);
  let busy_ms = 0;
  for (let visitor = 0; visitor < 100; visitor++)
    turns.inTurn(String(visitor), async () => (turns.charge(50), (busy_ms += 50)));
  await setImmediate();
  expect(busy_ms).toBe(500);
  for (let step = 0; step < 100; step++) await setImmediate(time.pass(100));
  expect(busy_ms).toBe(500 + 1000);
});

test('visitors go one at a time and in rotation, and one who has filled the queue holds a newcomer up by one turn', async () => {
  const turns = new FairScheduler(new FakeTime(), CLOCKS_THREAD_TIME);
  const steps = [];
  const ask = (visitor) =>
    turns.inTurn(visitor, () => setImmediate(steps.push(visitor)).then(() => steps.push('done')));
  const flood = Array.from({ length: 600 }, () => ask('flood'));
  expect(flood.filter((turn) => turn === null)).toHaveLength(99);
  await ask('player');
  expect(steps.slice(0, 6)).toEqual(['flood', 'done', 'flood', 'done', 'player', 'done']);
  await Promise.all(flood);
});

test('a turn that fails does not stop the next', async () => {
  const turns = new FairScheduler(new FakeTime(), CLOCKS_THREAD_TIME);
  const [failed, next] = [
    turns.inTurn('a', () => Promise.reject(new Error('Broken'))),
    turns.inTurn('a', async () => 1),
  ];
  await expect(failed).rejects.toThrow('Broken');
  expect(await next).toBe(1);
});
