// Felt on a small file system of its own, in a mount namespace, which takes Linux.
import { expect, test } from 'bun:test';
import { rmSync, writeFileSync } from 'node:fs';
import { SETTINGS } from '../kit/box.ts';
import { Client } from '../kit/client.ts';
import { eventually } from '../kit/eventually.ts';
import { BUILT_FELT, runFelt, scratchFolder, serveFelt } from '../kit/felt-process.ts';
import { listen } from '../kit/socket.ts';

test('a full disk refuses an action clearly, keeps the clock and the screens going, and recovers when there is room', async () => {
  using folder = scratchFolder();
  const launcher = ['unshare', '-rm', 'sh', '-c', 'mount -t tmpfs -o size=16m felt "$0" && exec "$@"', folder.path];
  await using felt = await serveFelt(folder.path, 0, [...launcher, ...BUILT_FELT]);
  const setup = { key: felt.setup_key, venue: SETTINGS, admin: { name: 'Ada', pin: '2468' } };
  const admin = new Client(felt.address, (await new Client(felt.address).post('/setup', setup)).token);
  const round = (duration_seconds) => ({ level_type: 'round', small_blind: 1, big_blind: 2, duration_seconds });
  const { path, player_ids } = await admin.tournamentWith(['Ann', 'Bob', 'Cy'], { levels: [round(3), round(600)] });
  const { public_key, players } = await admin.get(path);
  await admin.post(`${path}/clock/start`);

  const filler = `/proc/${felt.pid}/root${folder.path}/filler`;
  expect(() => writeFileSync(filler, Buffer.alloc(16 * 2 ** 20))).toThrow('ENOSPC');
  const bust = () =>
    admin.send('POST', `${path}/bust`, { players: [{ player_id: player_ids[0] }] }, { 'idempotency-key': 'bust' });
  expect(await bust()).toMatchObject({
    status: 507,
    body: { code: 'disk_full', detail: expect.stringContaining('not recorded') },
  });
  expect((await admin.send('POST', '/players', { name: 'Di' })).body.code).toBe('disk_full');
  expect((await admin.send('GET', '/backup')).status).toBe(507);
  expect((await admin.get('/health')).troubles).toContain('disk_low');
  const tv = await listen(new Client(felt.address), `/public/${public_key}/live`);
  await eventually(async () => (await tv.heard('clock.tick')).some(({ data }) => data.current_level === 1));
  expect(await admin.get(path)).toMatchObject({ players, clock: { state: 'running' } });

  rmSync(filler);
  expect((await bust()).status).toBe(200);
  await eventually(async () => (await tv.heard('update')).at(-1)?.data.players_left === 2);
  expect((await admin.get(`${path}/clock`)).state).toBe('running');
});

test.each(['SIGKILL', 'SIGTERM'])(
  'after %s, a start on a full disk brings the clock back and lets the TD in',
  async (signal) => {
    using before = scratchFolder();
    using folder = scratchFolder();
    runFelt(['operator', 'add', 'Ada', '--role', 'admin', '--data', before.path], { input: '2468' });
    await using first = await serveFelt(before.path);
    const admin = await new Client(first.address).signedInAs('Ada', '2468');
    const { path } = await admin.tournamentWith(['Ann', 'Bob']);
    await admin.post(`${path}/clock/start`);
    await first.stop(signal);

    const fill = `mount -t tmpfs -o size=16m felt "$0" || exit; cp "${before.path}"/* "$0"; head -c 16m /dev/zero >"$0/filler" 2>&-; exec "$@"`;
    await using felt = await serveFelt(folder.path, 0, [
      'unshare',
      '-rm',
      'sh',
      '-c',
      fill,
      folder.path,
      ...BUILT_FELT,
    ]);
    const again = await new Client(felt.address).signedInAs('Ada', '2468');
    expect((await again.get(`${path}/clock`)).state).toBe('paused');
    expect((await again.post(`${path}/clock/resume`)).state).toBe('running');
    expect((await again.get('/health')).troubles).toContain('disk_low');
    expect(await felt.stop()).toBe(0);
  },
);
