// A restore takes the tournaments back, but does not undo what was revoked, erased or issued since.
import { expect, test } from 'bun:test';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sqlIn } from '../kit/box.ts';
import { Client } from '../kit/client.ts';
import { eventually } from '../kit/eventually.ts';
import { aClosedPort, aPrinter } from '../kit/fake-printer.ts';
import { aSaveFile } from '../kit/save-file.ts';
import { aBoxInPlay } from './box-in-play.ts';

const SCREEN_TOKEN = 'a-secret-of-the-screens-own-making';

const signIn = async ({ felt }, name, pin) =>
  (await new Client(felt.address).send('POST', '/auth/login', { name, pin })).status;
const statusOf = async ({ felt }, path, token) => (await new Client(felt.address, token).send('GET', path)).status;
const changeOperator = ({ admin }, id, changes) => admin.sendOrThrow('PATCH', `/operators/${id}`, changes);

async function receiptNumbers({ admin, path }) {
  return (await admin.get(`${path}/receipts`)).items.map(({ number }) => number).sort((a, b) => a - b);
}

/** Restores a backup, and returns what the command printed. `meanwhile` runs while Felt is stopped. */
async function restore(box, { file = box.file, meanwhile = () => {} } = {}) {
  await box.felt.stop();
  meanwhile();
  const run = box.run('restore', file);
  expect(run).toMatchObject({ status: 0, stderr: '' });
  expect(box.run('verify').status).toBe(0);
  await box.start();
  return run.stdout;
}

async function signInAgain(box) {
  box.admin.token = (await box.admin.signedInAs('Ada', '2468')).token;
}

test('old PINs, switched-off operators, old roles and ended sessions stay gone', async () => {
  await using box = await aBoxInPlay();
  const { admin } = box;
  const addOperator = async (name, role) => (await admin.post('/operators', { name, role, pin: '1111' })).id;
  const [bea, cal, dot] = [
    await addOperator('Bea', 'floor'),
    await addOperator('Cal', 'floor'),
    await addOperator('Dot', 'admin'),
  ];
  const sessions = await Promise.all(['Bea', 'Cal', 'Dot'].map((name) => admin.signedInAs(name, '1111')));
  const signed_out = await admin.signedInAs('Ada', '2468');
  box.run('backup', box.file);
  await changeOperator(box, bea, { pin: '2222' });
  await changeOperator(box, cal, { disabled: true });
  await changeOperator(box, dot, { role: 'viewer' });
  await addOperator('Eve', 'floor');
  await signed_out.post('/auth/logout');
  for (let guess = 0; guess < 5; guess++) await signIn(box, 'Dot', '0000');

  await restore(box);
  const tries = [];
  for (const [name, pin] of [
    ['Bea', '1111'],
    ['Bea', '2222'],
    ['Cal', '1111'],
    ['Eve', '1111'],
    ['Dot', '0000'],
  ])
    tries.push(await signIn(box, name, pin));
  expect(tries).toEqual([401, 200, 401, 200, 429]);
  for (const { token } of [...sessions, signed_out]) expect(await statusOf(box, '/venue', token)).toBe(401);
  expect((await admin.get('/operators')).items.find(({ id }) => id === dot).role).toBe('viewer');
});

test('replaced links and unpaired screens stay dead, and the new links work', async () => {
  await using box = await aBoxInPlay();
  const { admin, path, player_ids } = box;
  await admin.post('/leagues', { name: 'Thursdays', season: { name: 'Spring' } });
  const season = async () => (await admin.get('/leagues')).items[0].seasons[0];
  const links = async () => [
    `/public/${(await admin.get(path)).public_key}`,
    `/standings/${(await season()).public_key}`,
    `/me/${(await admin.post(`/players/${player_ids[0]}/link`)).key}`,
    `/club/${(await admin.post('/club-page/link')).key}`,
    `/table/${(await admin.get(`${path}/table-links`)).items[0].key}`,
  ];
  const table_id = (await admin.get(path)).tables[0].id;
  await admin.post(`${path}/table-links`, { table_id });
  const checkIn = () => admin.post('/screens/check-in', { token: SCREEN_TOKEN });
  const screen = await admin.post('/screens', { code: (await checkIn()).code, name: 'Bar' });
  const old_links = await links();
  box.run('backup', box.file);
  await admin.post(`${path}/replace-link`);
  await admin.post(`/seasons/${(await season()).id}/replace-link`);
  await admin.post(`/players/${player_ids[0]}/link`, { replace: true });
  await admin.post('/club-page/replace-link');
  await admin.post(`${path}/table-links`, { table_id });
  await admin.sendOrThrow('DELETE', `/screens/${screen.id}`);
  const new_links = await links();

  await restore(box);
  const statuses = await Promise.all([...old_links, ...new_links].map((link) => statusOf(box, link)));
  expect(statuses).toEqual([404, 404, 404, 404, 404, 200, 200, 200, 200, 200]);
  expect((await checkIn()).code).toBeString();
});

test("a table's link that was ended stays ended, and one that lost its trust stays untrusted", async () => {
  await using box = await aBoxInPlay();
  const { admin, path } = box;
  await admin.post(`${path}/add-table`, { seats: 9 });
  await admin.post(`${path}/table-links/make`);
  const { action_id } = await admin.post(`${path}/table-links/trust`);
  const [ended, untrusted] = (await admin.get(`${path}/table-links`)).items;
  box.run('backup', box.file);
  await admin.post(`${path}/undo`, { action_id });
  await admin.post(`${path}/table-links/end`, { table_id: ended.table_id });
  await admin.post(`${path}/add-table`, { seats: 9 });
  await admin.post(`${path}/table-links/make`, { table_ids: [(await admin.get(path)).tables.at(-1).id] });
  await restore(box);
  expect(await statusOf(box, `/table/${ended.key}`)).toBe(404);
  expect((await admin.get(`/table/${untrusted.key}`)).is_trusted).toBe(false);
});

test("a club's page that was taken down stays down", async () => {
  await using box = await aBoxInPlay();
  const { key } = await box.admin.post('/club-page/link');
  box.run('backup', box.file);
  await box.admin.sendOrThrow('DELETE', '/club-page/link');
  await restore(box);
  expect(await statusOf(box, `/club/${key}`)).toBe(404);
});

test('an erased player stays erased, down to the bytes', async () => {
  await using box = await aBoxInPlay();
  const { id } = await box.admin.post('/players', { name: 'Zebedee Quill', email: 'zq@example.org' });
  box.run('backup', box.file);
  await box.admin.post(`/players/${id}/erase`);
  await restore(box);
  await box.felt.stop();
  expect(readFileSync(join(box.data, 'felt.db'), 'latin1')).not.toMatch(/zebedee|zq@example/i);
});

test('receipt and guest numbers go on from the last that were issued, through a second restore too', async () => {
  await using box = await aBoxInPlay();
  const guest = async () => (await box.admin.get(`/players/${(await box.admin.post('/players/unnamed')).id}`)).name;
  const later = join(box.scratch.path, 'later.db');
  box.run('backup', box.file);
  await box.sellTo('Di');
  box.run('backup', later);
  await box.sellTo('Ed');
  expect(await guest()).toBe('Guest 1');

  await restore(box);
  await box.sellTo('Fay');
  expect([await receiptNumbers(box), await guest()]).toEqual([[1, 2, 3, 6], 'Guest 2']);
  await restore(box, { file: later });
  await box.sellTo('Gus');
  expect(await receiptNumbers(box)).toEqual([1, 2, 3, 4, 7]);
});

test('with the data file gone, everyone is signed out, and no two restores share a receipt number', async () => {
  await using box = await aBoxInPlay();
  box.run('backup', box.file);
  const { id } = (await box.admin.get('/auth/session')).operator;
  const tokens = [box.admin.token];
  await changeOperator(box, id, { pin: '2468' });
  const issued = [];
  for (const name of ['Di', 'Ed', 'Fay']) {
    await signInAgain(box);
    tokens.push(box.admin.token);
    await box.sellTo(name);
    issued.push((await receiptNumbers(box)).at(-1));
    const output = await restore(box, { meanwhile: () => rmSync(box.data, { recursive: true }) });
    expect(output).toContain('everyone is signed out');
    for (const token of tokens)
      expect(await new Client(box.felt.address, token).send('GET', '/venue')).toMatchObject({
        status: 401,
        body: { message_code: 'refusal.signed_out.restored' },
      });
  }
  expect(issued[1]).toBeGreaterThan(issued[0] + 10_000);
  expect(issued[2]).toBeGreaterThan(issued[1]);
});

test.each([
  ['a data file whose journal is damaged', 'journal'],
  ['the newest backup, if the data file is gone', null],
])('a new PIN is carried over from %s', async (_, table) => {
  await using box = await aBoxInPlay();
  const { id } = await box.admin.post('/operators', { name: 'Bea', role: 'floor', pin: '1111' });
  box.run('backup', box.file);
  await changeOperator(box, id, { pin: '2222' });
  if (!table) await box.admin.get('/backup');
  const path = join(box.data, 'felt.db');
  await restore(box, {
    meanwhile() {
      if (!table) return rmSync(path);
      const [{ rootpage }] = sqlIn(box.data, `SELECT rootpage FROM sqlite_schema WHERE name = '${table}'`);
      writeFileSync(path, readFileSync(path).fill(0xa5, (rootpage - 1) * 4096, rootpage * 4096));
    },
  });
  expect([await signIn(box, 'Bea', '1111'), await signIn(box, 'Bea', '2222')]).toEqual([401, 200]);
});

test('a backup that is newer than the folder takes no old PIN from it', async () => {
  await using box = await aBoxInPlay();
  const { id } = await box.admin.post('/operators', { name: 'Bea', role: 'floor', pin: '1111' });
  const earlier = join(box.scratch.path, 'earlier.db');
  box.run('backup', earlier);
  await changeOperator(box, id, { pin: '2222' });
  box.run('backup', box.file);
  await restore(box, { meanwhile: () => writeFileSync(join(box.data, 'felt.db'), readFileSync(earlier)) });
  expect([await signIn(box, 'Bea', '1111'), await signIn(box, 'Bea', '2222')]).toEqual([401, 200]);
});

test('what was revoked stays gone through a restore to before it existed, and another to when it did', async () => {
  await using box = await aBoxInPlay();
  const { admin } = box;
  const later = join(box.scratch.path, 'later.db');
  box.run('backup', box.file);
  const { id } = await admin.post('/players', { name: 'Zebedee Quill' });
  const { path } = await admin.tournamentWith([]);
  const old_link = `/public/${(await admin.get(path)).public_key}`;
  const checkIn = () => admin.post('/screens/check-in', { token: SCREEN_TOKEN });
  const screen = await admin.post('/screens', { code: (await checkIn()).code, name: 'Bar' });
  box.run('backup', later);
  await admin.post(`/players/${id}/erase`);
  await admin.post(`${path}/replace-link`);
  await admin.sendOrThrow('DELETE', `/screens/${screen.id}`);

  await restore(box);
  await admin.get('/backup');
  await restore(box, { file: later });
  expect([(await admin.get(`/players/${id}`)).name, await statusOf(box, old_link)]).toEqual(['Erased player', 404]);
  expect((await checkIn()).code).toBeString();
});

test('a link is carried over to a night that the backup has as replaced by another save', async () => {
  await using box = await aBoxInPlay();
  const { admin } = box;
  const [first, second] = [
    ['Ann', 'Bob'],
    ['Bob', 'Ann'],
  ].map((order) => aSaveFile({ order, prizes: [36] }));
  const { tournament_id } = await admin.post('/imports/tdt', first);
  const path = `/tournaments/${tournament_id}`;
  const { public_key, seq } = await admin.get(path);
  await admin.post(`/imports/tdt/replace?tournament_id=${tournament_id}&seen_seq=${seq}`, second);
  box.run('backup', box.file);
  await admin.post('/imports/tdt/restore', { tournament_id });
  await admin.post(`${path}/replace-link`);

  await restore(box);
  await admin.post('/imports/tdt/restore', { tournament_id });
  expect(await statusOf(box, `/public/${public_key}`)).toBe(404);
});

test.each([
  ['has them as printed', false, { count: 0, unconfirmed: 0 }],
  ['is gone', true, { count: 1, unconfirmed: 1 }],
])(
  "receipts that the backup has waiting don't print again by themselves, if the data file %s",
  async (_, is_gone, left) => {
    await using box = await aBoxInPlay();
    const address = await aClosedPort();
    const waiting = () => box.admin.get('/venue/receipts/waiting');
    await box.admin.sendOrThrow('PUT', '/venue/receipts', { mode: 'print', paper_mm: 80, printer: address });
    await box.sellTo('Di');
    box.run('backup', box.file);
    using printer = await aPrinter({ port: address.port });
    await box.admin.post('/venue/receipts/waiting/print');
    await eventually(async () => (await waiting()).count === 0);

    await restore(box, { meanwhile: () => is_gone && rmSync(box.data, { recursive: true }) });
    await signInAgain(box);
    // A test page takes its turn behind any receipts.
    await box.admin.post('/venue/receipts/test');
    expect(await printer.jobs(2)).toHaveLength(2);
    expect(await waiting()).toMatchObject(left);
  },
);

test("a replica's file does not vouch for the last receipt, since the main box has gone on", async () => {
  await using box = await aBoxInPlay();
  box.run('backup', box.file);
  const duty = JSON.stringify({ role: 'replica', term: 'a', records_version: 1, main_address: null, address: null });
  const output = await restore(box, { meanwhile: () => sqlIn(box.data, `UPDATE box SET duty = '${duty}'`) });
  expect(output).toContain('receipts start a new block');
});
