import { afterEach, beforeEach, expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { aFee, round } from '../../kit/config.ts';

const STARTER_IDS = {
  chip_set: 'chips-from-25',
  structure: 'turbo-blinds',
  payouts: 'club-payouts',
  buy_in: 'turbo-buy-in',
};

let box;
let admin;

beforeEach(async () => {
  box = await aServer();
  admin = box.admin;
});
afterEach(() => box[Symbol.asyncDispose]());

const structure = (name, levels = [round(600)]) => ({
  kind: 'structure',
  name,
  content: { levels, after_last_level: 'repeat' },
});
const put = (path, body) => admin.sendOrThrow('PUT', path, body);
const find = async (path, id) => (await admin.get(path)).items.find((item) => item.id === id);

async function aTemplate(levels) {
  const { id: block_id } = await admin.post('/blocks', structure('Ours', levels));
  const draft = { name: 'Thursday', block_ids: { ...STARTER_IDS, structure: block_id } };
  return { block_id, draft, id: (await admin.post('/templates', draft)).id };
}

async function aTournamentFrom(template_id) {
  return `/tournaments/${(await admin.post('/tournaments', { name: 'Tonight', template_id })).id}`;
}

test("a template's config is its blocks as they stand, also after a restart", async () => {
  const { id, block_id } = await aTemplate();
  await put(`/blocks/${block_id}`, structure('Ours', [round(900, 400)]));
  await box.restart();
  expect(await find('/templates', id)).toMatchObject({
    name: 'Thursday',
    config: { levels: [round(900, 400)], buy_in: { chips: 10_000 } },
  });
});

test("a wizard's structure can be saved as a block and played", async () => {
  const request = { players: 20, starting_chips: 10_000, duration_minutes: 240, denominations: [25, 100, 500, 1000] };
  const { levels, expected_minutes } = await admin.post('/tools/structure', request);
  expect(Math.abs(expected_minutes - 240)).toBeLessThanOrEqual(levels[0].duration_seconds / 60);
  const path = await aTournamentFrom((await aTemplate(levels)).id);
  expect((await admin.get(path)).config.levels).toEqual(levels);
  expect(await admin.send('POST', '/tools/structure', { ...request, starting_chips: 100 })).toMatchObject({
    status: 400,
    body: { detail: expect.stringContaining('Give more chips') },
  });
});

test('editing the library never changes a tournament, and editing a tournament never changes the library', async () => {
  const { id, block_id, draft } = await aTemplate();
  const path = await aTournamentFrom(id);
  const { config } = await admin.get(path);
  await put(`/blocks/${block_id}`, structure('Ours', [round(900)]));
  await put(`/templates/${id}`, { ...draft, house_rules: { min_players: 6 } });
  await box.restart();
  expect((await admin.get(path)).config).toEqual(config);

  const library = () => Promise.all([admin.get('/blocks'), admin.get('/templates')]);
  const before = await library();
  await admin.post(`${path}/structure`, { levels: [round(60)] });
  await admin.post(`${path}/configure`, { buy_in: aFee(700), chip_set: [] });
  expect(await library()).toEqual(before);
});

test('an archived block or template is no longer offered, but still works and can be brought back', async () => {
  const { id, block_id, draft } = await aTemplate();
  await put(`/blocks/${block_id}`, { ...structure('Ours'), archived: true });
  expect(await find('/blocks', block_id)).toBeUndefined();
  expect(await find('/blocks?archived=true', block_id)).toMatchObject({ archived: true });
  expect((await find('/templates', id)).config.levels).toMatchObject([round(600)]);

  await put(`/templates/${id}`, { ...draft, archived: true });
  expect(await find('/templates', id)).toBeUndefined();
  expect(await find('/templates?archived=true', id)).toMatchObject({ archived: true });
  await put(`/templates/${id}`, draft);
  expect(await find('/templates', id)).toMatchObject({ archived: false });
});

test('an edited starter takes the place of the original', async () => {
  await put('/templates/turbo', { name: 'Quick', block_ids: STARTER_IDS });
  const { items } = await admin.get('/templates');
  const names = items.map(({ name }) => name);
  expect(names.slice(0, 4)).toEqual(['Quick', 'Standard', 'Deep Stack', 'WSOP-style']);
  expect(names).not.toContain('Turbo');
});

test('a tournament saved as a template starts others like it, and adds only the blocks that are new', async () => {
  const { path } = await admin.tournamentWith(['Ann'], { rebuy: aFee(700), min_players: 5 });
  const before = (await admin.get('/blocks')).items;
  const { id } = await admin.post(`${path}/save-as-template`, { name: 'Rebuy night' });
  expect((await admin.get(await aTournamentFrom(id))).config).toEqual((await admin.get(path)).config);
  expect((await admin.get('/blocks')).items).toMatchObject([...before, { kind: 'buy_in', name: 'Rebuy night' }]);
});

test.each(['milestone-satellite', 'mystery-bounty', 'shootout', 'heads-up'])(
  'a %s that is saved as a template keeps its format',
  async (template_id) => {
    const path = await aTournamentFrom(template_id);
    const { id } = await admin.post(`${path}/save-as-template`, { name: 'Ours' });
    expect((await admin.get(await aTournamentFrom(id))).config).toEqual((await admin.get(path)).config);
  },
);

test("a satellite that is saved as a template no longer names its tickets' event", async () => {
  const target = await admin.tournamentWith([]);
  const { path } = await admin.tournamentWith([], { payouts: { ticket_value: 24_000, ticket_event_id: target.id } });
  const { id } = await admin.post(`${path}/save-as-template`, { name: 'Ours' });
  const { payouts } = (await find('/templates', id)).config;
  expect([payouts.ticket_value, payouts.ticket_event_id]).toEqual([24_000, undefined]);
});

test('a repeated request adds one block', async () => {
  const add = () => admin.sendOrThrow('POST', '/blocks', structure('Ours'), { 'idempotency-key': 'the-same-key' });
  expect(await add()).toEqual(await add());
  expect(box.sql('SELECT * FROM library')).toHaveLength(1);
});

async function anAddOnTemplate() {
  const { path } = await admin.tournamentWith([], { add_on: aFee(100, { after_round: 4, through_round: 4 }) });
  await admin.post(`${path}/save-as-template`, { name: 'Add-on night' });
  return (await admin.get('/templates')).items.find(({ name }) => name === 'Add-on night');
}

test('a block cannot be changed so that a template contradicts itself', async () => {
  const { id, kind, name, content } = await find('/blocks', (await anAddOnTemplate()).block_ids.buy_in);
  const add_on = { ...content.add_on, after_round: 5 };
  const { body } = await admin.send('PUT', `/blocks/${id}`, { kind, name, content: { ...content, add_on } });
  expect(body).toMatchObject({ code: 'breaks_template', detail: expect.stringContaining('Add-on night') });
});

test.each([
  ['in its nearest break', { round_minutes: 15 }, { after_round: 6, through_round: 6 }],
  ['during that round, if it has no breaks', { break_minutes: 0 }, { after_round: 3, through_round: 4 }],
])("a template takes the wizard's structure, and sells its add-on %s", async (_, asked, window) => {
  const { id, name, block_ids } = await anAddOnTemplate();
  const request = { players: 20, starting_chips: 20_000, duration_minutes: 240, denominations: [25, 100, 500, 1000] };
  const { levels } = await admin.post('/tools/structure', { ...request, ...asked });
  const addOnOf = async (path) => (await admin.get(path)).config.add_on;
  const tonight = await admin.post('/tournaments', { name: 'Tonight', template_id: id, config: { levels } });
  expect(await addOnOf(`/tournaments/${tonight.id}`)).toMatchObject(window);

  const block = await admin.post('/blocks', structure('Wizard', levels));
  await put(`/templates/${id}`, { name, block_ids: { ...block_ids, structure: block.id } });
  expect(await addOnOf(await aTournamentFrom(id))).toMatchObject(window);
});

test.each([
  ['a name in use', 409, 'POST', '/blocks', structure('turbo')],
  ['a change of kind', 400, 'PUT', '/blocks/chips-from-25', structure('Ours')],
  ['an unknown block', 404, 'PUT', '/blocks/none', structure('Ours')],
  ['an unknown template', 404, 'PUT', '/templates/none', { name: 'Ours', block_ids: STARTER_IDS }],
  [
    'a block of the wrong kind',
    400,
    'POST',
    '/templates',
    { name: 'Ours', block_ids: { ...STARTER_IDS, payouts: 'turbo-blinds' } },
  ],
  [
    'a colour that is not hex',
    400,
    'POST',
    '/blocks',
    { kind: 'chip_set', name: 'Ours', content: { chip_set: [{ value: 5, colour: 'red' }] } },
  ],
])('%s is refused with %d, and nothing is stored', async (_what, status, method, path, body) => {
  expect(await admin.send(method, path, body)).toMatchObject({ status });
  expect(box.sql('SELECT * FROM library')).toEqual([]);
});

test('a refused save as a template leaves no blocks behind', async () => {
  const { path } = await admin.tournamentWith([], { rebuy: aFee(700) });
  expect((await admin.send('POST', `${path}/save-as-template`, { name: 'Turbo' })).body.code).toBe('name_taken');
  expect(box.sql('SELECT * FROM library')).toEqual([]);
});
