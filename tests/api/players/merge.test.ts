import { expect, test } from 'bun:test';
import { COMMANDS } from '../../../src/rules/commands/commands.ts';
import { PLAYER_FIELD } from '../../../src/venue/tournaments/known-ids.ts';
import { openBox, unpackFixture } from '../../fixtures/data-folders.ts';
import { anOrigin, aServer, sqlIn } from '../../kit/box.ts';
import { tablesOf } from '../../kit/config.ts';
import { scratchFolder } from '../../kit/felt-process.ts';
import { jsonSchemaOf } from '../junk/valid-samples.ts';

const add = async ({ admin }, name, details) => (await admin.post('/players', { name, ...details })).id;
const merge = ({ admin }, id, into_id) => admin.post(`/players/${id}/merge`, { into_id });
const unmerge = ({ admin }, id) => admin.send('POST', `/players/${id}/unmerge`);

/** Returns all that the API says of these players. */
function recordsOf({ admin }, ...ids) {
  return Promise.all(
    ids.map(async (id) => ({
      ...(await admin.get(`/players/${id}`)),
      apart: (await admin.get(`/players/${id}/apart`)).items.map(({ name }) => name).sort(),
    })),
  );
}

const OFFER = { price: 1000, chips: 1000 };

test('a merge shows the email and phone that the kept record has no room for, and keeps both', async () => {
  await using box = await aServer();
  const kept = await add(box, 'John', { email: 'john@example.test', phone: '555 0100', notes: 'Pays by card' });
  const gone = await add(box, 'Jon', { nickname: 'Ace', email: 'jon@example.test', phone: '555 0199' });
  const { player, spare } = await box.admin.post(`/players/${gone}/merge/preview`, { into_id: kept });
  expect(spare).toEqual([
    { detail: 'email', kept: 'john@example.test', other: 'jon@example.test' },
    { detail: 'phone', kept: '555 0100', other: '555 0199' },
  ]);
  expect((await box.admin.get(`/players/${gone}`)).id).toBe(gone);
  await merge(box, gone, kept);
  const notes = 'Pays by card\nOther email: jon@example.test\nOther phone: 555 0199';
  const details = { nickname: 'Ace', email: 'john@example.test', phone: '555 0100', notes };
  expect([player, await box.admin.get(`/players/${kept}`)]).toMatchObject([details, details]);
});

test('undoing a merge gives both records back whole, and merging again undoes that', async () => {
  await using box = await aServer();
  const [gone, bob] = (await box.admin.tournamentWith(['Jon', 'Bob'])).player_ids;
  const [kept, cy] = (await box.admin.tournamentWith(['John', 'Cy'])).player_ids;
  await box.admin.sendOrThrow('PATCH', `/players/${gone}`, {
    email: 'jon@example.test',
    phone: '555 0199',
    notes: 'A\nB',
  });
  await box.admin.sendOrThrow('PATCH', `/players/${kept}`, { phone: '555 0100', notes: 'B' });
  await box.admin.sendOrThrow('PUT', `/players/${gone}/apart`, { player_ids: [bob, cy] });
  await box.admin.sendOrThrow('PUT', `/players/${kept}/apart`, { player_ids: [cy] });
  const read = () => recordsOf(box, gone, kept, bob, cy);
  const apart = await read();
  await merge(box, gone, kept);
  const together = await read();
  await box.restart();
  for (let round = 0; round < 2; round++) {
    await unmerge(box, gone);
    expect(await read()).toEqual(apart);
    expect((await box.admin.get('/players?q=jo')).items).toHaveLength(2);
    expect((await unmerge(box, gone)).body.code).toBe('not_merged');
    await merge(box, gone, kept);
    expect(await read()).toEqual(together);
  }
});

test('undoing a merge keeps what was typed since', async () => {
  await using box = await aServer();
  const [kept, gone] = [await add(box, 'John'), await add(box, 'Jon', { email: 'jon@example.test', notes: 'Deals' })];
  await merge(box, gone, kept);
  await box.admin.sendOrThrow('PATCH', `/players/${kept}`, { email: 'new@example.test', notes: 'Deals\nLeft-handed' });
  await unmerge(box, gone);
  expect(await recordsOf(box, kept, gone)).toMatchObject([
    { email: 'new@example.test', notes: 'Left-handed' },
    { email: 'jon@example.test', notes: 'Deals' },
  ]);
});

test.each(['into', 'from'])('a merge %s a guest is undone to a guest', async (way) => {
  await using box = await aServer();
  const pair = [await add(box, 'Ann'), (await box.admin.post('/players/unnamed')).id];
  const [gone, kept] = way === 'into' ? pair : pair.toReversed();
  const before = await recordsOf(box, ...pair);
  await merge(box, gone, kept);
  await unmerge(box, gone);
  expect(await recordsOf(box, ...pair)).toEqual(before);
});

test('merges that rest on one another are undone from the last, and an erased player stays erased', async () => {
  await using box = await aServer();
  const ids = [await add(box, 'Al', { phone: '555 0100' }), await add(box, 'Alf'), await add(box, 'Alfred')];
  const [al, alf, alfred] = ids;
  const stages = [await recordsOf(box, ...ids)];
  await merge(box, al, alf);
  stages.push(await recordsOf(box, ...ids));
  await merge(box, alf, alfred);
  expect((await unmerge(box, al)).body.detail).toBe('Al came in with Alf. Separate Alf first.');
  for (const id of [alf, al]) {
    await unmerge(box, id);
    expect(await recordsOf(box, ...ids)).toEqual(stages.pop());
  }
  await merge(box, al, alf);
  await box.admin.post(`/players/${alf}/erase`);
  expect((await unmerge(box, al)).body.code).toBe('player_erased');
});

test('a cancelled night that both entered does not stop a merge, and is listed once', async () => {
  await using box = await aServer();
  const { path, player_ids } = await box.admin.tournamentWith(['Ann Lee', 'Ann Lee']);
  await box.admin.post(`${path}/cancel`);
  expect((await box.admin.get('/players/duplicates')).items).toHaveLength(1);
  await merge(box, ...player_ids);
  const { key } = await box.admin.post(`/players/${player_ids[1]}/link`);
  expect((await box.client().get(`/me/${key}`)).tournaments).toHaveLength(1);
  expect((await box.admin.get(path)).players).toHaveLength(2);
});

test.each(['kept', 'merged'])('every command and route takes either id, where the %s record entered', async (which) => {
  await using box = await aServer();
  const { admin } = box;
  const config = { tables: tablesOf(9), re_entry: OFFER, rebuy: OFFER, add_on: OFFER };
  const { path, player_ids } = await admin.tournamentWith(['Ann', 'Bob', 'Cy'], config);
  const [known, bob, cy] = player_ids;
  const player_id = await add(box, 'Ann');
  await merge(box, ...(which === 'kept' ? [player_id, known] : [known, player_id]));
  const send = (command, body) => admin.post(`${path}/${command}`, body);
  await send('clock/start');
  await send('bust', { players: [{ player_id }] });
  expect((await admin.send('POST', `${path}/buy-in`, { player_id })).body.detail).toContain('re-entry');
  await send('re-entry', { player_id });
  const { action_id } = await send('rebuy', { player_id });
  await send('undo', { action_id, player_id });
  await send('add-on', { player_ids: [player_id] });
  await send('swap', { player_ids: [player_id, bob] });
  await send('lock-player', { player_id });
  await send('count-chips', { counts: [{ player_id, chips: 4321 }] });
  expect((await admin.send('POST', `${path}/swap`, { player_ids: [player_id, known] })).status).toBe(400);
  await send('bust', { players: [{ player_id: cy, hitman_ids: [player_id] }] });
  await send('deal/compare', { players: [{ player_id }, { player_id: bob }] });
  await send('bust', { players: [{ player_id: bob }] });
  await send('settle', { players: [{ player_id }] });

  const { players } = await admin.get(path);
  expect(players).toHaveLength(3);
  const row = { place: 1, re_entries: 1, rebuys: 0, add_ons: 1, locked: true, due: 0 };
  expect(players.find((one) => one.player_id === known)).toMatchObject(row);
  for (const route of ['players/', 'receipts?player_id=', 'activity?player_id='])
    expect(await admin.get(`${path}/${route}${player_id}`)).toEqual(await admin.get(`${path}/${route}${known}`));
});

test("every id that a command takes is either a player's, and so resolved, or known to be something else's", () => {
  const schemas = JSON.stringify(Object.values(COMMANDS).map(({ input }) => jsonSchemaOf(input)));
  const names = [...new Set(schemas.match(/(?<=")\w+_ids?(?=":)/g))];
  expect(names).toContain('hitman_ids');
  const others =
    /(^|_)(action|table|payment|deal|season|kind|sign_up|report|penalty|rollover|ticket|ticket_event)_ids?$/;
  expect(names.filter((name) => PLAYER_FIELD.test(name) === others.test(name))).toEqual([]);
});

/** Merges each of these players into a new record, and gives the new ids. */
async function mergeIntoNew(box, player_ids) {
  const new_ids = [];
  for (const id of player_ids) {
    new_ids.push(await add(box, `Kept ${new_ids.length}`));
    await merge(box, id, new_ids.at(-1));
  }
  return new_ids;
}

test('an envelope is opened for a knockout that is named by the kept ids', async () => {
  await using box = await aServer();
  const { admin } = box;
  const config = { buy_in: { ...OFFER, bounty: 500 }, bounty: { mode: 'mystery', from_players_left: 4 } };
  const { path, player_ids } = await admin.tournamentWith(['Ann', 'Bob', 'Cy', 'Di', 'Ed'], config);
  const [ann, , cy, di, ed] = player_ids;
  await admin.post(`${path}/clock/start`);
  for (const player_id of [ed, di, cy])
    await admin.post(`${path}/bust`, { players: [{ player_id, hitman_ids: [ann] }] });
  const [player_id, owner_id] = await mergeIntoNew(box, [ann, cy]);
  await admin.post(`${path}/open-envelope`, { player_id, owner_id });
  expect((await admin.get(path)).mystery.draws).toMatchObject([{ owner_id: di }]);
});

test("a match's winner is corrected by the kept ids", async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path } = await admin.tournamentWith(['Ann', 'Bob', 'Cy', 'Di'], { shootout: { seats: 2 } });
  await admin.post(`${path}/clock/start`);
  const [match] = (await admin.get(`${path}/bracket`)).rounds[0].matches;
  const [loser, winner] = match.players.map(({ player_id }) => player_id);
  await admin.post(`${path}/bust`, { players: [{ player_id: loser }] });
  const [player_id, instead_of_id] = await mergeIntoNew(box, [loser, winner]);
  await admin.post(`${path}/shootout/correct`, { player_id, instead_of_id });
  const { players } = await admin.get(path);
  expect(players.filter(({ place }) => place !== null)).toMatchObject([{ player_id: winner }]);
});

test('a merge from format 1 can be undone too', () => {
  using folder = scratchFolder();
  unpackFixture(1, folder.path);
  using box = openBox(folder.path);
  const { players, directory } = box.venue;
  const merged = sqlIn(folder.path, "SELECT id, name FROM players WHERE state = 'merged' ORDER BY number DESC");
  const [{ id, name }] = merged;
  const kept = players.find(id);
  expect(directory.merger.unmerge(anOrigin(), id)).toMatchObject({ id });
  expect([players.find(id).name, players.find(kept.id)]).toEqual([name, kept]);
});
