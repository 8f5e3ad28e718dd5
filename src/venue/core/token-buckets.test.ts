import { expect, test } from 'bun:test';
import { TokenBuckets, MAX_KEYS } from './token-buckets.ts';

test('a key that has spent its burst waits for the next one, and a rest earns no more than the burst', () => {
  let now_ms = 0;
  const allowances = new TokenBuckets({ at_once: 2, every_ms: 100 }, () => now_ms);
  const takeThree = () => [1, 2, 3].map(() => allowances.take('a'));
  expect([takeThree(), allowances.take('b')]).toEqual([[0, 0, 100], 0]);
  now_ms = 130;
  expect(takeThree()).toEqual([0, 70, 70]);
  now_ms = 10_000;
  expect(takeThree()).toEqual([0, 0, 100]);
});

test('past its number of keys, it forgets the one that has been quiet for longest', () => {
  const allowances = new TokenBuckets({ at_once: 1, every_ms: 100 }, () => 0);
  for (const key of ['busy', 'quiet', 'busy']) allowances.spend(key);
  for (let count = 1; count < MAX_KEYS; count++) allowances.spend(String(count));
  expect([allowances.waitMs('quiet'), allowances.waitMs('busy')]).toEqual([0, 200]);
});
