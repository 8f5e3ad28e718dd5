import { expect, test } from 'bun:test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../kit/client.ts';
import { runFelt, scratchFolder, serveFelt } from '../kit/felt-process.ts';
import { listen } from '../kit/socket.ts';

const operator = (folder, args, input) => runFelt(['operator', ...args, '--data', folder], { input });
const logIn = (felt, name, pin) => new Client(felt.address).send('POST', '/auth/login', { name, pin });

test('adding an admin makes the data folder, and no set-up link is needed', async () => {
  using scratch = scratchFolder();
  const folder = join(scratch.path, 'new');
  expect(operator(folder, ['add', 'Ada Lee', '--role', 'admin'], '0246\n')).toMatchObject({ status: 0, stderr: '' });
  await using felt = await serveFelt(folder);
  expect(felt.setup_key).toBeUndefined();
  expect((await logIn(felt, 'Ada Lee', '0246')).status).toBe(200);
});

test('staff can be added and listed while Felt is serving', async () => {
  using folder = scratchFolder();
  await using felt = await serveFelt(folder.path);
  operator(folder.path, ['add', 'Flo', '--role', 'floor'], '1357');
  operator(folder.path, ['add', 'Ada', '--role', 'admin'], '2468\r\n');
  expect((await logIn(felt, 'Flo', '1357')).status).toBe(200);
  expect(operator(folder.path, ['list']).stdout).toBe('admin   Ada\nfloor   Flo\n');
});

test('a reset gets a locked-out owner back in, ends their old sessions, and stops no clock', async () => {
  using folder = scratchFolder();
  operator(folder.path, ['add', 'Ada', '--role', 'admin'], '2468\n');
  await using felt = await serveFelt(folder.path);
  const old = await new Client(felt.address).signedInAs('Ada', '2468');
  const { path } = await old.tournamentWith(['Ann', 'Bob']);
  await old.post(`${path}/clock/start`);
  const socket = await listen(old, `${path}/live`);
  for (let index = 0; index < 5; index++) await logIn(felt, 'Ada', '0000');
  expect((await logIn(felt, 'Ada', '2468')).status).toBe(429);

  expect(operator(folder.path, ['reset', 'ada'], '97531\n').status).toBe(0);
  const owner = await new Client(felt.address).signedInAs('Ada', '97531');
  expect((await owner.get(`${path}/clock`)).state).toBe('running');
  expect([(await old.send('GET', path)).status, await socket.closed]).toEqual([401, 4401]);
});

test('a mistake gets one clear line, and changes nothing', () => {
  using folder = scratchFolder();
  operator(folder.path, ['add', 'Ada', '--role', 'admin'], '2468\n');
  for (const [args, input, words] of [
    [['add', 'Flo', '--role', 'floor'], '12\n', 'A PIN is 4 to 8 digits'],
    [['add', 'Flo', '--role', 'floor'], '', 'A PIN is 4 to 8 digits'],
    [['add', 'Flo', '--role', 'boss'], '1357\n', 'role'],
    [['add', 'Flo'], '1357\n', '--role'],
    [['add', 'Flo', 'Lee', '--role', 'floor'], '1357\n', 'Put quotes around'],
    [['add', 'ADA', '--role', 'viewer'], '1357\n', 'felt operator reset'],
    [['reset', 'Eve'], '1357\n', 'There is no operator called Eve'],
  ]) {
    const { status, stderr } = operator(folder.path, args, input);
    expect([status, ...stderr.trimEnd().split('\n')]).toEqual([1, expect.stringContaining(words)]);
  }
  expect(operator(folder.path, ['list']).stdout).toBe('admin   Ada\n');
});

test('listing a mistyped folder does not create it', () => {
  using scratch = scratchFolder();
  const folder = join(scratch.path, 'typo');
  expect([operator(folder, ['list']).status, existsSync(folder)]).toEqual([1, false]);
});
