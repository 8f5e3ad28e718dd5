import { expect, test } from 'bun:test';
import { X509Certificate } from 'node:crypto';
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unpackFixture } from '../fixtures/data-folders.ts';
import { Client } from '../kit/client.ts';
import { eventually } from '../kit/eventually.ts';
import { runFelt, scratchFolder, serveFelt, serveWithFlags, startFelt } from '../kit/felt-process.ts';
import { aCertificate, authorityOf, certificateAt, isTrustedWith } from '../kit/tls.ts';
import { aBoxInPlay, refusedWith } from './box-in-play.ts';

const tryToServe = (folder, ...flags) =>
  runFelt(['serve', '--data', folder, '--host', '127.0.0.1', '--port', '0', ...flags]);

function hold(port) {
  return Bun.listen({ hostname: '127.0.0.1', port, socket: { data() {} } });
}

/** Finds a port whose HTTPS ports are free too. It is below those that the system hands to other tests. */
function aFreePort() {
  for (let port = 20_000 + (process.pid % 5000); ; port++) {
    try {
      for (const offset of [0, 363, 364]) hold(port + offset).stop(true);
      return port;
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
}

test('the greeting gives both fingerprints, and a restart changes neither', async () => {
  using folder = scratchFolder();
  await using first = await serveFelt(folder.path);
  const authority = await authorityOf(first);
  const { fingerprint256 } = await certificateAt(first.tls_port);
  expect(first.output()).not.toContain('localhost');
  expect(first.output()).toContain(`Certificate  ${fingerprint256}`);
  expect(first.output()).toContain(`Authority    ${new X509Certificate(authority).fingerprint256}`);
  await first.stop();

  await using second = await serveFelt(folder.path);
  expect((await certificateAt(second.tls_port)).fingerprint256).toBe(fingerprint256);
  expect(await isTrustedWith(authority, second)).toBe(true);
});

test('HTTPS is 363 ports above HTTP. If that is taken Felt uses the next, says so, and goes back when it can', async () => {
  using folder = scratchFolder();
  runFelt(['operator', 'add', 'Ada', '--role', 'admin', '--data', folder.path], { input: '2468' });
  const port = aFreePort();
  const aStart = async () => {
    await using felt = await serveFelt(folder.path, port);
    await certificateAt(felt.tls_port);
    const admin = await new Client(felt.address).signedInAs('Ada', '2468');
    const { https_fallback } = await admin.get('/status');
    return [felt.tls_port, https_fallback, felt.log().filter(({ level }) => level === 'warn')];
  };
  expect(await aStart()).toEqual([port + 363, null, []]);
  {
    using taken = hold(port + 363);
    const both = { wanted_port: taken.port, port: port + 364 };
    expect(await aStart()).toEqual([port + 364, both, [expect.objectContaining(both)]]);
  }
  expect(await aStart()).toEqual([port + 363, null, []]);
});

test('a --tls-port that is taken, and flags that make no sense, each get a line that names the cause', () => {
  using folder = scratchFolder();
  using taken = hold(0);
  const { cert, key } = aCertificate(folder.path);
  for (const [flags, words] of [
    [
      ['--tls-port', String(taken.port)],
      `Port ${taken.port} on 127.0.0.1 is already in use. Choose another with --tls-port.`,
    ],
    [['--tls-port', 'https'], '--tls-port must be a number'],
    [['--port', String(taken.port), '--tls-port', String(taken.port)], 'cannot both be'],
    [['--tls-port', '0', '--tls-cert', cert, '--tls-key', key], 'Leave out --tls-port'],
    [['--trust-proxy', 'nginx'], 'not "nginx"'],
    [['--trust-proxy', '127.0.0.1,10.0.0.0/33'], 'not "10.0.0.0/33"'],
  ])
    expect(tryToServe(folder.path, ...flags)).toMatchObject(refusedWith(words));
});

test('FELT_TRUST_PROXY names a proxy', async () => {
  using folder = scratchFolder();
  const env = { FELT_TRUST_PROXY: '::1, 127.0.0.0/8' };
  await using felt = await startFelt(['serve', '--data', folder.path, '--host', '127.0.0.1', '--port', '0'], env);
  const forwarded = { host: 'felt.example', 'x-forwarded-proto': 'https' };
  expect((await new Client(felt.address).send('GET', '/box', undefined, forwarded)).body.is_secure).toBe(true);
});

test("with the operator's own certificate, Felt opens one port and hands out no authority", async () => {
  using folder = scratchFolder();
  const { cert, key } = aCertificate(folder.path);
  await using felt = await serveWithFlags(folder.path, '--tls-cert', cert, '--tls-key', key);
  const get = (path) =>
    fetch(felt.address + path, { headers: { host: 'felt.example' }, tls: { rejectUnauthorized: false } });
  expect(felt.tls_address).toBeUndefined();
  expect(await (await get('/api/v1/box')).json()).toMatchObject({ https: null, is_secure: true, link_address: null });
  expect((await get('/felt.crt')).status).toBe(404);
});

test('a backup brings its authority to a new box, even one that has been started and has made its own', async () => {
  await using box = await aBoxInPlay();
  const installed = await authorityOf(box.felt);
  box.run('backup', box.file);
  await box.felt.stop();
  rmSync(box.data, { recursive: true });
  await box.start();
  expect(await isTrustedWith(installed, box.felt)).toBe(false);
  await box.felt.stop();
  expect(box.run('restore', box.file).status).toBe(0);
  await box.start();
  expect(await isTrustedWith(installed, box.felt)).toBe(true);
});

test('felt new-authority replaces the authority while Felt runs, and no restore brings the old one back', async () => {
  await using box = await aBoxInPlay();
  const stolen = await authorityOf(box.felt);
  box.run('backup', box.file);
  const { stdout } = box.run('new-authority');
  const fresh = await authorityOf(box.felt);
  expect(stdout).toContain(new X509Certificate(fresh).fingerprint256);
  await eventually(() => box.felt.log().some(({ message }) => message === 'Made a new certificate'));
  expect([await isTrustedWith(stolen, box.felt), await isTrustedWith(fresh, box.felt)]).toEqual([false, true]);
  // The stolen backup has the secret that signed this session.
  expect((await box.admin.send('GET', box.path)).status).toBe(401);
  expect(await (await box.admin.signedInAs('Ada', '2468')).get(box.path)).toMatchObject({ status: 'running' });
  const later = join(box.scratch.path, 'later.db');
  box.run('backup', later);

  const authorityAfterRestoring = async (file) => {
    expect(box.run('restore', file).status).toBe(0);
    await box.start();
    const authority = await authorityOf(box.felt);
    await box.felt.stop();
    return authority;
  };
  await box.felt.stop();
  expect(await authorityAfterRestoring(box.file)).toBe(fresh);
  // A new box knows only what it is given, until a later backup tells it better.
  rmSync(box.data, { recursive: true });
  expect(await authorityAfterRestoring(box.file)).toBe(stolen);
  expect(await authorityAfterRestoring(later)).toBe(fresh);
});

test.each(['the same venue', 'a new venue'])(
  'a backup from before HTTPS, restored over %s, leaves the authority and the certificate as they were',
  async (which) => {
    using folder = scratchFolder();
    using elsewhere = scratchFolder();
    unpackFixture(1, elsewhere.path);
    const backup = join(elsewhere.path, 'felt.db');
    if (which === 'the same venue') copyFileSync(backup, join(folder.path, 'felt.db'));
    await using before = await serveFelt(folder.path);
    const [installed, { fingerprint256 }] = [await authorityOf(before), await certificateAt(before.tls_port)];
    await before.stop();
    expect(runFelt(['restore', backup, '--data', folder.path])).toMatchObject({ status: 0, stderr: '' });
    await using after = await serveFelt(folder.path);
    expect(await isTrustedWith(installed, after)).toBe(true);
    expect((await certificateAt(after.tls_port)).fingerprint256).toBe(fingerprint256);
  },
);
