import { expect, test } from 'bun:test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../kit/client.ts';
import { scratchFolder, startFelt } from '../kit/felt-process.ts';

test('the demo has a night in play and a season behind it, stays on loopback, and leaves nothing', async () => {
  using folder = scratchFolder();
  const env = { FELT_DATA: join(folder.path, 'real'), FELT_HOST: 'localhost', TMPDIR: folder.path };
  await using felt = await startFelt(['demo', '--port', '0'], env);
  expect(felt.address).toStartWith('http://127.0.0.1:');
  const admin = await new Client(felt.address).signedInAs(
    .../as (\w+), with the PIN (\d+)/.exec(felt.output()).slice(1),
  );
  const [tonight, ...past] = (await admin.get('/tournaments')).items;
  expect(tonight).toMatchObject({ status: 'running', clock: { state: 'running' } });
  expect(Math.abs(tonight.clock.server_time_ms - Date.now())).toBeLessThan(60_000);
  expect(past.map(({ status, season_id }) => [status, season_id])).toEqual(
    Array(8).fill(['completed', tonight.season_id]),
  );
  const table_path = /\/table\/\S+/.exec(felt.output())[0];
  expect(await new Client(felt.address).get(table_path)).toMatchObject({ ended: null });
  expect(await felt.stop()).toBe(0);
  expect(readdirSync(folder.path).filter((name) => /real|felt/.test(name))).toEqual([]);
});

test("the app brings its home-screen icons, and its typeface's and icons' licences", async () => {
  await using felt = await startFelt(['demo', '--port', '0']);
  const get = (path) => fetch(felt.address + path);
  const { icons } = await (await get('/manifest.webmanifest')).json();
  const sizeOf = async ({ src }) => Buffer.from(await (await get(src)).bytes()).readUInt32BE(16);
  expect(await Promise.all(icons.map(sizeOf))).toEqual([192, 512]);
  expect(await (await get('/notices.txt')).text()).toMatch(/SIL OPEN FONT LICENSE.*Lucide/s);
});
