import { expect, test } from 'bun:test';
import { auditFolder } from '../kit/audit.ts';
import { sqlIn } from '../kit/box.ts';
import { Client } from '../kit/client.ts';
import { eventually } from '../kit/eventually.ts';
import { aNatsCluster, aNatsServer } from '../kit/nats.ts';
import { aSaveFile } from '../kit/save-file.ts';
import { A_PNG, aScreen } from '../kit/screen.ts';
import { listen } from '../kit/socket.ts';
import { ADMIN, aMainBox, aNatsClient, aReplicaOf, expectSameData } from './boxes.ts';
import { holdsErasedName } from './erased-name.ts';
import { RandomTournament } from './random-tournament.ts';

async function expectEachActionOnce(nats_client, main, { id }) {
  const { venue_id } = await main.api.get('/status');
  const feed = await nats_client.read(`FELT_${venue_id}`, `felt.${venue_id}.tournament.${id}.audit`);
  auditFolder(main.folder);
  const rows = sqlIn(main.folder, `SELECT * FROM journal WHERE tournament_id = '${id}' ORDER BY position`);
  expect(feed).toEqual(rows.map((row) => ({ ...row, events: JSON.parse(row.events) })));
}

test("after a whole night in which NATS froze, died and came back, a replica's views are the main box's", async () => {
  await using nats = await aNatsServer();
  await using main = await aMainBox(nats.url);
  await using replica = await aReplicaOf(main, nats.url);
  const tournament = await new RandomTournament().open(main);
  await tournament.play(main, 40);
  await replica.untilLink('live');
  nats.freeze();
  await tournament.play(main, 15);
  nats.thaw();
  await tournament.play(main, 15);
  await nats.kill();
  await tournament.play(main, 40);
  await Promise.all([main.untilLink('cut_off'), replica.untilLink('cut_off')]);
  expect((await main.health()).link.behind).toBeGreaterThan(0);
  await nats.start();
  await tournament.finish(main);

  await expectSameData(replica, main);
  await using latecomer = await aReplicaOf(main, nats.url);
  await expectSameData(latecomer, main);
  await using nats_client = await aNatsClient(nats);
  await expectEachActionOnce(nats_client, main, tournament);
});

test("the same night goes on through a three-node cluster's loss of the node that leads the stream", async () => {
  await using cluster = await aNatsCluster();
  const urls = cluster.nodes.map(({ url }) => url).join();
  await using main = await aMainBox(urls);
  await using replica = await aReplicaOf(main, urls);
  const tournament = await new RandomTournament().open(main);
  await tournament.play(main, 40);
  await replica.untilCaughtUpWith(main);
  await using before = await aNatsClient(...cluster.nodes);
  const { config, cluster: placing } = await before.manager.streams.info(
    `FELT_${(await main.api.get('/status')).venue_id}`,
  );
  expect(config).toMatchObject({ num_replicas: 3, storage: 'file' });

  await Promise.all([tournament.play(main, 70), cluster.nodes[placing.leader.at(-1)].kill()]);
  await tournament.finish(main);
  await expectSameData(replica, main);
  await using after = await aNatsClient(...cluster.nodes);
  await expectEachActionOnce(after, main, tournament);
});

test('a replica runs the clock, sends each update, pairs a TV, refuses writes, and says when it is cut off', async () => {
  await using nats = await aNatsServer();
  await using main = await aMainBox(nats.url);
  const { path, player_ids } = await main.api.tournamentWith(['Ann', 'Bob', 'Cy']);
  await main.api.post(`${path}/clock/start`);
  await main.api.post(`${path}/clock/set-time`, { seconds: 600 });
  const { public_key, seq } = await main.api.get(path);
  await using replica = await aReplicaOf(main, nats.url);
  await replica.untilLink('live');
  const public_client = new Client(replica.api.address);
  const tv = await listen(public_client, `/public/${public_key}/live`);
  const { action_id } = await main.api.post(`${path}/bust`, { players: [{ player_id: player_ids[0] }] });
  // Actions that reach a replica together are committed together, and each of their updates shows the state after both.
  await eventually(async () => (await tv.received('update')).length === 1);
  await main.api.post(`${path}/undo`, { action_id });
  await eventually(async () => (await tv.received('update')).length === 2);
  expect(await tv.received('update')).toMatchObject([
    { seq: seq + 1, data: { players_left: 2 } },
    { seq: seq + 2, data: { players_left: 3 } },
  ]);
  await eventually(async () => (await tv.received('clock.tick')).some(({ data }) => data.remaining_ms < 599_000));

  const checkIn = aScreen(public_client);
  await main.api.post('/screens', { code: (await checkIn()).code, name: 'Bar' });
  await eventually(async () => (await checkIn()).public_key === public_key);
  const refusal = { status: 409, body: { code: 'not_main_box', detail: expect.stringContaining(main.api.address) } };
  expect(await replica.api.send('POST', `${path}/clock/pause`)).toMatchObject(refusal);
  expect(await public_client.send('POST', '/auth/login', ADMIN)).toMatchObject(refusal);

  await main.felt.stop('SIGKILL');
  await eventually(async () => (await tv.received('clock.tick')).at(-1).notice?.startsWith('Cut off'));
  expect((await tv.received('clock.tick')).at(-1).data.state).toBe('running');
  expect(replica.position).toBe(main.position);
});

test('a NATS that was away at the start, or has lost its files, is filled, with what is too large for a message too', async () => {
  await using nats = await aNatsServer('max_payload: 4096');
  await nats.kill();
  await using main = await aMainBox(nats.url);
  await using replica = await aReplicaOf(main, nats.url);
  await main.api.sendOrThrow('PUT', '/venue/logo', Buffer.concat([A_PNG, Buffer.alloc(20_000, 'logo')]));
  await main.api.tournamentWith(['Ann']);
  await nats.start();
  await expectSameData(replica, main);

  await nats.kill();
  nats.loseFiles();
  await main.api.sendOrThrow('DELETE', '/venue/logo');
  await main.api.post(
    '/players/import',
    Buffer.from(['name', ...Array.from({ length: 500 }, (_, n) => `Member ${n}`)].join('\n')),
  );
  await nats.start();
  await expectSameData(replica, main);
  expect(replica.felt.log().filter(({ kept_in }) => kept_in)).toEqual([]);
});

test("erasing a player erases them from NATS's files and from a replica's", async () => {
  await using nats = await aNatsServer();
  await using main = await aMainBox(nats.url);
  await using replica = await aReplicaOf(main, nats.url);
  const { player_ids } = await main.api.tournamentWith(['Zebedee Quill', 'Bob']);
  await replica.untilCaughtUpWith(main);
  await eventually(() => holdsErasedName(nats) && holdsErasedName(replica));
  await main.api.post(`/players/${player_ids[0]}/erase`);
  await expectSameData(replica, main);
  await nats.kill();
  expect([holdsErasedName(nats), holdsErasedName(replica)]).toEqual([false, false]);
});

test("another program's night is copied, however long its ids", async () => {
  await using nats = await aNatsServer();
  await using main = await aMainBox(nats.url);
  await main.api.post('/imports/tdt', Buffer.from(aSaveFile({ order: ['Ann', 'Bob'], season: 'Spring'.repeat(700) })));
  await using replica = await aReplicaOf(main, nats.url);
  await expectSameData(replica, main);
  await main.untilLink('live');
  expect(main.felt.log().filter(({ level }) => level !== 'info')).toEqual([]);
});

test('a stream that is deleted is filled again, without waiting for the next action', async () => {
  await using nats = await aNatsServer();
  await using main = await aMainBox(nats.url);
  await main.untilLink('live');
  await using nats_client = await aNatsClient(nats);
  const { streams } = nats_client.manager;
  const stream = `FELT_${(await main.api.get('/status')).venue_id}`;
  const isFull = async () => (await streams.info(stream).catch(() => null))?.state.messages === main.position + 1;
  await eventually(isFull);
  await streams.delete(stream);
  await eventually(isFull);
});
