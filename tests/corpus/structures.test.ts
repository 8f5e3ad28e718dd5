// This test reads published structures from the folder given to `npm run test:corpus -- DIR`.
import { expect, test } from 'bun:test';
import { faultsOf } from '../../src/rules/structure/faults.ts';
import { newRound } from '../../src/rules/structure/new-levels.ts';
import { readCorpus } from './corpus.ts';

const { structures } = await readCorpus('structures.json');

test('the misprint at level 25 of the WPT structure is pointed out, and nothing else in it', () => {
  const { levels, denominations } = structures.find(({ name }) => name.startsWith('WPT'));
  const rounds = levels.map(({ sb, bb, ante }) =>
    newRound({ small_blind: sb, big_blind: bb, ante, duration_seconds: 3600 }),
  );
  expect(faultsOf(rounds, denominations).flatMap((fault, index) => (fault ? levels[index].level : []))).toEqual([25]);
});
