import { expect, test } from 'bun:test';
import { join } from 'node:path';
import { aFlightReadyToBag } from '../api/multi-day/kit.ts';
import { Client } from '../kit/client.ts';
import { runFelt, scratchFolder, serveFelt } from '../kit/felt-process.ts';

function aFolderWithAnAdmin() {
  const folder = scratchFolder();
  runFelt(['operator', 'add', 'Ada', '--role', 'admin', '--data', folder.path], { input: '2468' });
  return folder;
}

test('after kill -9 the clock comes back paused within two seconds of where it was, and can catch up', async () => {
  using folder = aFolderWithAnAdmin();
  await using felt = await serveFelt(folder.path);
  const admin = await new Client(felt.address).signedInAs('Ada', '2468');
  const { path, player_ids } = await admin.tournamentWith(['Ann', 'Bob', 'Cy']);
  const start = await admin.post(`${path}/clock/start`);
  await admin.post(`${path}/bust`, { players: [{ player_id: player_ids[2] }] });
  // The wait is so long that a clock restored from the journal alone would be out by more than two seconds.
  await Bun.sleep(3500);
  const before = await admin.get(path);
  await felt.stop('SIGKILL');
  const killed_at_ms = Date.now();

  await using again = await serveFelt(folder.path);
  admin.address = again.address;
  const after = await admin.get(path);
  expect(after).toMatchObject({ players: before.players, money: before.money, clock: { state: 'paused' } });
  expect(after.clock.total_elapsed_ms).toBeGreaterThan(before.clock.total_elapsed_ms - 2000);
  expect(after.clock.total_elapsed_ms).toBeLessThanOrEqual(killed_at_ms - start.server_time_ms + 100);

  const caught_up = await admin.post(`${path}/clock/catch-up`);
  expect(caught_up.state).toBe('running');
  const since_start_ms = caught_up.server_time_ms - start.server_time_ms;
  expect(Math.abs(caught_up.total_elapsed_ms - since_start_ms)).toBeLessThan(100);
});

test('a kill in the middle of a rush loses no confirmed buy-in, and sending them all again doubles none', async () => {
  using folder = aFolderWithAnAdmin();
  await using felt = await serveFelt(folder.path);
  const admin = await new Client(felt.address).signedInAs('Ada', '2468');
  const { path } = await admin.tournamentWith([]);
  const player_ids = [];
  for (let index = 0; index < 60; index++) player_ids.push((await admin.post('/players', { name: `P${index}` })).id);
  const buyIn = (player_id) =>
    admin.sendOrThrow('POST', `${path}/buy-in`, { player_id }, { 'idempotency-key': `in-${player_id}` });

  const confirmed = [];
  const buyInEach = async (queue) => {
    for (const player_id of queue) {
      const { table_id, seat } = await buyIn(player_id);
      if (confirmed.push({ player_id, table_id, seat }) === 15) await felt.stop('SIGKILL');
    }
  };
  await Promise.allSettled([0, 20, 40].map((from) => buyInEach(player_ids.slice(from, from + 20))));
  expect(confirmed.length).toBeWithin(15, 60);

  await using again = await serveFelt(folder.path);
  admin.address = again.address;
  const { players } = await admin.get(path);
  expect(players).toEqual(expect.arrayContaining(confirmed.map((row) => expect.objectContaining(row))));
  for (const player_id of player_ids) await buyIn(player_id);
  expect(await admin.get(path)).toMatchObject({ entries: 60, money: { collected: 60 * 5000 } });
});

test("a kill between a flight's bagging and the final day's row leaves neither, and the bagging can be sent again", async () => {
  using folder = aFolderWithAnAdmin();
  await using felt = await serveFelt(folder.path);
  const admin = await new Client(felt.address).signedInAs('Ada', '2468');
  const { a, final, counts } = await aFlightReadyToBag({ admin });
  await felt.stop();

  const job = JSON.stringify({ folder: folder.path, flight_id: a.id, final_id: final.id, counts });
  const killed = Bun.spawnSync([process.execPath, join(import.meta.dir, 'bag-until-killed.ts'), job]);
  expect([killed.signalCode, killed.stdout.toString()], killed.stderr.toString()).toEqual(['SIGKILL', 'bag']);

  await using again = await serveFelt(folder.path);
  admin.address = again.address;
  const stateOfDays = async () => [(await a.view()).status, (await final.view()).field_size];
  const verify = () => runFelt(['verify', '--data', folder.path]).status;
  expect([await stateOfDays(), verify()]).toEqual([['running', 0], 0]);
  await admin.sendOrThrow('POST', `${a.path}/bag`, { counts }, { 'idempotency-key': 'bagging' });
  expect([await stateOfDays(), verify()]).toEqual([['bagged', 4], 0]);
});
