import { expect, test } from 'bun:test';
import { auditFolder } from '../../kit/audit.ts';
import { aSigningClub } from './signing-club.ts';

const previewOf = ({ tonight }, text, more) => tonight.do('sign-ups/preview', { text, ...more });

test('the door list says who each name is or may be, and what they owe', async () => {
  await using club = await aSigningClub(9);
  await club.aNight({ price: 3000, entries: [[club.ids['carl voss'], 'later']] });
  for (const name of ['carl', 'Anna', 'Eva Lynd', 'Zed']) await club.type(name);
  const { items, players } = await club.list();
  const playerOf = (id) => players.find((player) => player.id === id);
  expect(
    items.map((row) => [playerOf(row.sure_id)?.account.owed, row.candidate_ids.map((id) => playerOf(id).name)]),
  ).toEqual([
    [3000, ['Carl Voss']],
    [undefined, ['Anna Berg', 'Anna Holm']],
    [undefined, ['Eva Lind']],
    [undefined, []],
  ]);
  const { id } = await club.admin.post('/players', { name: 'Zed Young' });
  expect((await club.list()).items[3].sure_id).toBe(id);
});

test('two cashiers who check in one row charge once, even if one was offline and made a new player of it', async () => {
  await using club = await aSigningClub(9);
  const { box, tonight } = club;
  await club.type('Zed');
  const [{ id: sign_up_id }] = (await club.list()).items;
  const late = { at_ms: box.time.now().at_ms, seq: (await tonight.view()).seq, sender: 'the-second-door' };
  const codes = [];
  for (const [name, more] of [
    ['Cas', {}],
    ['Cat', { late }],
    ['Cal', {}],
  ]) {
    const cashier = await box.signInNewOperator(name, 'cashier');
    const { id: player_id } = await cashier.post('/players', { name: 'Zed' });
    codes.push((await cashier.send('POST', `${tonight.path}/buy-in`, { player_id, sign_up_id, ...more })).body.code);
  }
  expect(codes).toEqual([undefined, 'checked_in_already', 'checked_in_already']);
  expect((await tonight.view()).money.collected).toBe(5000);
});

test('a preview shows the matches and changes nothing, and a later paste keeps the choices that were made', async () => {
  await using club = await aSigningClub(3);
  const { tonight, ids } = club;
  const text = '1. Anna ✅\n2. Carl +1\n3. Eva - maybe\n4. Zed';
  const first = await previewOf(club, text);
  expect(first.people.map(({ player_id, to }) => [player_id, to])).toEqual([
    [null, 'in'],
    [ids['carl voss'], 'in'],
    [ids['eva lind'], 'maybe'],
    [null, 'waiting'],
  ]);
  expect(await club.lines()).toEqual([]);
  await tonight.do(
    'sign-up/paste',
    (await previewOf(club, text, { choices: [{ index: 0, player_id: ids['anna holm'] }] })).list,
  );
  expect(await club.lines()).toEqual([
    'Anna Holm: in',
    'Carl Voss: in',
    'Carl +1: in',
    'Zed: waiting',
    'Eva Lind: maybe',
  ]);
  expect((await previewOf(club, text)).changes_anything).toBe(false);

  expect((await previewOf(club, 'Carl')).people).toMatchObject([{ guests: 0, guests_before: 1, from: 'in', to: 'in' }]);

  const later = await previewOf(club, '1. Anna ✅\n2. Eva\n3. Zed');
  expect(later).toMatchObject({ missing: ['Carl Voss', 'Carl +1'], list: { drops_missing: true }, in_count: 3 });
  expect(later.people.map(({ from, to }) => `${from} ${to}`)).toEqual(['in in', 'maybe in', 'waiting in']);
  await tonight.do('sign-up/paste', (await previewOf(club, "Carl can't make it")).list);
  expect(await club.lines()).toEqual(['Anna Holm: in', 'Zed: in', 'Eva Lind: maybe', 'Carl Voss: out', 'Carl +1: out']);
});

test('two records that both signed up take one place once they are merged', async () => {
  await using club = await aSigningClub(2);
  const { 'anna berg': kept, 'anna holm': gone } = club.ids;
  for (const player_id of [gone, kept]) await club.tonight.do('sign-up/add', { player_id });
  await club.type('Zed');
  await club.admin.post(`/players/${gone}/merge`, { into_id: kept });
  expect(await club.lines()).toEqual(['Anna Berg: in', 'Zed: in']);
  expect((await club.admin.get('/tournaments')).items).toMatchObject([{ signed_up: 2 }]);
  await club.tonight.do('buy-in', { player_id: kept });
  expect((await club.list()).items[0].is_checked_in).toBe(true);
});

test('a maybe who is merged into a player in the field takes no place from anyone', async () => {
  await using club = await aSigningClub(2);
  const { 'anna berg': kept, 'anna holm': gone } = club.ids;
  await club.tonight.do('sign-up/paste', { people: [{ name: 'Anna', player_id: gone, answer: 'maybe' }] });
  for (const name of ['Zed', 'Yan']) await club.type(name);
  await club.tonight.do('buy-in', { player_id: kept });
  await club.admin.post(`/players/${gone}/merge`, { into_id: kept });
  expect(await club.lines()).toEqual(['Zed: in', 'Yan: in', 'Anna Berg: in']);
});

test('erasing a player frees their place, and takes each name that they signed up under', async () => {
  await using club = await aSigningClub(1);
  const { box, tonight, ids } = club;
  await tonight.do('sign-up/paste', { people: [{ name: 'Quillfeather', player_id: ids['eva lind'] }] });
  await club.type('Marzipan');
  await club.type('Zed');
  await tonight.do('buy-in', { player_id: ids['carl voss'], sign_up_id: (await club.list()).items[1].id });
  for (const id of [ids['eva lind'], ids['carl voss']]) await club.admin.post(`/players/${id}/erase`);
  expect(await club.lines()).toEqual(['Erased player: in', 'Zed: waiting']);
  expect(box.textOnDisk({ recursive: false })).not.toMatch(/quillfeather|marzipan/i);
});

test("a stranger's typed name can be erased by itself, even after the night, and a repeat is harmless", async () => {
  await using club = await aSigningClub(9);
  const { box, admin, tonight } = club;
  await club.type('Quillfeather');
  await club.type('Zed');
  const [{ id }] = (await club.list()).items;
  await tonight.do('cancel');
  for (const key of ['first', 'first', 'second'])
    await admin.sendOrThrow('POST', `${tonight.path}/sign-ups/${id}/erase`, {}, { 'idempotency-key': key });
  expect(await club.lines()).toEqual(['Zed: in']);
  expect((await admin.get('/players')).items).toHaveLength(4);
  expect(box.textOnDisk({ recursive: false })).not.toMatch(/quillfeather/i);
  auditFolder(box.folder);
});

test('a walk-in ticks a first name only if no other player has it', async () => {
  await using club = await aSigningClub(9);
  for (const name of ['Anna', 'Carl']) await club.type(name);
  for (const name of ['anna holm', 'carl voss']) await club.tonight.do('buy-in', { player_id: club.ids[name] });
  expect(await club.lines()).toEqual(['Anna: in', 'Carl Voss: in']);
});

test("a sender's whole name answers for a first name, whether that is in the same paste or was typed earlier", async () => {
  await using club = await aSigningClub(9);
  await club.type('Eva');
  const stamp = '[19:02, 12/03/2027]';
  const text = `${stamp} Dana: 1. Carl\n2. Zed\n${stamp} Carl Voss: I'm in\n${stamp} Eva Lind: Sorry guys, need to drop out`;
  await club.tonight.do('sign-up/paste', (await previewOf(club, text)).list);
  expect(await club.lines()).toEqual(['Carl Voss: in', 'Zed: in', 'Eva Lind: out']);
});

test("an erased player's unmatched name and guest keep no place", async () => {
  await using club = await aSigningClub(1, ['Zelda Quillfeather', 'Al Ng', 'Carl Voss']);
  const { tonight, ids } = club;
  await tonight.do('sign-up/paste', { people: [{ name: 'Carl', player_id: ids['carl voss'], guests: 1 }] });
  for (const name of ['Zelda Quillfeather', 'Al Ng', 'Zed']) await club.type(name);
  for (const id of Object.values(ids)) await club.admin.post(`/players/${id}/erase`);
  expect(await club.lines()).toEqual(['Zed: in']);
  expect((await club.admin.get('/tournaments')).items).toMatchObject([{ signed_up: 1 }]);
});

test('a cleared name can be found and erased, and undoing the clearing does not bring it back', async () => {
  await using club = await aSigningClub(9);
  const { admin, tonight } = club;
  const removed = async (q) => (await admin.get(`${tonight.path}/sign-ups/removed?q=${q}`)).items;
  for (const name of ['Quillfeather', 'Zed']) await club.type(name);
  const { action_id } = await tonight.do('sign-up/clear');
  const [{ id }] = await removed('quill');
  await admin.post(`${tonight.path}/sign-ups/${id}/erase`);
  expect(await removed('')).toMatchObject([{ name: 'Zed' }]);
  await tonight.do('undo', { action_id });
  expect([await club.lines(), await removed('')]).toEqual([['Zed: in'], []]);
});
