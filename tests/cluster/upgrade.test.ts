// The boxes and NATS here begin with files that a format 1 release wrote.
import { expect, test } from 'bun:test';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeItem } from '../../src/rules/money/line-items.ts';
import { EXTRAS, EXTRAS_ADMIN, unpackBox } from '../fixtures/extras.ts';
import { auditFolder } from '../kit/audit.ts';
import { sqlIn } from '../kit/box.ts';
import { english } from '../kit/english.ts';
import { eventually } from '../kit/eventually.ts';
import { aNatsServer } from '../kit/nats.ts';
import { aNatsClient, BoxProcess, expectSameData } from './boxes.ts';
import { holdsErasedName } from './erased-name.ts';

async function anOldNats() {
  const nats = await aNatsServer('max_payload: 4096');
  await nats.kill();
  await new Bun.Archive(readFileSync(join(EXTRAS, 'nats.tar.gz'))).extract(nats.folder);
  return nats.start();
}

function anOldBox(role) {
  const box = new BoxProcess();
  unpackBox(role, box.folder);
  return box;
}

async function serveAndSignIn(box, { url }) {
  await box.start('serve', '--nats', url);
  box.api.token = (await box.api.signedInAs(EXTRAS_ADMIN.name, EXTRAS_ADMIN.pin)).token;
}

const streamOf = ({ folder }) => `FELT_${sqlIn(folder, 'SELECT venue_id FROM box')[0].venue_id}`;
const runningTournamentIn = ({ folder }) =>
  sqlIn(folder, "SELECT id, public_key FROM listings WHERE status = 'running'")[0];

/** Waits until the box has deleted the old stream and filled the new one. */
async function untilRefilled({ manager }, main) {
  await eventually(async () => {
    const { state } = await manager.streams.info(streamOf(main)).catch(() => ({}));
    return state?.messages === main.position + 1;
  });
}

test('a new replica fills from a stream of format 1, and an upgraded one carries on with it', async () => {
  await using nats = await anOldNats();
  await using main = anOldBox('main');
  await using upgraded = await anOldBox('replica').start('replica', '--nats', nats.url);
  await using fresh = await new BoxProcess().start('replica', '--nats', nats.url);
  for (const replica of [upgraded, fresh]) {
    await replica.untilCaughtUpWith(main);
    expect(await replica.api.get(`/public/${runningTournamentIn(main).public_key}`)).toMatchObject({
      name: 'Zebedee Quill’s Annual Rebuy',
      notices: { announcements: [{ text: 'Happy birthday, Zebedee Quill!' }] },
    });
    expect(JSON.stringify(sqlIn(replica.folder, 'SELECT * FROM journal'))).not.toContain('Zebedee');
    expect(existsSync(join(replica.folder, 'replaced'))).toBe(false);
    auditFolder(replica.folder);
  }
});

test('the receipts in a stream of format 1 are upgraded just as those in its file are', async () => {
  await using nats = await anOldNats();
  await using main = anOldBox('main');
  const issuedIn = ({ folder }) =>
    sqlIn(folder, "SELECT events, checksum FROM journal WHERE events LIKE '%receipts.issued%' ORDER BY position");
  const linesIn = (rows) =>
    rows.flatMap(({ events }) => JSON.parse(events)).flatMap(({ receipt }) => receipt?.lines ?? []);
  const first_lines = linesIn(issuedIn(main));
  await using fresh = await new BoxProcess().start('replica', '--nats', nats.url);
  await fresh.untilCaughtUpWith(main);
  await main.start('serve');
  expect(issuedIn(fresh)).toEqual(issuedIn(main));
  const lines = linesIn(issuedIn(fresh));
  expect(lines.at(-1)).toEqual({ code: 'sale', params: { purchase: 'rebuy' }, amount: 2000, method: 'cash' });
  expect(
    lines.map(({ code, params, ...line }) => ({ item: english(describeItem({ code, params })), ...line })),
  ).toEqual(first_lines);
});

test('an upgraded main box carries on, its replicas follow, and an erasure leaves nothing in NATS', async () => {
  await using nats = await anOldNats();
  await using nats_client = await aNatsClient(nats);
  await using main = anOldBox('main');
  await using replica = await anOldBox('replica').start('replica', '--nats', nats.url);
  await serveAndSignIn(main, nats);
  replica.api.token = main.api.token;
  const [{ id }] = sqlIn(main.folder, "SELECT id FROM players WHERE name = 'Zebedee Quill'");
  await main.api.post(`/players/${id}/erase`);
  await untilRefilled(nats_client, main);
  await main.api.post(`/tournaments/${runningTournamentIn(main).id}/announce`, { text: 'Dinner is served' });

  await using latecomer = await new BoxProcess().start('replica', '--nats', nats.url);
  latecomer.api.token = main.api.token;
  for (const box of [replica, latecomer]) await expectSameData(box, main);
  expect((await main.health()).role).toBe('main');
  expect(existsSync(join(replica.folder, 'replaced'))).toBe(false);
  await eventually(() => ![nats, main, replica, latecomer].some(holdsErasedName));
});

test("another system's durable consumer goes on from the row that it had reached", async () => {
  await using nats = await anOldNats();
  await using nats_client = await aNatsClient(nats);
  await using main = anOldBox('main');
  const [stream, { manager }] = [streamOf(main), nats_client];
  const filter_subject = `felt.${stream.slice(5)}.tournament.*.audit`;
  await manager.consumers.add(stream, { durable_name: 'accounts', ack_policy: 'explicit', filter_subject });
  const positions = [];
  async function read(count) {
    const consumer = await manager.jetstream().consumers.get(stream, 'accounts');
    for await (const message of await consumer.fetch({ max_messages: count })) {
      positions.push(message.json().position);
      await message.ackAck();
    }
  }
  const rowsIn = ({ folder }) => sqlIn(folder, 'SELECT position FROM journal WHERE tournament_id NOT NULL ORDER BY 1');
  await read(rowsIn(main).length - 3);

  await serveAndSignIn(main, nats);
  await untilRefilled(nats_client, main);
  await eventually(async () => (await manager.streams.info(stream)).state.consumer_count === 1);
  await read(rowsIn(main).length - positions.length);
  expect(positions).toEqual(rowsIn(main).map(({ position }) => position));
});

test('an upgraded standby is promoted on a stream of format 1, and the old main box is replaced with nothing unsent', async () => {
  await using nats = await anOldNats();
  await using nats_client = await aNatsClient(nats);
  await using standby = anOldBox('replica');
  await using old = anOldBox('main');
  const { id } = runningTournamentIn(old);
  expect(standby.run('promote', '--nats', nats.url)).toMatchObject({ status: 0, stderr: '' });
  await serveAndSignIn(standby, nats);
  expect((await standby.api.get(`/tournaments/${id}`)).notices.announcements[0].text).toContain('Happy birthday');
  await untilRefilled(nats_client, standby);

  await old.start('serve', '--nats', nats.url);
  await eventually(async () => (await old.health()).role === 'replaced');
  await old.felt.stop();
  const { items } = JSON.parse(old.run('unsent').stdout);
  expect(items.filter(({ command }) => command !== 'clock/recover')).toEqual([]);
});

test('a replica takes nothing that it does not know from NATS, and says why', async () => {
  await using nats = await anOldNats();
  await using nats_client = await aNatsClient(nats);
  await using main = anOldBox('main');
  await using replica = await anOldBox('replica').start('replica', '--nats', nats.url);
  await replica.untilCaughtUpWith(main);
  const [last] = sqlIn(replica.folder, 'SELECT * FROM journal ORDER BY position DESC LIMIT 1');
  const events = [{ type: 'ledger.doubled' }];
  const checksum = Bun.hash.crc32(JSON.stringify(events));
  const row = { ...last, position: last.position + 1, seq: last.seq + 1, action_id: 'new', events, checksum };
  const subject = `felt.${streamOf(main).slice(5)}.tournament.${last.tournament_id}.audit`;
  await nats_client.manager.jetstream().publish(subject, JSON.stringify(row));
  const cause = 'A newer Felt wrote the unknown event "ledger.doubled". Upgrade Felt to read it.';
  await eventually(() => replica.felt.log().some((line) => line.cause === cause));
  expect(replica.position).toBe(last.position);
});
