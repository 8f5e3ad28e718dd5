import { afterAll, beforeAll, expect, test } from 'bun:test';
import { message } from '../../../src/rules/core/message.ts';
import { aNewServer, aServer, PIN, SETTINGS } from '../../kit/box.ts';
import { tablesOf } from '../../kit/config.ts';

let box;

beforeAll(async () => (box = await aServer()));
afterAll(() => box[Symbol.asyncDispose]());

async function problemFrom(method, path, body) {
  return (await box.admin.send(method, path, body)).body;
}

test('a refusal names its message and gives the values in it', async () => {
  await box.admin.post('/blueprints', { name: 'Hall', tables: tablesOf(9) });
  const problem = await problemFrom('POST', '/blueprints', { name: 'hall', tables: tablesOf(9) });
  expect(problem).toEqual({
    type: 'about:blank',
    title: 'Conflict',
    status: 409,
    code: 'name_taken',
    detail: 'There is already a layout called hall.',
    message_code: 'refusal.name_taken.layout',
    params: { name: 'hall' },
  });
});

test("a name with the catalogue's own punctuation is shown as it was typed", async () => {
  const name = "{O'Neil} <b>";
  await box.admin.post('/operators', { name, role: 'floor', pin: PIN });
  expect(await problemFrom('POST', '/operators', { name, role: 'floor', pin: PIN })).toMatchObject({
    detail: `There is already an operator called ${name}.`,
    params: { name },
  });
});

test('a stale write names its message too', async () => {
  const { id } = await box.admin.post('/players', { name: 'Ann' });
  expect(await problemFrom('PATCH', `/players/${id}`, { name: 'Anne', seen: { name: 'Annie' } })).toMatchObject({
    code: 'stale_write',
    detail: 'Ann was changed on another device.',
    message_code: 'stale_write.record_changed',
    params: { name: 'Ann' },
    current: { name: 'Ann' },
  });
});

test("a schema's fault gives its field and its reason as data", async () => {
  expect(await problemFrom('POST', '/operators', { name: 'Cy', role: 'floor', pin: '1' })).toMatchObject({
    code: 'invalid_input',
    detail: 'pin: A PIN is 4 to 8 digits.',
    faults: [
      { field: 'pin', detail: 'A PIN is 4 to 8 digits.', message_code: 'invalid.pin', params: { min: 4, max: 8 } },
    ],
  });
});

test('so does a fault that no schema can see', async () => {
  const { id } = await box.admin.post('/players', { name: 'Bob' });
  const detail = 'A player cannot be kept apart from themselves.';
  expect(await problemFrom('PUT', `/players/${id}/apart`, { player_ids: [id] })).toMatchObject({
    code: 'invalid_input',
    detail: `player_ids: ${detail}`,
    faults: [{ field: 'player_ids', detail, message_code: 'invalid.apart_from_self', params: {} }],
  });
});

test('the first three faults are listed in the order of the detail, each with its whole path', async () => {
  const config = { tables: tablesOf(11, 11, 11, 11) };
  const { detail, faults } = await problemFrom('POST', '/tournaments', {
    name: 'Friday',
    template_id: 'standard',
    config,
  });
  expect(faults.map(({ field }) => field)).toEqual([0, 1, 2].map((index) => `config.tables[${index}].seats`));
  expect(detail).toBe(faults.map((fault) => `${fault.field}: ${fault.detail}`).join(' '));
});

test('a fault of the whole body has no field', async () => {
  const { detail, faults } = await problemFrom('POST', '/players', null);
  expect(faults).toMatchObject([{ field: null, detail }]);
});

test('a fault that quotes the client is cut short, in its parameters too', async () => {
  const problem = await problemFrom('POST', '/players', { name: 'Di', ['x'.repeat(100_000)]: 1 });
  expect(problem.detail).toHaveLength(201);
  expect(JSON.stringify(problem).length).toBeLessThan(1500);
});

test('a refusal and a fault are still put into words when the data file cannot be read', async () => {
  await using box = await aServer();
  box.sql('ALTER TABLE venue RENAME TO hidden');
  const [refused, failed] = [await box.client().send('GET', '/nothing'), await box.client().send('GET', '/box')];
  box.sql('ALTER TABLE hidden RENAME TO venue');
  expect(refused.body).toMatchObject({ status: 404, code: 'route_not_found' });
  expect(failed.body).toMatchObject({
    status: 500,
    message_code: 'refusal.fault',
    detail: expect.stringContaining('log'),
  });
  expect(box.faults.splice(0)).toHaveLength(1);
});

test("figures in messages follow the venue's locale from set-up, and after each change", async () => {
  await using box = aNewServer();
  const written = () =>
    box.venue.settings.translate(message('verbatim', { text: { amount: 123_450, currency: 'EUR' } }));
  const admin = { name: 'Ada', pin: PIN };
  const venue = { ...SETTINGS, locale: 'de-DE' };
  const { token } = await box.client().post('/setup', { key: box.venue.access.first_run.key, venue, admin });
  expect(written()).toContain('1.234,50');
  await box.client(token).sendOrThrow('PUT', '/venue', SETTINGS);
  expect(written()).toContain('1,234.50');
});
