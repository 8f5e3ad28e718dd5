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
