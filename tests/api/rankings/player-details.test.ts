import { expect, test } from 'bun:test';
import { aServer, aVenue } from '../../kit/box.ts';
import { replicate } from '../../kit/replica.ts';

const DETAILS = { first_name: 'Zofia', last_name: 'Quillfeather', country: 'NA', declines_rankings: true };
const NONE = { first_name: null, last_name: null, country: null, declines_rankings: false };
const bytesOf = (text) => new TextEncoder().encode(text);
const named = async ({ admin }, q) => (await admin.get(`/players?q=${q}`)).items[0];

test('a country is a code of ISO 3166, and a viewer sees neither it nor the full name', async () => {
  await using box = await aServer();
  const { id } = await box.admin.post('/players', { name: 'Ace', ...DETAILS, country: 'na' });
  expect(await box.admin.get(`/players/${id}`)).toMatchObject(DETAILS);
  const { status, body } = await box.admin.send('PATCH', `/players/${id}`, { country: 'UK' });
  expect([status, body.detail]).toEqual([400, expect.stringContaining('two-letter code')]);
  const viewer = await box.signInNewOperator('Vi', 'viewer');
  expect(await viewer.get(`/players/${id}`)).toMatchObject({ ...NONE, declines_rankings: true });
  expect(JSON.stringify(box.sql('SELECT * FROM journal'))).not.toMatch(/Zofia|Quill/);
});

test.each(['csv', 'xlsx'])('a list of players in %s brings these details back', async (format) => {
  await using box = await aServer();
  await using other = await aServer();
  await box.admin.post('/players', { name: 'Ace', ...DETAILS });
  await box.admin.post('/players', { name: 'Bob Lee' });
  const { body } = await box.admin.send('GET', `/players/export?format=${format}`);
  await other.admin.post('/players/import', body);
  expect(await named(other, 'Ace')).toMatchObject(DETAILS);
  expect(await named(other, 'Bob')).toMatchObject(NONE);
});

test('a list gives countries, and the parts of a name that one name would not give', async () => {
  await using box = await aServer();
  await box.admin.post('/players', { name: 'Cy Young', email: 'cy@example.test' });
  const rows = ['Juan,García López,España,', 'Ann,Lee,Narnia,', 'Cy,Young,USA,cy@example.test'];
  await box.admin.post('/players/import', bytesOf(['First name,Last name,Country,Email', ...rows].join('\n')));
  expect(await named(box, 'Juan')).toMatchObject({ first_name: 'Juan', last_name: 'García López', country: 'ES' });
  expect(await named(box, 'Ann')).toMatchObject({ ...NONE, notes: 'Other country: Narnia' });
  expect(await named(box, 'Cy')).toMatchObject({ country: 'US' });
});

test('a merge keeps the wish to be left out, and separating the two gives it back', async () => {
  await using box = await aServer();
  const { id } = await box.admin.post('/players', { name: 'Ace', ...DETAILS });
  const { id: into_id } = await box.admin.post('/players', { name: 'Ace Q', country: 'PL' });
  await box.admin.post(`/players/${id}/merge`, { into_id });
  expect(await box.admin.get(`/players/${into_id}`)).toMatchObject({
    ...DETAILS,
    country: 'PL',
    notes: 'Other country: NA',
  });
  await box.admin.post(`/players/${id}/unmerge`);
  expect(await box.admin.get(`/players/${into_id}`)).toMatchObject({ ...NONE, country: 'PL', notes: null });
  expect(await box.admin.get(`/players/${id}`)).toMatchObject(DETAILS);
});

test('an erasure takes the full name, and any former one, out of the record and of typed text', async () => {
  await using box = await aServer();
  const { id } = await box.admin.post('/players', { name: 'Ace', ...DETAILS });
  await box.admin.sendOrThrow('PATCH', `/players/${id}`, { last_name: 'Thistlewood' });
  await box.admin.post('/players', { name: 'Bob', notes: 'Came with Zofia Quillfeather, now Zofia Thistlewood' });
  await box.admin.post(`/players/${id}/erase`);
  expect(await box.admin.get(`/players/${id}`)).toMatchObject(NONE);
  expect(box.textOnDisk()).not.toMatch(/Zofia|Quillfeather|Thistlewood/);
});

test('a replica gets these details', async () => {
  await using box = await aServer();
  using replica = aVenue();
  const { catchUp } = replicate(box, replica);
  const { id } = await box.admin.post('/players', { name: 'Ace', ...DETAILS });
  catchUp();
  expect(replica.venue.players.find(id)).toMatchObject(DETAILS);
});

test.each([
  ['Mary Ann Jones', { first_name: 'Mary Ann', last_name: null }],
  ['Mary Anne Smith', { first_name: null, last_name: 'Smith' }],
  ['Marian Smyth', { first_name: null, last_name: null }],
])('the parts that only divided a name follow its correction to %s', async (name, parts) => {
  await using box = await aServer();
  await box.admin.post('/players/import', bytesOf('First name,Last name\nMary Ann,Smith'));
  const { id } = await named(box, 'Mary');
  await box.admin.sendOrThrow('PATCH', `/players/${id}`, { name });
  expect(await box.admin.get(`/players/${id}`)).toMatchObject(parts);
});

test('a full name stays when the name that a player goes by changes', async () => {
  await using box = await aServer();
  const { id } = await box.admin.post('/players', { name: 'Zofia', ...DETAILS });
  await box.admin.sendOrThrow('PATCH', `/players/${id}`, { name: 'Duke' });
  expect(await named(box, 'Duke')).toMatchObject(DETAILS);
});

test('an erasure takes out a surname that was recorded alone, now or before', async () => {
  await using box = await aServer();
  const { id } = await box.admin.post('/players', { name: 'Ace', last_name: 'Quillfeather' });
  await box.admin.sendOrThrow('PATCH', `/players/${id}`, { last_name: 'Thistlewood' });
  await box.admin.post('/players', { name: 'Bob', notes: 'Friend of Ace Quillfeather, now Ace Thistlewood' });
  await box.admin.post(`/players/${id}/erase`);
  expect(box.textOnDisk()).not.toMatch(/uillfeather|histlewood/);
});

test('an erasure takes a full name from the record that it was once merged into', async () => {
  await using box = await aServer();
  const { id } = await box.admin.post('/players', { name: 'Ace', ...DETAILS });
  const { id: into_id } = await box.admin.post('/players', { name: 'Bob Lee' });
  await box.admin.post(`/players/${id}/merge`, { into_id });
  await box.admin.post(`/players/${id}/unmerge`);
  await box.admin.post(`/players/${id}/erase`);
  expect(box.textOnDisk()).not.toMatch(/uillfeather/);
});

test.each([
  ['a surname that was recorded alone', { last_name: 'Quillfeather' }, {}],
  ['a nickname', { nickname: 'Quillfeather' }, {}],
  ['a full name that has changed since', DETAILS, { last_name: 'Thistlewood' }],
])('an erasure takes %s from each record that a merge lent it to', async (_what, details, changes) => {
  await using box = await aServer();
  const { id } = await box.admin.post('/players', { name: 'Ace Lee', ...details });
  const { id: bob } = await box.admin.post('/players', { name: 'Bobby Lee' });
  const { id: cy } = await box.admin.post('/players', { name: 'Cy' });
  await box.admin.sendOrThrow('PATCH', `/players/${bob}`, { name: 'Bob Lee' });
  await box.admin.post(`/players/${id}/merge`, { into_id: bob });
  await box.admin.post(`/players/${bob}/merge`, { into_id: cy });
  for (const one of [bob, id]) await box.admin.post(`/players/${one}/unmerge`);
  await box.admin.sendOrThrow('PATCH', `/players/${id}`, { notes: 'Not Bob', ...changes });
  await box.admin.post(`/players/${id}/erase`);
  expect(box.textOnDisk()).not.toMatch(/uillfeather|Zofia/);
  expect(box.sql('SELECT names FROM former_names')).toContainEqual({ names: '["Bobby Lee"]' });
});

test.each([
  ['Name,Country\nAnn Lee,NA\nBob Ray,IE', 'NA'],
  ['Name,Country\nAnn Lee,NA\nBob Ray,Ireland', null],
  ['Name,Country\nAnn Lee,N.A.', null],
  ['Name,Email,Country\nAnn Lee,NA,NA', null],
  ['Name,Nationality\nAnn Lee,IRL', 'IE'],
  ['Name,Nationality,Country code,Country\nAnn Lee,Irish,+44,UK', 'GB'],
  ...['Country code', 'Country/Region', 'Home Country/Region', 'Address 1 - Country', 'Nazione'].map((heading) => [
    `Name,${heading}\nAnn Lee,IT`,
    'IT',
  ]),
])('the list %j gives the country %p', async (list, country) => {
  await using box = await aServer();
  await box.admin.post('/players/import', bytesOf(list));
  expect(await named(box, 'Ann')).toMatchObject({ country });
});

test('a full name is searched after the names, page by page, but never for a viewer', async () => {
  await using box = await aServer();
  await box.admin.post('/players', { name: 'Duke', ...DETAILS });
  await box.admin.post('/players', { name: 'Earl', last_name: 'Quilter' });
  await box.admin.post('/players', { name: 'Tom Quill', first_name: 'Thomas' });
  const found = async (client, query) => (await client.get(`/players?q=${query}`)).items.map(({ name }) => name);
  expect(await found(box.admin, 'quil')).toEqual(['Tom Quill', 'Duke', 'Earl']);
  expect(await found(box.admin, 'quil&limit=2')).toEqual(['Tom Quill', 'Duke']);
  expect(await found(box.admin, 'quil&limit=2&offset=2')).toEqual(['Earl']);
  expect(await found(box.admin, 'duke zof')).toEqual(['Duke']);
  expect(await found(await box.signInNewOperator('Vi', 'viewer'), 'quil')).toEqual(['Tom Quill']);
});

test('a list and the search for duplicates know a player by their full name', async () => {
  await using box = await aServer();
  await box.admin.post('/players', { name: 'Duke', first_name: 'Zofia', last_name: 'Thistle' });
  const outcome = await box.admin.post('/players/import', bytesOf('First name,Last name,Country\nZofia,Thistle,PL'));
  expect(outcome).toMatchObject({ created: 0, duplicates: 1 });
  expect(await named(box, 'Duke')).toMatchObject({ country: 'PL' });
  await box.admin.post('/players', { name: 'Zofia Thistle' });
  expect((await box.admin.get('/players/duplicates')).items).toMatchObject([{ reason: 'name' }]);
});
