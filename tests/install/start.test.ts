// These tests follow each way in which a user gets Felt, from the last commit to a served page.
// Run them with: npm test -- install
import { $ } from 'bun';
import { afterAll, expect, test } from 'bun:test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SETTINGS } from '../kit/box.ts';
import { Client } from '../kit/client.ts';
import { scratchFolder } from '../kit/felt-process.ts';
import { expectIcmBesideOtherWork } from '../kit/large-icm.ts';

const REPOSITORY = resolve(import.meta.dir, '../..');
const GIT_URL = `git+${pathToFileURL(REPOSITORY)}`;

/** A user's shell has nothing of the npm that runs these tests, and no Bun on its path. */
const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_)|npm_config_(local_|global_)?prefix$|INIT_CWD$|NODE_ENV$|FELT_)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

const scratch = scratchFolder();
afterAll(() => scratch[Symbol.dispose](), 60_000);

function emptyFolder(name) {
  const path = join(scratch.path, name);
  mkdirSync(path);
  return path;
}

async function run(folder, ...command) {
  const { exitCode, stdout, stderr } = await $`${command}`.cwd(folder).env(USER_ENV).quiet().nothrow();
  if (exitCode !== 0) throw new Error(`${command.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout.toString().trim();
}

async function aClone(name) {
  const folder = emptyFolder(name);
  await run(folder, 'git', 'clone', '--quiet', REPOSITORY, '.');
  return folder;
}

async function aProjectWith(name, source) {
  const folder = emptyFolder(name);
  writeFileSync(join(folder, 'package.json'), '{"private": true}');
  await run(folder, 'npm', 'install', source);
  return folder;
}

async function expectTheApp(address) {
  expect(await (await fetch(`${address}/api/v1/health`)).json()).toMatchObject({ status: 'ok' });
  const page = await fetch(`${address}/tournaments/any/players`);
  expect([page.status, page.headers.get('content-type')]).toEqual([200, expect.stringContaining('text/html')]);
  const [script_path] = /[./]*\/_app\/[^"']+\.js/.exec(await page.text());
  const script = await fetch(new URL(script_path, page.url));
  expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
  expect(await script.text()).not.toBeEmpty();
}

async function expectToServe(folder, [program, ...args], env = USER_ENV) {
  using data = scratchFolder();
  const flags = ['--data', data.path, '--host', '127.0.0.1', '--port', '0', '--guest-port', '0'];
  // The child gets a process group of its own, which is signalled as a whole, as a terminal does.
  const child = spawn(program, [...args, ...flags], { cwd: folder, env, detached: true });
  const closed = once(child, 'close');
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => /\/setup#\w+\n/.test((output += chunk)) && resolve());
    closed.then(() => reject(new Error(`Felt did not start:\n${output}`)), reject);
  });
  try {
    const [address, key] = [/running at (\S+)/.exec(output)[1], /\/setup#(\w+)/.exec(output)[1]];
    await expectTheApp(address);
    // Each worker is a file of its own, which each kind of install must bring along and find.
    expect(await (await fetch(`${/only, is at (\S+)/.exec(output)[1]}/me`)).text()).toContain('data-guest-port');
    const setup = { key, venue: SETTINGS, admin: { name: 'Ada', pin: '2468' } };
    const admin = new Client(address, (await new Client(address).post('/setup', setup)).token);
    await expectIcmBesideOtherWork(admin);
    expect((await admin.get('/reports/takings?from=2026-01-01&to=2026-12-31')).methods).toHaveLength(3);
  } finally {
    process.kill(-child.pid, 'SIGTERM');
    await closed;
  }
}

// One clone serves all three ways, since installing and building it takes most of their time.
test("from a fresh clone, npm start alone serves, and so do the executable and npm pack's tarball once the clone is gone", async () => {
  const clone = await aClone('start');
  expect(existsSync(join(clone, 'node_modules'))).toBe(false);
  await expectToServe(clone, ['npm', 'start', '--']);

  await run(clone, 'npm', 'run', 'compile');
  const folder = emptyFolder('executable');
  copyFileSync(join(clone, 'dist/felt'), join(folder, 'felt'));
  await run(clone, 'rm', '-rf', 'dist');
  const tarball = (await run(clone, 'npm', 'pack', '--silent')).split('\n').at(-1);
  const project = await aProjectWith('from-tarball', join(clone, tarball));
  await run(scratch.path, 'rm', '-rf', clone);

  await expectToServe(folder, [join(folder, 'felt'), 'serve'], { PATH: '', HOME: folder });
  await expectToServe(project, [join(project, 'node_modules/.bin/felt'), 'serve']);
});

test('a git URL installs into a project and runs', async () => {
  const project = await aProjectWith('from-git', GIT_URL);
  await expectToServe(project, [join(project, 'node_modules/.bin/felt'), 'serve']);
});

test('a git URL installs with -g and runs', async () => {
  const prefix = emptyFolder('global');
  await run(scratch.path, 'npm', 'install', '--global', '--prefix', prefix, GIT_URL);
  await expectToServe(emptyFolder('elsewhere'), [join(prefix, 'bin/felt'), 'serve']);
});
