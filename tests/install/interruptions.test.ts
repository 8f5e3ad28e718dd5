// Backups and restores, held up or killed at an exact system call, which takes Linux and strace.
import { expect, test } from 'bun:test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../kit/eventually.ts';
import { BUILT_FELT, runFelt, scratchFolder } from '../kit/felt-process.ts';

const RENAMES = '?rename,?renameat,renameat2';

/** Runs Felt, and does that to it at a rename. Resolves with its exit code. */
function atARename(tampering, args, env = {}) {
  const strace = ['strace', '-f', '-o', '/dev/null', '-e', `inject=${RENAMES}:${tampering}`];
  return Bun.spawn([...strace, ...BUILT_FELT, ...args], { stdout: 'ignore', env: { ...process.env, ...env } }).exited;
}

function aVenue() {
  const scratch = scratchFolder();
  const [data, file] = [join(scratch.path, 'data'), join(scratch.path, 'night.db')];
  runFelt(['operator', 'add', 'Ada', '--role', 'admin', '--data', data], { input: '2468' });
  return { ...scratch, data, file };
}

const draftsIn = (folder) => readdirSync(folder).filter((name) => /draft|unfinished|trial/.test(name));

test('two backups to one file at once both succeed', async () => {
  using venue = aVenue();
  const backup = ['backup', venue.file, '--data', venue.data];
  const slow = atARename('delay_enter=2s', backup);
  await eventually(() => draftsIn(venue.path).length > 0);
  expect([runFelt(backup).status, await slow, runFelt(['verify', venue.file]).status]).toEqual([0, 0, 0]);
});

test('the copy that a killed verify leaves is cleared away by the next', async () => {
  using venue = aVenue();
  const [verify, env] = [['verify', '--data', venue.data], { TMPDIR: venue.path }];
  await atARename('signal=KILL', verify, env);
  expect(draftsIn(venue.path)).toHaveLength(1);
  expect(runFelt(verify, { env }).status).toBe(0);
  expect(draftsIn(venue.path)).toEqual([]);
});
