import { expect, test } from 'bun:test';
import { aNewServer, aServer, SETTINGS } from '../../kit/box.ts';
import { aClub } from '../../kit/club.ts';
import { tablesOf } from '../../kit/config.ts';
import { aClosedPort } from '../../kit/fake-printer.ts';
import { SECOND } from '../../kit/fake-time.ts';
import { pairScreen } from '../../kit/screen.ts';
import { listen } from '../../kit/socket.ts';

const PUBLIC_FIELDS = `add_ons average_stack chip_set chips_in_play clock currency date_ms entries event event_part
  extra_prizes field_size finishers hand_number has_deal hides_winnings late_registration_ends_ms
  late_registration_round league mass_move_until_ms mystery name next_prize notices payouts
  payouts_provisional places_paid players_counted players_left price prize_pool proposed_deal
  rebuys registration_open resumes_at_ms satellite seat_moves seq shootout side_pots sign_ups
  starting_chips starts_at_ms status takes_own_reports timing top_bounty venue`.split(/\s+/);

test('a marker planted in every private field turns up in no public reply or message', async () => {
  await using box = await aServer();
  const td = await box.signInNewOperator('MARKER operator', 'floor');
  await box.admin.sendOrThrow('PUT', '/venue/look', { names: 'first_and_initial' });
  const buy_in = { price: 5000, chips: 1000, bounty: 1000, rake: [{ category: 'MARKER rake', amount: 777 }] };
  const config = { buy_in, bounty: { mode: 'progressive' }, tables: tablesOf(2, 2), sign_up: {} };
  const { id, path, player_ids } = await td.tournamentWith(['Ann MARKER', 'Bob MARKER', 'Cy MARKER'], config);
  const details = {
    nickname: 'MARKER',
    email: 'MARKER@example.test',
    phone: '555 0100',
    notes: 'MARKER notes',
    first_name: 'MARKER',
    last_name: 'MARKER',
    country: 'NZ',
  };
  for (const player_id of player_ids) await td.sendOrThrow('PATCH', `/players/${player_id}`, details);
  const [ann, bob, cy] = player_ids;
  const { key: bobs_key } = await td.post(`/players/${bob}/link`);
  const { public_key, tables, players } = await td.get(path);
  const { checkIn } = await pairScreen(td, { views: ['clock', 'lobby'] });
  const socket = await listen(box.client(), `/public/${public_key}/live`);

  await box.client().post(`/me/${bobs_key}/sign-ups/${public_key}`);
  await box.client().post(`/public/${public_key}/sign-ups`, { name: 'Typed MARKER' });
  await td.post(`${path}/plan-start`, { at_ms: box.time.now().at_ms });
  const { secret } = await box.client().post(`/public/${public_key}/sign-ups`, { name: 'Zoe' });

  const { paths } = await box.client().get('/openapi.json');
  const public_paths = Object.keys(paths)
    .filter((template) => template.includes('/public/') && !template.endsWith('/live') && paths[template].get)
    .map((template) => template.replace('{secret}', secret))
    .map((template) => template.replace('/api/v1', '').replace('{public_key}', public_key).replace('{player_id}', ann));
  const [seen, secrets] = [[], ['MARKER', '555 0100', '"NZ"', '"rake', '"due"', 'later', td.operator_id, bobs_key]];
  const free = tables
    .flatMap(({ id: table_id }) => [1, 2].map((seat) => ({ table_id, seat })))
    .find(({ table_id, seat }) => !players.some((row) => row.table_id === table_id && row.seat === seat));
  const [{ payment_id }] = (await td.get(`${path}/players/${bob}`)).payments;
  for (const [command, body] of [
    ['edit-payment', { payment_id, method: 'later' }],
    ['clock/start'],
    ['move', { player_id: ann, ...free }],
    ['bust', { players: [{ player_id: cy, hitman_ids: [ann] }] }],
    ['deal/propose', { kind: 'even', players: [{ player_id: ann }, { player_id: bob }] }],
    ['bust', { players: [{ player_id: bob, hitman_ids: [ann] }] }],
  ]) {
    secrets.push((await td.post(`${path}/${command}`, body)).action_id);
    box.time.pass(SECOND);
    const replies = await Promise.all(public_paths.map((each) => box.client().get(each)));
    seen.push(
      await checkIn(),
      ...replies.map((one) => (one instanceof Uint8Array ? Buffer.from(one).toString() : one)),
    );
  }
  const shown = JSON.stringify([seen, await socket.received(), await box.client().get('/box')]);
  expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
  expect(shown).toContain('{"place":1,"name":"Ann M.","prize":9669,"ticket":0,"extra_prize":null,"bounty_won":3000}');
  expect(Object.keys(await box.client().get(`/public/${public_key}`)).sort()).toEqual(PUBLIC_FIELDS);

  // Her own page has her own name, and nothing of anyone else's.
  const { key } = await td.post(`/players/${ann}/link`);
  const own = [await box.client().get(`/me/${key}`), await box.client().get(`/me/${key}/tournaments/${id}/receipts`)];
  const hers = JSON.stringify(own).replaceAll('Ann MARKER', '');
  expect([...secrets.slice(0, 7), bob, cy].filter((secret) => hers.includes(secret))).toEqual([]);
});

test('debts, receipts, cash and the printer leave no trace in anything public', async () => {
  await using box = await aServer();
  const printer = await aClosedPort();
  await box.admin.sendOrThrow('PUT', '/venue/receipts', { mode: 'digital', paper_mm: 80, printer });
  const buy_in = { price: 5000, chips: 1000, rake: [{ category: 'season_reserve', amount: 700 }] };
  const { path, player_ids } = await box.admin.tournamentWith(['Ann', 'Bob'], { buy_in });
  const [ann, bob] = player_ids;
  await box.admin.post(`${path}/clock/start`);
  await box.admin.post(`${path}/bust`, { players: [{ player_id: bob }] });
  const public_path = `/public/${(await box.admin.get(path)).public_key}`;
  const [tv, phone] = [await listen(box.client(), `${public_path}/live`), await listen(box.admin, `${path}/live`)];
  const before = await box.client().get(public_path);

  const [{ payment_id }] = (await box.admin.get(`${path}/players/${bob}`)).payments;
  await box.admin.post(`${path}/edit-payment`, { payment_id, method: 'later' });
  await box.admin.post(`${path}/settle`, { players: [{ player_id: ann }] });
  await box.admin.post(`${path}/count-cash`, { counted: 4321, float: 1234 });
  await box.admin.post(`${path}/print-receipt`, { number: 1, on: 'printer' });
  await phone.until('printer.failed');

  expect((await tv.received()).map(({ data }) => data)).toEqual(
    [0, 1, 2, 3, 4].map((actions) => ({ ...before, seq: before.seq + actions })),
  );
  expect(JSON.stringify([before, await box.client().get('/box')])).not.toMatch(
    /rake|reserve|collected|owe|due|debt|receipt|printer|cash/i,
  );
});

test("an account shows on its player's own link, with no reason, operator or other player, and nowhere else", async () => {
  await using club = await aClub();
  const { box, admin } = club;
  const { ann, bob, cy } = club.ids;
  const night = await club.aNight({ entries: [[ann, 'later'], [bob, 'later'], [cy]] });
  const { public_key } = await night.view();
  const { paths } = await box.client().get('/openapi.json');
  const public_paths = Object.keys(paths)
    .filter(
      (template) =>
        template.includes('/public/') && !/\/(live|sign-ups|calendar)/.test(template) && paths[template].get,
    )
    .map((template) => template.replace('/api/v1', '').replace('{public_key}', public_key).replace('{player_id}', ann));
  const publicViews = async () =>
    JSON.stringify(await Promise.all(public_paths.map((path) => box.client().get(path)))).replace(/"seq":\d+/g, '');
  const before = await publicViews();

  const payee = { kind: 'link', link: 'https://pay.example/{amount}' };
  await admin.sendOrThrow('PUT', '/venue/account-use', { is_on: true, payee });
  const cashier = await box.signInNewOperator('MARKER operator', 'cashier');
  const payment = await cashier.post(`/players/${ann}/account/payments`, { amount: 1000 });
  const write_off = await admin.post(`/players/${ann}/account/write-offs`, { amount: 500, reason: 'MARKER reason' });
  const [bobs_number] = (await club.payIn(bob, 12_345)).receipt_numbers;
  expect(await publicViews()).toBe(before);

  const linkOf = async (id) => `/me/${(await admin.post(`/players/${id}/link`)).key}`;
  const link = await linkOf(ann);
  const receipts = [payment, write_off].map(({ receipt_numbers: [number] }) => `/receipts/${number}`);
  const own = await Promise.all(
    ['', '/statement', `/tournaments/${night.id}/receipts`, ...receipts].map((path) => box.client().get(link + path)),
  );
  expect(own[0]).toMatchObject({
    balances: [{ currency: 'EUR', balance: -3500 }],
    payment_request: { code: 'https://pay.example/35' },
  });
  expect(own[1].items.map(({ amount, balance }) => [amount, balance])).toEqual([
    [500, -3500],
    [1000, -4000],
    [-5000, -5000],
  ]);
  const secrets = ['MARKER', 'Ada', 'operator', 'reason', 'Bob', bob, cashier.operator_id];
  expect(secrets.filter((secret) => JSON.stringify(own).includes(secret))).toEqual([]);
  expect((await box.client().send('GET', `${link}/receipts/${bobs_number}`)).body.code).toBe('receipt_not_found');
  expect(await box.client().get(await linkOf(cy))).toMatchObject({ balances: [], payment_request: null });

  await admin.post(`/players/${ann}/link`, { replace: true });
  for (const path of ['/statement', receipts[0]])
    expect((await box.client().send('GET', link + path)).body.code).toBe('link_not_found');
});

test("the public view takes the tournament's key, not its id", async () => {
  await using box = await aServer();
  const { id } = await box.admin.tournamentWith([]);
  expect((await box.client().send('GET', `/public/${id}`)).status).toBe(404);
  await expect(listen(box.client(), `/public/${id}/live`)).rejects.toThrow('closed');
});

test('names, contact details and secrets never enter the journal, and PINs are kept as bcrypt hashes', async () => {
  await using box = aNewServer();
  const { key } = box.venue.access.first_run;
  const { token } = await box
    .client()
    .post('/setup', { key, venue: SETTINGS, admin: { name: 'Adalind', pin: '97539753' } });
  const admin = box.client(token);
  const { id } = await admin.post('/operators', { name: 'Florian', role: 'floor', pin: '86428642' });
  await admin.sendOrThrow('PATCH', `/operators/${id}`, { name: 'Floriana', pin: '19281928' });
  const { path, player_ids } = await admin.tournamentWith(['Annika', 'Bobbie']);
  await admin.sendOrThrow('PATCH', `/players/${player_ids[0]}`, {
    name: 'Annette',
    email: 'a@example.test',
    phone: '555 0100',
  });
  await admin.post(`${path}/clock/start`);
  await admin.post(`${path}/bust`, { players: [{ player_id: player_ids[1], hitman_ids: [player_ids[0]] }] });

  const rows = box.sql('SELECT * FROM journal');
  expect(rows.map(({ command }) => command).join(' ')).toBe(
    'venue/set-up operator/add operator/change create player/add buy-in player/add buy-in player/change clock/start bust',
  );
  const secrets = 'Adalind Florian Annika Annette Bobbie example.test 97539753 86428642 19281928 $2b$'.split(' ');
  expect([...secrets, '555 0100', key].filter((secret) => JSON.stringify(rows).includes(secret))).toEqual([]);
  expect(box.sql('SELECT pin_hash FROM operators')).toEqual(
    Array(2).fill({ pin_hash: expect.stringMatching(/^\$2b\$10\$/) }),
  );
});

test("the journal's digest of a request says nothing about the PIN in it", async () => {
  await using box = await aServer();
  const path = `/operators/${box.addOperator('Flo')}`;
  for (const change of [{ pin: '1111' }, { pin: '22222222' }, { pin: '1111', role: 'viewer' }]) {
    await box.admin.sendOrThrow('PATCH', path, change);
  }
  const [first, second, other] = box.sql(`SELECT request_digest FROM journal WHERE command = 'operator/change'`);
  expect(second).toEqual(first);
  expect(other).not.toEqual(first);
});
