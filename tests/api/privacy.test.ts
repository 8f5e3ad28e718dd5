import { expect, test } from 'bun:test';
import { aNewServer, aServer, SETTINGS } from '../kit/box.ts';
import { SECOND } from '../kit/fake-time.ts';
import { aClosedPort } from '../kit/printer.ts';
import { listen } from '../kit/socket.ts';

const PUBLIC_FIELDS = `add_ons average_stack chips_in_play clock currency entries field_size finishers hand_number
  has_deal late_registration_round name payouts payouts_provisional places_paid players_left prize_pool rebuys
  registration_open seq starting_chips status venue`.split(/\s+/);

test('the public view is a list of what may be shown: no contacts, staff, rake or player ids', async () => {
  await using box = await aServer();
  const buy_in = { price: 5000, chips: 1000, rake: [{ category: 'Tip jar', amount: 700 }] };
  const { path, player_ids } = await box.admin.tournamentWith(['Ann', 'Bob'], { buy_in });
  await box.admin.must('PATCH', `/players/${player_ids[0]}`, { email: 'ann@example.test', phone: '555 0100' });
  const public_path = `/public/${(await box.admin.get(path)).public_key}`;
  const tv = await listen(box.client(), `${public_path}/live`);
  await box.admin.post(`${path}/clock/start`);
  box.time.pass(SECOND);
  const { action_id } = await box.admin.post(`${path}/bust`, { players: [{ player_id: player_ids[1] }] });

  const view = await box.client().get(public_path);
  expect(Object.keys(view).sort()).toEqual(PUBLIC_FIELDS);
  expect(view.finishers[0]).toEqual({ place: 1, name: 'Ann', prize: 8600 });
  const shown = JSON.stringify([view, await tv.heard()]);
  const secrets = [
    'example.test',
    '555 0100',
    'Tip jar',
    '"rake"',
    'Ada',
    box.admin.operator_id,
    action_id,
    ...player_ids,
  ];
  expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
});

test('debts, receipts, cash and the printer leave no trace in anything public', async () => {
  await using box = await aServer();
  const printer = await aClosedPort();
  await box.admin.must('PUT', '/venue/receipts', { mode: 'digital', paper_mm: 80, printer });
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

  expect((await tv.heard()).map(({ data }) => data)).toEqual(
    [0, 1, 2, 3, 4].map((actions) => ({ ...before, seq: before.seq + actions })),
  );
  expect(JSON.stringify([before, await box.client().get('/box')])).not.toMatch(
    /rake|reserve|collected|owe|due|debt|receipt|printer|cash/i,
  );
});

test("the public view takes the tournament's key, not its id", async () => {
  await using box = await aServer();
  const { id } = await box.admin.tournamentWith([]);
  expect((await box.client().send('GET', `/public/${id}`)).status).toBe(404);
  await expect(listen(box.client(), `/public/${id}/live`)).rejects.toThrow('closed');
});

test('names, contact details and secrets never enter the journal, and PINs are kept as bcrypt hashes', async () => {
  await using box = aNewServer();
  const { key } = box.venue.first_run;
  const { token } = await box
    .client()
    .post('/setup', { key, venue: SETTINGS, admin: { name: 'Adalind', pin: '97539753' } });
  const admin = box.client(token);
  const { id } = await admin.post('/operators', { name: 'Florian', role: 'floor', pin: '86428642' });
  await admin.must('PATCH', `/operators/${id}`, { name: 'Floriana', pin: '19281928' });
  const { path, player_ids } = await admin.tournamentWith(['Annika', 'Bobbie']);
  await admin.must('PATCH', `/players/${player_ids[0]}`, {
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
  const path = `/operators/${box.hire('Flo')}`;
  for (const change of [{ pin: '1111' }, { pin: '22222222' }, { pin: '1111', role: 'viewer' }]) {
    await box.admin.must('PATCH', path, change);
  }
  const [first, second, other] = box.sql(`SELECT request_digest FROM journal WHERE command = 'operator/change'`);
  expect(second).toEqual(first);
  expect(other).not.toEqual(first);
});
