import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { MINUTE, SECOND } from '../../kit/fake-time.ts';
import { anEvent, playersNamed } from '../../kit/multi-day.ts';
import { pairScreen } from '../../kit/screen.ts';
import { listen } from '../../kit/socket.ts';

const give = ({ admin }, { path }, player_id, terms) =>
  admin.post(`${path}/penalty/give`, { player_id, unit: 'warning', ...terms });
const historyOf = async ({ admin }, id) =>
  (await admin.get(`/players/${id}/penalties`)).items.map(({ tournament_name, unit, reason }) => [
    tournament_name,
    unit,
    reason,
  ]);

test("a player's history spans nights and merged records, and follows changes and undos through a restart", async () => {
  await using box = await aServer();
  const { admin } = box;
  const monday = await admin.tournamentWith(['Ann', 'Bob'], {}, 'Monday');
  const friday = await admin.tournamentWith(['Annie', 'Cy'], {}, 'Friday');
  const [[ann, bob], [annie]] = [monday.player_ids, friday.player_ids];
  await give(box, monday, ann, { reason: 'Soft play' });
  await admin.post(`${monday.path}/undo`, { action_id: (await give(box, monday, bob)).action_id });
  box.time.pass(SECOND);
  const { penalty_id } = await give(box, friday, annie, { unit: 'rounds', reason: 'Phone' });
  await admin.post(`/players/${annie}/merge`, { into_id: ann });
  await admin.post(`${friday.path}/penalty/change`, { penalty_id, unit: 'hands', reason: 'Abuse' });
  const { action_id } = await admin.post(`${friday.path}/penalty/change`, { penalty_id, reason: '' });
  expect((await historyOf(box, ann))[0]).toEqual(['Friday', 'hands', null]);
  await admin.post(`${friday.path}/undo`, { action_id });
  await box.restart();
  expect(await historyOf(box, ann)).toEqual([
    ['Friday', 'hands', 'Abuse'],
    ['Monday', 'warning', 'Soft play'],
  ]);
  expect(await historyOf(box, bob)).toEqual([]);
});

test("an erasure takes all of a player's own reasons, and their name out of other players'", async () => {
  await using box = await aServer();
  const night = await box.admin.tournamentWith(['Zebedee Quill', 'Bob'], {}, 'Friday');
  const [zeb, bob] = night.player_ids;
  const { penalty_id } = await give(box, night, zeb, { reason: 'The tall dentist swore' });
  await box.admin.post(`${night.path}/penalty/change`, { penalty_id, reason: 'The dentist swore twice' });
  await give(box, night, bob, { reason: 'Threw chips at Zebedee' });
  await box.admin.post(`/players/${zeb}/erase`);
  await give(box, night, zeb, { reason: 'The dentist again' });
  expect((await historyOf(box, zeb)).map((row) => row[2])).toEqual([null, '[erased]']);
  expect(await historyOf(box, bob)).toEqual([['Friday', 'warning', 'Threw chips at …']]);
  for (const table of ['journal', 'texts', 'penalties'])
    expect(JSON.stringify(box.sql(`SELECT * FROM ${table}`))).not.toMatch(/dentist|zebedee/i);
});

test("an erasure reaches a first name in a night where the player's buy-in was undone", async () => {
  await using box = await aServer();
  const night = await box.admin.tournamentWith(['Bob', 'Cy']);
  const { id } = await box.admin.post('/players', { name: 'Zebedee Quill' });
  const { action_id } = await box.admin.post(`${night.path}/buy-in`, { player_id: id });
  await give(box, night, night.player_ids[0], { reason: 'Insulted Zebedee' });
  await box.admin.post(`${night.path}/announce`, { text: 'Taxi for Quill' });
  await box.admin.post(`${night.path}/undo`, { action_id });
  await box.admin.post(`/players/${id}/erase`);
  expect(JSON.stringify(box.sql('SELECT * FROM texts'))).not.toMatch(/zebedee|quill/i);
});

test('a restart keeps the minutes that were played until then', async () => {
  await using box = await aServer();
  const night = await box.admin.tournamentWith(['Ann', 'Bob']);
  await box.admin.post(`${night.path}/clock/start`);
  await give(box, night, night.player_ids[0], { unit: 'minutes', length: 5 });
  box.time.pass(20 * SECOND);
  await box.restart();
  expect(await box.admin.get(night.path)).toMatchObject({
    penalties: [{ ends_at_played_ms: 5 * MINUTE }],
    play_time: { played_ms: 20 * SECOND },
  });
});

test('what is left of a penalty when a flight is bagged is served on the final day', async () => {
  await using box = await aServer();
  const { a, final } = await anEvent(box.admin, {}, ['1A']);
  const { Ann, Bob, Cy } = await playersNamed(box.admin, 'Ann', 'Bob', 'Cy');
  await a.startWith(Ann, Bob, Cy);
  const { penalty_id } = await give(box, a, Ann, { unit: 'rounds' });
  const bobs = await give(box, a, Bob, { unit: 'minutes', length: 5 });
  await give(box, a, Cy, { unit: 'hands' });
  await a.do('penalty/count-hand', { player_id: Ann });
  await a.bust(Cy);
  box.time.stall(2 * MINUTE);
  await a.bag([Ann, 100], [Bob, 200]);
  box.time.stall(600 * MINUTE);
  await final.do('clock/start');
  await final.do('penalty/count-hand', { player_id: Ann });
  expect(await final.view()).toMatchObject({
    penalties: [
      { player_id: Ann, hands: 2, hands_left: 1, is_from_flight: true },
      { player_id: Bob, ends_at_played_ms: 3 * MINUTE },
    ],
    play_time: { played_ms: 0 },
  });
  expect((await final.refusalOf('penalty/change', { penalty_id, length: 2 })).code).toBe('penalty_of_flight');
  await a.undo(bobs);
  expect((await final.view()).penalties).toHaveLength(1);
  expect(await historyOf(box, Ann)).toHaveLength(1);
});

test('a penalty changes nothing that anyone but the staff can read, and only the floor reads its reason', async () => {
  await using box = await aServer();
  const { admin } = box;
  const night = await admin.tournamentWith(['Ann', 'Bob', 'Cy']);
  const [ann] = night.player_ids;
  await admin.post(`${night.path}/clock/start`);
  const { public_key, players } = await admin.get(night.path);
  const keys = {
    public: public_key,
    me: (await admin.post(`/players/${ann}/link`)).key,
    club: (await admin.post('/club-page/link')).key,
    table: (await admin.post(`${night.path}/table-links`, { table_id: players[0].table_id })).key,
  };
  const fill = (template) =>
    template
      .replace(/^\/api\/v1\/(\w+)\/\{\w+\}/, (_, first) => `/${first}/${keys[first]}`)
      .replace('{public_key}', public_key)
      .replace('{player_id}', ann)
      .replace(/\{(tournament_)?id\}/, night.id);
  const { paths } = await box.client().get('/openapi.json');
  const open_paths = Object.keys(paths)
    .filter((path) => path.split('/')[3] in keys && paths[path].get && !path.endsWith('/live'))
    .map(fill);
  const { checkIn } = await pairScreen(admin, { views: ['clock', 'lobby'] });
  const withoutSeq = (value) => JSON.stringify(value, (key, part) => (key === 'seq' ? undefined : part));
  const readAll = async () => {
    const replies = await Promise.all(open_paths.map((path) => box.client().send('GET', path)));
    return [...replies.map(({ body }) => body), await checkIn()].map(withoutSeq);
  };
  const sockets = [
    await listen(box.client(), `/public/${public_key}/live`),
    await listen(box.client(), `/table/${keys.table}/live`),
  ];

  const before = await readAll();
  await give(box, night, ann, { unit: 'rounds', reason: 'MARKER' });
  await admin.post(`${night.path}/penalty/count-hand`, { player_id: ann });
  expect(open_paths.length).toBeGreaterThan(15);
  expect(await readAll()).toEqual(before);
  for (const socket of sockets)
    expect(new Set((await socket.received()).map(({ data }) => withoutSeq(data))).size).toBe(1);

  for (const player_id of night.player_ids.slice(1))
    await admin.post(`${night.path}/bust`, { players: [{ player_id }] });
  const shared = await admin.get(`${night.path}/results/share`);
  expect(JSON.stringify([await readAll(), shared])).not.toMatch(/MARKER|penalt/i);
  const staff_paths = [night.path, `${night.path}/activity`, `/players/${ann}`];
  expect(JSON.stringify(await Promise.all(staff_paths.map((path) => admin.get(path))))).not.toContain('MARKER');
});
