import { Database } from 'bun:sqlite';
import { expect, test } from 'bun:test';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyErasures, erasuresIn } from '../../../src/store/backups/backup-erasures.ts';
import { backUp } from '../../../src/store/backups/backups.ts';
import { restoreDataFile } from '../../../src/store/backups/restore.ts';
import { copyDataFile } from '../../../src/store/files/data-file.ts';
import { auditFolder } from '../../kit/audit.ts';
import { aServer, sqlIn } from '../../kit/box.ts';
import { aFee } from '../../kit/config.ts';
import { eventually } from '../../kit/eventually.ts';
import { SECOND } from '../../kit/fake-time.ts';
import { scratchFolder } from '../../kit/felt-process.ts';
import { listen } from '../../kit/socket.ts';

const ZEB = 'Zebedee Quill';
const TRACE = /zebedee|quill/i;

const TYPED_EVERYWHERE = {
  tables: [{ name: `${ZEB} table`, seats: 9 }],
  buy_in: aFee(1000, {
    rake: [
      { category: `Gift for ${ZEB}`, amount: 100 },
      { category: 'season_reserve', amount: 50 },
    ],
  }),
  levels: [{ level_type: 'round', game_type: `${ZEB}'s pick`, duration_seconds: 600, notes: `Cake from ${ZEB}` }],
  warnings: [{ seconds: 60, type: 'both', sound: ZEB, message: `Hurry, ${ZEB}` }],
};

async function aTournamentNamingZeb({ admin }) {
  const tournament = await admin.tournamentWith([ZEB, 'Bob', 'Cy'], TYPED_EVERYWHERE, `${ZEB} Annual`);
  await admin.post(`${tournament.path}/clock/start`);
  await admin.post(`${tournament.path}/announce`, { text: `Happy birthday, ${ZEB}!`, minutes: null });
  return tournament;
}

const feedOf = async ({ admin }, path) => (await admin.get(`${path}/activity`)).items.map(({ text }) => text);

test('nothing that is typed into a tournament enters its journal, and all of it is read back', async () => {
  await using box = await aServer();
  const { path, player_ids } = await aTournamentNamingZeb(box);
  await box.admin.post(`${path}/call-clock`, { table_id: (await box.admin.get(path)).tables[0].id });
  await box.admin.post(`${path}/adjust-points`, { player_id: player_ids[1], points: 2, reason: `Drove ${ZEB}` });
  await box.admin.post(`${path}/announce`, { text: 'text:0 "quoted" $& \\', minutes: null });
  expect(JSON.stringify(box.sql('SELECT * FROM journal'))).not.toMatch(/zebedee|quill|quoted/i);
  const { name, config, notices, tables } = await box.admin.get(path);
  const feed = await feedOf(box, path);
  await box.restart();
  expect(await box.admin.get(path)).toMatchObject({ name, config, notices, tables });
  expect(config.levels[0].notes).toBe(`Cake from ${ZEB}`);
  expect((await feedOf(box, path)).slice(-feed.length)).toEqual(feed);
});

test('an erasure reaches all that was typed into a running night, on its screens and in the file', async () => {
  await using box = await aServer();
  const { path, player_ids } = await aTournamentNamingZeb(box);
  const before = await box.admin.get(path);
  const tv = await listen(box, `/public/${before.public_key}/live`);
  box.time.pass(5 * SECOND);
  await box.admin.post(`/players/${player_ids[0]}/erase`);

  const view = await box.admin.get(path);
  expect(view).toMatchObject({
    name: '[erased] Annual',
    notices: { announcements: [{ text: 'Happy birthday, [erased]!' }] },
    clock: { state: 'running', total_elapsed_ms: 5 * SECOND },
    money: { rake: before.money.rake, prize_pool: before.money.prize_pool },
  });
  expect(JSON.stringify((await tv.received('snapshot')).at(-1))).toContain('Happy birthday, [erased]!');
  expect((await box.admin.get('/tournaments?q=annual')).items).toMatchObject([{ name: '[erased] Annual' }]);
  expect(JSON.stringify([view, await feedOf(box, path)])).not.toMatch(TRACE);
  await box.admin.post(`${path}/bust`, { players: [{ player_id: player_ids[2] }] });
  expect(box.textOnDisk()).not.toMatch(TRACE);
  auditFolder(box.folder);
});

test("an erasure reaches the library, layouts, leagues and other players' notes", async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, player_ids } = await aTournamentNamingZeb(box);
  await admin.post(`${path}/save-as-template`, { name: `${ZEB} format` });
  await admin.post('/blueprints', { name: `At ${ZEB}'s`, tables: TYPED_EVERYWHERE.tables });
  await admin.post('/leagues', { name: `${ZEB} League`, season: { name: `${ZEB} 1` } });
  const [season] = (await admin.get('/leagues')).items[0].seasons;
  await admin.post(`/seasons/${season.id}/adjustments`, {
    player_id: player_ids[1],
    points: 1,
    reason: `Drove ${ZEB}`,
  });
  await admin.sendOrThrow('PATCH', `/players/${player_ids[1]}`, { notes: `Brother of ${ZEB}` });
  await admin.post(`/players/${player_ids[0]}/erase`);
  expect(box.textOnDisk()).not.toMatch(TRACE);
  expect(await admin.get(`/players/${player_ids[1]}`)).toMatchObject({ name: 'Bob', notes: 'Brother of [erased]' });
  const template = (await admin.get('/templates')).items.find(({ name }) => name === '[erased] format');
  await admin.post('/tournaments', { name: 'Next week', template_id: template.id });
});

test('an erasure reaches nicknames, former and merged names, contact details and the reasons for their points', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, player_ids } = await admin.tournamentWith(['Zebedee Maiden', 'Bob']);
  const [zeb, bob] = player_ids;
  await admin.sendOrThrow('PATCH', `/players/${zeb}`, { nickname: 'Zorro', phone: '555 0199' });
  const double = await admin.post('/players', { name: 'Zebby Qwill' });
  await admin.post(`${path}/announce`, { text: 'Zebedee Maiden, Zebby Qwill, Zorro, Zed, Zebedee Quill: 555 0199' });
  await admin.post(`${path}/adjust-points`, { player_id: zeb, points: -5, reason: 'The tall dentist was rude' });
  await admin.post(`${path}/adjust-points`, { player_id: bob, points: 5, reason: 'Dealt all night' });
  await admin.sendOrThrow('PATCH', `/players/${zeb}`, { name: ZEB, nickname: 'Zed' });
  await admin.post(`/players/${double.id}/merge`, { into_id: zeb });
  await admin.post(`/players/${zeb}/erase`);
  const feed = (await feedOf(box, path)).join('\n');
  expect(feed).toContain('“[erased], [erased], …, …, [erased]: [erased]”');
  expect(feed).toContain('Dealt all night');
  expect(box.textOnDisk()).not.toMatch(/zebedee|maiden|zebby|zorro|555 0199|dentist/i);
});

test("a namesake's own nights, and longer names, are left as they were", async () => {
  await using box = await aServer();
  const { admin } = box;
  const own = await admin.tournamentWith(['Ann', 'Ann Lee'], {}, 'Annual');
  const namesakes = await admin.tournamentWith(['Ann'], {}, 'Side event');
  for (const { path } of [own, namesakes]) await admin.post(`${path}/announce`, { text: 'Ann Lee deals for Ann' });
  await admin.post(`/players/${own.player_ids[0]}/erase`);
  const announced = (text) => ({ notices: { announcements: [{ text }] } });
  expect(await admin.get(own.path)).toMatchObject({ name: 'Annual', ...announced('Ann Lee deals for …') });
  expect(await admin.get(namesakes.path)).toMatchObject(announced('Ann Lee deals for Ann'));
});

test('an announcement can still be undone after an erasure, and brings no name back', async () => {
  await using box = await aServer();
  const { path, player_ids } = await aTournamentNamingZeb(box);
  const [{ number }] = (await box.admin.get(path)).notices.announcements;
  const { action_id } = await box.admin.post(`${path}/announce`, { text: `${ZEB} is out`, number });
  await box.admin.post(`/players/${player_ids[0]}/erase`);
  await box.admin.post(`${path}/undo`, { action_id });
  expect((await box.admin.get(path)).notices.announcements[0].text).toBe('Happy birthday, [erased]!');
});

test('a backup loses a name that was typed before the player had a record', async () => {
  await using box = await aServer();
  const { path } = await box.admin.tournamentWith([], {}, `Welcome, ${ZEB}`);
  await box.admin.post(`${path}/announce`, { text: `${ZEB} joins us tonight` });
  backUp(box.folder, 'asked', 0);
  box.venue.eraser.erase(
    { action_id: 'erase', operator_id: null },
    (await box.admin.post('/players', { name: ZEB })).id,
  );
  backUp(box.folder, 'asked', 1000);
  expect(box.textOnDisk()).not.toMatch(TRACE);
});

test('the next backup carries an erasure to the files in replaced/', async () => {
  await using box = await aServer();
  const { player_ids } = await aTournamentNamingZeb(box);
  using folder = scratchFolder();
  const file = join(folder.path, 'felt.db');
  copyDataFile(join(box.folder, 'felt.db'), file);
  const kept_in = restoreDataFile(join(box.folder, 'felt.db'), folder.path, () => {});
  box.venue.eraser.erase({ action_id: 'erase', operator_id: null }, player_ids[0]);
  applyErasures(file, erasuresIn(join(box.folder, 'felt.db')));
  expect(readFileSync(file, 'latin1')).not.toMatch(TRACE);
  expect(readFileSync(join(kept_in, 'felt.db'), 'latin1')).toMatch(TRACE);
  backUp(folder.path, 'asked', 0);
  expect(readFileSync(join(kept_in, 'felt.db'), 'latin1')).not.toMatch(TRACE);
  expect(sqlIn(kept_in, 'SELECT name FROM listings')).toEqual([{ name: '[erased] Annual' }]);
});

test('a file in replaced/ that is too damaged to erase from stops no backup, and the staff are told to delete it', async () => {
  await using box = await aServer();
  const { player_ids } = await aTournamentNamingZeb(box);
  const kept_in = join(box.folder, 'replaced', 'last-year');
  mkdirSync(kept_in, { recursive: true });
  writeFileSync(join(kept_in, 'felt.db'), `What is left of a file that names ${ZEB}`);
  await box.admin.post(`/players/${player_ids[0]}/erase`);
  const troubles = async () => (await box.admin.get('/troubles')).items;
  await eventually(async () => (await troubles()).length > 0);
  expect(await troubles()).toMatchObject([{ code: 'beyond_erasing', detail: expect.stringContaining(kept_in) }]);
  rmSync(kept_in, { recursive: true });
  expect(await troubles()).toEqual([]);
});

test("a first name alone goes from the announcements of a player's own night, and from nowhere else", async () => {
  await using box = await aServer();
  const own = await box.admin.tournamentWith(['Zelda Spring', 'Zelda Quill'], {}, 'Zelda Memorial');
  const other = await box.admin.tournamentWith([]);
  for (const { path } of [own, other])
    await box.admin.post(`${path}/announce`, { text: 'Taxi for Zelda, who beat Zelda Quill' });
  await box.admin.post(`/players/${own.player_ids[0]}/erase`, {});
  const views = await Promise.all([own, other].map(({ path }) => box.admin.get(path)));
  expect(views.map(({ name, notices }) => [name, notices.announcements[0].text])).toEqual([
    ['Zelda Memorial', 'Taxi for …, who beat Zelda Quill'],
    ['Friday Freezeout', 'Taxi for Zelda, who beat Zelda Quill'],
  ]);
});

async function aMergeThatIsUndoneAfterABackup(box, kept) {
  const { admin } = box;
  const gone_id = (await admin.post('/players', { name: ZEB, email: 'zq@example.org', notes: 'Left-handed' })).id;
  await admin.post(`/players/${gone_id}/merge`, { into_id: kept.id });
  const { path } = backUp(box.folder, 'asked', 0);
  await admin.post(`/players/${gone_id}/unmerge`);
  const playersInBackup = () => {
    backUp(box.folder, 'asked', 1000);
    using db = new Database(path, { readonly: true });
    return db.query('SELECT name, email, state, merged_into FROM players ORDER BY rowid').values();
  };
  return { gone_id, playersInBackup };
}

test.each([
  ['/players', { name: 'Bob' }, ['Bob', null, 'named', null]],
  ['/players/unnamed', undefined, ['Guest 1', null, 'unnamed', null]],
])(
  'erasing a player takes their details from the record (%s) that a backup has them merged into',
  async (path, body, left) => {
    await using box = await aServer();
    const { gone_id, playersInBackup } = await aMergeThatIsUndoneAfterABackup(box, await box.admin.post(path, body));
    box.venue.eraser.erase({ action_id: 'erase', operator_id: null }, gone_id);
    expect(playersInBackup()).toEqual([left, ['Erased player', null, 'erased', null]]);
    expect(box.textOnDisk()).not.toMatch(/zebedee|zq@example|left-handed/i);
  },
);

test('erasing a player leaves whole the one whom a backup has merged into them', async () => {
  await using box = await aServer();
  const bob = await box.admin.post('/players', { name: 'Bob' });
  const { playersInBackup } = await aMergeThatIsUndoneAfterABackup(box, bob);
  box.venue.eraser.erase({ action_id: 'erase', operator_id: null }, bob.id);
  expect(playersInBackup()).toEqual([
    ['Erased player', null, 'erased', null],
    [ZEB, 'zq@example.org', 'named', null],
  ]);
});

test("another box's erasure spares the player whom this box has merged with the erased one", async () => {
  await using box = await aServer();
  const [bob, zeb] = [
    await box.admin.post('/players', { name: 'Bob' }),
    await box.admin.post('/players', { name: ZEB }),
  ];
  await box.admin.post(`/players/${zeb.id}/merge`, { into_id: bob.id });
  box.venue.eraser.adopt([zeb.id]);
  expect((await box.admin.get('/players')).items).toMatchObject([{ name: 'Bob', alias_ids: [] }]);
  expect(box.textOnDisk()).not.toMatch(TRACE);
});

test('after an erasure, the file holds no digest that could confirm a guess at the name', async () => {
  await using box = await aServer();
  const add = () => box.admin.send('POST', '/players', { name: ZEB }, { 'idempotency-key': 'add-zeb' });
  const { id } = (await add()).body;
  expect((await add()).body.id).toBe(id);
  const [{ digest }] = box.sql("SELECT digest FROM typed_requests WHERE action_id = 'add-zeb'");

  await box.admin.post(`/players/${id}/erase`);
  const files = ['felt.db', 'felt.db-wal'].map((name) => readFileSync(join(box.folder, name), 'latin1'));
  expect(files.join()).not.toContain(digest);
  expect((await add()).body.code).toBe('action_id_reused');
});
