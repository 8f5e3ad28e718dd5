import { describe, expect, test } from 'bun:test';
import { tapBasisOf } from '../../../src/rules/views/stale-writes/tap-bases.ts';
import { aServer, SETTINGS } from '../../kit/box.ts';
import { tablesOf } from '../../kit/config.ts';
import { pairScreen } from '../../kit/screen.ts';

const pick = (record, ...names) => Object.fromEntries(names.map((name) => [name, record[name]]));
const journalLength = (box) => box.store.journal.lastPosition();

async function listed(api, list, id) {
  return (await api.get(list)).items.find((item) => item.id === id);
}

async function aSeason(api) {
  const { id } = await api.post('/leagues', { name: 'Thursdays', season: { name: 'Spring' } });
  return api.get(`/seasons/${id}`);
}

async function aRunningTournament(api, config) {
  const tournament = await api.tournamentWith(['Ann', 'Bob', 'Cy', 'Di', 'Ed'], config);
  await api.post(`${tournament.path}/clock/start`);
  return tournament;
}

const warning = (seconds) => ({ seconds, type: 'both', sound: 'chime' });

/**
 * Each editor returns a write, what both devices saw, and the change that each device makes. `fixed` is the rest of the
 * body.
 */
const EDITORS = {
  async 'a player'({ admin }) {
    const { id } = await admin.post('/players', { name: 'Ann' });
    const [theirs, mine] = [{ phone: '555 0100' }, { phone: '555 0199' }];
    return { method: 'PATCH', path: `/players/${id}`, seen: { phone: null }, theirs, mine };
  },
  async 'an operator'(box) {
    const path = `/operators/${box.addOperator('Flo')}`;
    const [theirs, mine] = [{ role: 'viewer' }, { role: 'admin', pin: '1357' }];
    return { method: 'PATCH', path, seen: { role: 'floor' }, theirs, mine };
  },
  async 'a block'({ admin }) {
    const { id, ...seen } = (await admin.get('/blocks')).items.find(({ kind }) => kind === 'buy_in');
    const content = { ...seen.content, buy_in: { ...seen.content.buy_in, price: 7700 } };
    return { path: `/blocks/${id}`, seen, fixed: seen, theirs: { content }, mine: { name: 'Renamed' } };
  },
  async 'a template'({ admin }) {
    const seen = pick(await listed(admin, '/templates', 'turbo'), 'name', 'archived', 'block_ids', 'house_rules');
    return { path: '/templates/turbo', seen, fixed: seen, theirs: { archived: true }, mine: { name: 'Fast' } };
  },
  async 'a layout'({ admin }) {
    const { id } = await admin.post('/blueprints', { name: 'Back room', tables: tablesOf(9) });
    const seen = pick(await listed(admin, '/blueprints', id), 'name', 'tables');
    return { path: `/blueprints/${id}`, seen, fixed: seen, theirs: { name: 'Bar' }, mine: { tables: tablesOf(6) } };
  },
  async 'a league'({ admin }) {
    const path = `/leagues/${(await aSeason(admin)).league_id}`;
    return { path, seen: { name: 'Thursdays' }, theirs: { name: 'Fridays' }, mine: { name: 'Mondays' } };
  },
  async 'a season'({ admin }) {
    const { id, name, rules } = await aSeason(admin);
    const [seen, theirs] = [{ name, rules }, { rules: { ...rules, min_nights: 3 } }];
    return { path: `/seasons/${id}`, seen, fixed: seen, theirs, mine: { name: 'Summer' } };
  },
  async 'a screen'({ admin }) {
    const { id } = await pairScreen(admin);
    const seen = pick(await listed(admin, '/screens', id), 'name', 'views', 'sound');
    return { path: `/screens/${id}`, seen, fixed: seen, theirs: { sound: 'off' }, mine: { name: 'Bar' } };
  },
  'the venue': () => ({
    path: '/venue',
    seen: SETTINGS,
    fixed: SETTINGS,
    theirs: { time_zone: 'Europe/Paris' },
    mine: { name: 'The Club' },
  }),
  'the look'() {
    const seen = { accent: null, names: 'full' };
    const theirs = { names: 'first_and_initial' };
    return { path: '/venue/look', seen, fixed: seen, theirs, mine: { accent: '#40a02b' } };
  },
  'the business day': () => ({
    path: '/venue/business-day',
    seen: { ends_at_hour: 6 },
    theirs: { ends_at_hour: 4 },
    mine: { ends_at_hour: 8 },
  }),
  async 'the receipt settings'({ admin }) {
    const seen = await admin.get('/venue/receipts');
    return { path: '/venue/receipts', seen, fixed: seen, theirs: { paper_mm: 58 }, mine: { mode: 'off' } };
  },
  async 'a keep-apart list'({ admin }) {
    const [ann, bob, cy] = (await admin.tournamentWith(['Ann', 'Bob', 'Cy'])).player_ids;
    const [theirs, mine] = [{ player_ids: [bob] }, { player_ids: [cy] }];
    return { path: `/players/${ann}/apart`, seen: { player_ids: [] }, theirs, mine };
  },
  async "a tournament's settings"({ admin }) {
    const tournament = await aRunningTournament(admin);
    const [theirs, mine] = [{ max_entries: 50 }, { max_entries: 60 }];
    return { tournament, command: 'configure', seen: { max_entries: null }, theirs, mine };
  },
  async 'a reworking of the results'({ admin }) {
    const [tournament, theirs, mine] = [await aRunningTournament(admin), { added_money: 5000 }, { added_money: 7000 }];
    return { tournament, command: 'rework', seen: { added_money: 0 }, theirs, mine };
  },
  async 'the warnings'({ admin }) {
    const tournament = await aRunningTournament(admin);
    const seen = pick((await admin.get(tournament.path)).config, 'warnings');
    const [theirs, mine] = [{ warnings: [warning(45)] }, { warnings: [warning(15)] }];
    return { tournament, command: 'clock/warnings', seen, theirs, mine };
  },
  async 'the start'({ admin }) {
    const tournament = await admin.tournamentWith([]);
    const [theirs, mine] = [{ at_ms: 1_800_000_000_000 }, { at_ms: 1_800_000_060_000 }];
    return { method: 'POST', path: `${tournament.path}/plan-start`, seen: { at_ms: null }, theirs, mine };
  },
  async 'the structure'({ admin }) {
    const tournament = await aRunningTournament(admin);
    const { levels } = (await admin.get(tournament.path)).config;
    const longer = (index) => ({ levels: levels.with(index, { ...levels[index], duration_seconds: 3000 }) });
    return { tournament, command: 'structure', seen: { levels }, theirs: longer(1), mine: longer(2) };
  },
  async 'a payment'({ admin }) {
    const tournament = await aRunningTournament(admin);
    const [{ payment_id }] = (await admin.get(`${tournament.path}/players/${tournament.player_ids[0]}`)).payments;
    const [theirs, mine] = [{ method: 'card' }, { method: 'cash', chips: 123 }];
    return { tournament, command: 'edit-payment', seen: { method: 'cash' }, fixed: { payment_id }, theirs, mine };
  },
  async 'the hitmen'({ admin }) {
    const tournament = await aRunningTournament(admin);
    const [player_id, bob, cy] = tournament.player_ids;
    const { action_id } = await admin.post(`${tournament.path}/bust`, { players: [{ player_id }] });
    const [theirs, mine] = [{ hitman_ids: [bob] }, { hitman_ids: [cy] }];
    return { tournament, command: 'hitmen', seen: { hitman_ids: [] }, fixed: { action_id, player_id }, theirs, mine };
  },
  async 'the cash count'({ admin }) {
    const [theirs, mine] = [{ counted: 850, float: 200 }, { counted: 650 }];
    const tournament = await aRunningTournament(admin);
    return { tournament, command: 'count-cash', seen: { counted: null, float: 0 }, theirs, mine };
  },
};

describe.each(Object.keys(EDITORS))('%s', (name) => {
  test("a write from a stale page is refused with the other device's change, and nothing else makes it stale", async () => {
    await using box = await aServer();
    const { tournament, command, seen, fixed, theirs, mine, ...write } = await EDITORS[name](box);
    const { method = tournament ? 'POST' : 'PUT', path = `${tournament.path}/${command}` } = write;
    const send = (changes, seen, headers) => box.admin.send(method, path, { ...fixed, ...changes, seen }, headers);

    await box.admin.post('/players', { name: 'A newcomer' });
    if (tournament)
      await box.admin.post(`${tournament.path}/bust`, { players: [{ player_id: tournament.player_ids[4] }] });
    const first = await send(theirs, seen, { 'idempotency-key': 'theirs' });
    expect(first.status).toBe(200);
    const length = journalLength(box);

    const retry = await send(theirs, seen, { 'idempotency-key': 'theirs' });
    expect([retry.status, retry.body]).toEqual([200, first.body]);
    const { status, body } = await send(mine, seen);
    expect([status, body.code, body.current]).toEqual([409, 'stale_write', { ...seen, ...theirs }]);
    expect(journalLength(box)).toBe(length);

    expect((await send(mine, body.current)).status).toBe(200);
    expect((await send(theirs, undefined)).status).toBe(200);
  });
});

const OFFER = { price: 1000, chips: 1000 };
const TAPS = {
  'clock/advance': () => [{}, 'The clock has just moved to level 3.'],
  'clock/rewind': () => [{}, 'The clock has just moved to level 1.'],
  'open-table': () => [{}, 'The tables were just changed on another device, and 2 are open now.'],
  'add-table': () => [{}, 'The tables were just changed on another device, and 2 are open now.'],
  redraw: () => [{}, 'Seats were just changed on another device.'],
  swap: ([ann, bob]) => [{ player_ids: [ann, bob] }, 'Another device just moved Ann and Bob.'],
  rebuy: ([player_id]) => [{ player_id }, 'Another device just recorded a rebuy for Ann.'],
  'add-on': ([ann]) => [{ player_ids: [ann] }, 'Another device just recorded an add-on for Ann.'],
  bust: ([player_id]) => [
    { players: [{ player_id, rebuy: true }] },
    'Another device just recorded a rebuy or a re-entry for Ann.',
  ],
  'correct-chips': () => [{ chips: 500 }, 'The chips in play have just changed.'],
  'adjust-points': ([player_id]) => [
    { player_id, points: 5, reason: 'Hosted' },
    'The points of Ann have just changed.',
  ],
  'bubble-prize': () => [{ amount: 500 }, 'The bubble prizes were just changed on another device.'],
  'call-clock': () => [{}, 'The clock has just been called or stopped there.'],
  'penalty/give': ([player_id]) => [{ player_id, unit: 'rounds' }, 'That player’s penalties have just changed.'],
  'replace-link': () => [{}, 'The link was just replaced on another device.'],
};

test.each(Object.keys(TAPS))('two devices that tap %s together do it once', async (command) => {
  await using box = await aServer();
  const { path, player_ids } = await aRunningTournament(box.admin, {
    tables: tablesOf(9),
    rebuy: OFFER,
    add_on: OFFER,
  });
  await box.admin.post(`${path}/clock/advance`);
  const [input, detail] = TAPS[command](player_ids);
  const view = await box.admin.get(path);
  const seen = tapBasisOf(command)(view, input).values;
  const replies = await Promise.all([1, 2].map(() => box.admin.send('POST', `${path}/${command}`, { ...input, seen })));
  expect(replies.map(({ status, body }) => [status, body.detail]).sort()).toEqual([
    [200, undefined],
    [409, detail],
  ]);
  expect((await box.admin.get(path)).seq).toBe(view.seq + 1);
});

test('two devices that record one part payment together record it once', async () => {
  await using box = await aServer();
  const { path } = await aRunningTournament(box.admin, { buy_in: { price: 5000, chips: 1000 } });
  const { id: player_id } = await box.admin.post('/players', { name: 'Flo' });
  await box.admin.post(`${path}/buy-in`, { player_id, method: 'later' });
  const body = { players: [{ player_id, amount: 2000 }], seen: { [player_id]: -5000 } };
  await Promise.all([1, 2].map(() => box.admin.send('POST', `${path}/settle`, body)));
  expect((await box.admin.get(path)).players.find((row) => row.player_id === player_id).due).toBe(-3000);
});

test('Next level does not skip a level that has just begun by itself', async () => {
  await using box = await aServer();
  const { path } = await aRunningTournament(box.admin);
  const { current_level, remaining_ms } = await box.admin.get(`${path}/clock`);
  box.time.pass(remaining_ms);
  expect((await box.admin.send('POST', `${path}/clock/advance`, { seen: { current_level } })).status).toBe(409);
  expect((await box.admin.get(`${path}/clock`)).current_level).toBe(current_level + 1);
});

test('of two writes that wait on a PIN together, only one is taken', async () => {
  await using box = await aServer();
  const path = `/operators/${box.addOperator('Flo')}`;
  const send = (role) => box.admin.send('PATCH', path, { role, pin: '1357', seen: { role: 'floor' } });
  const replies = await Promise.all([send('viewer'), send('admin')]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('`seen` must be an object that names only what the route can compare', async () => {
  await using box = await aServer();
  const path = `/operators/${box.addOperator('Flo')}`;
  for (const seen of [null, [], 'role', { pin_hash: '' }, { constructor: 1 }]) {
    const { status, body } = await box.admin.send('PATCH', path, { name: 'Flora', seen });
    expect([status, body.detail]).toEqual([400, expect.stringMatching(/^seen: /)]);
  }
  expect((await box.admin.send('POST', '/players/unnamed', { seen: {} })).status).toBe(400);
  const { paths } = await box.admin.get('/openapi.json');
  for (const documented of [paths['/api/v1/blocks/{id}'].put, paths['/api/v1/tournaments/{id}/clock/advance'].post])
    expect(JSON.stringify(documented.requestBody)).toContain('"seen"');
});

test('keep-apart pairs that are sent together all count, and one can be ended alone', async () => {
  await using box = await aServer();
  const [ann, ...others] = (await box.admin.tournamentWith(['Ann', 'Bob', 'Cy', 'Di'])).player_ids;
  const apart = async () => (await box.admin.get(`/players/${ann}/apart`)).items.map(({ name }) => name).sort();
  await Promise.all([...others, others[0]].map((id) => box.admin.sendOrThrow('PUT', `/players/${ann}/apart/${id}`)));
  expect(await apart()).toEqual(['Bob', 'Cy', 'Di']);
  await box.admin.sendOrThrow('DELETE', `/players/${others[1]}/apart/${ann}`);
  expect(await apart()).toEqual(['Bob', 'Di']);
});

test("the records' revision rises with a record, and not with play", async () => {
  await using box = await aServer();
  const { path } = await aRunningTournament(box.admin);
  const before = await box.admin.get('/revision');
  await box.admin.post(`${path}/clock/pause`);
  expect(await box.admin.get('/revision')).toEqual({ ...before, actions: before.actions + 1 });
  await box.admin.post('/players', { name: 'Flo' });
  expect((await box.admin.get('/revision')).records).toBeGreaterThan(before.records);
});

test('two guests made together both count, and leave the rest of the rules alone', async () => {
  await using box = await aServer();
  const { id, name } = await aSeason(box.admin);
  await box.admin.sendOrThrow('PUT', `/seasons/${id}`, { name, rules: { min_nights: 3 } });
  const { player_ids } = await box.admin.tournamentWith(['Ann', 'Bob']);
  await Promise.all(player_ids.map((player_id) => box.admin.sendOrThrow('PUT', `/seasons/${id}/guests/${player_id}`)));
  expect((await box.admin.get(`/seasons/${id}`)).rules.guest_ids.sort()).toEqual(player_ids.toSorted());
  await box.admin.sendOrThrow('DELETE', `/seasons/${id}/guests/${player_ids[0]}`);
  expect((await box.admin.get(`/seasons/${id}`)).rules).toMatchObject({ min_nights: 3, guest_ids: [player_ids[1]] });
});
