import { expect, test } from 'bun:test';
import { LARGE_TABLE } from '../../tests/kit/large-icm.ts';
import { icmEquities } from '../rules/deals/icm.ts';
import { IcmJobs } from './icm.ts';

test('a timer and a small question both come before the answer to a large one', async () => {
  const jobs = new IcmJobs();
  const order = [];
  await Promise.all([
    jobs.equities(LARGE_TABLE).then(() => order.push('large')),
    jobs.equities({ stacks: [3, 1], prizes: [100] }).then(() => order.push('small')),
    new Promise((resolve) => setTimeout(resolve)).then(() => order.push('timer')),
  ]);
  expect(order).toEqual(['small', 'timer', 'large']);
});

test('eight large questions take turns, and a ninth is refused until they are done', async () => {
  const jobs = new IcmJobs();
  const answers = await Promise.all(Array.from({ length: 9 }, () => jobs.equities(LARGE_TABLE)));
  expect(answers.pop()).toMatchObject({ code: 'busy', grounds: 'too_often' });
  expect([...answers, await jobs.equities(LARGE_TABLE)]).toEqual(Array(9).fill(icmEquities(LARGE_TABLE)));
});
