import { expect, test } from 'bun:test';
import { ENDPOINTS } from '../../../src/server/routes/routes.ts';
import { aFee } from '../../kit/config.ts';
import { listen } from '../../kit/socket.ts';
import { aLinkedRoom, SURNAME } from './linked-room.ts';

/** These are about the table itself. Every other field must be the public view's. */
const OWN_FIELDS = 'button can_report ended hand is_trusted just_out moves needs_hitman reports seats table'.split(' ');

test("a table's view repeats the public view, and has only its own players, named as the room names them", async () => {
  await using room = await aLinkedRoom({ rebuy: aFee(1000) });
  const { box, night, one, two, ids, public_key } = room;
  await box.admin.sendOrThrow('PUT', '/venue/look', { names: 'first_and_initial' });
  const page = await listen(box.client(), `${one.path}/live`);
  await night.do('count-chips', { counts: [{ player_id: ids.Ann, chips: 900 }] });
  const elsewhere = await two.report({ kind: 'bust', seat: 3, hitman_seats: [1] });
  await one.report({ kind: 'bust', seat: 3, hitman_seats: [1], wants_rebuy: true });
  await night.bust(ids.Cy, ids.Bob);
  await room.accept(elsewhere);
  const refusals = [
    await one.send({ kind: 'rebuy', player_id: ids.Flo }),
    await one.send({ kind: 'rebuy', player_id: ids.Di }),
    await one.send({ kind: 'bust', seat: 1, hitman_seats: [1] }),
  ];
  expect(refusals.filter(({ status }) => status === 200)).toEqual([]);

  const view = await one.view();
  const public_view = await box.client().get(`/public/${public_key}`);
  const repeated = Object.entries(view).filter(([field]) => !OWN_FIELDS.includes(field));
  expect(public_view).toMatchObject(Object.fromEntries(repeated));
  const { items: rows } = await box.client().get(`/public/${public_key}/players`);
  expect(view.seats.flatMap(({ seat, player }) => (player ? { seat, ...player } : []))).toEqual(
    rows
      .filter(({ table }) => table === 'Table 1')
      .map(({ seat, player_id, name, chips }) => ({ seat, player_id, name, chips }))
      .sort((a, b) => a.seat - b.seat),
  );

  const shown = JSON.stringify([view, await page.received(), refusals.map(({ body }) => body)]);
  const others = ['Di', 'Ed', 'Flo'].flatMap((name) => [ids[name], `${name} Z`]);
  const secrets = [SURNAME, public_key, two.key, elsewhere.id, box.admin.operator_id, 'Ada', ...others];
  expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
  expect(shown).toContain('Cy Z.');
});

test("a table's reports hold what it sent, and nothing that the staff recorded in their place", async () => {
  await using room = await aLinkedRoom({ rebuy: aFee(1000) });
  const { night, one, ids } = room;
  for (const [sent, change] of [
    [{ kind: 'bust', seat: 3 }, { players: [{ player_id: ids.Flo, hitman_ids: [ids.Di], stack: 777 }] }],
    [{ kind: 'rebuy', seat: 1 }, { player_id: ids.Ed }],
    [{ kind: 'bust', seat: 2 }, { players: [{ player_id: ids.Bob, hitman_ids: [ids.Ann], stack: 888 }] }],
  ])
    await night.do('report/accept', { report_id: (await one.report(sent)).id, ...change });
  const { reports } = await one.view();
  const asSent = (name, seat) => [{ name: `${name} ${SURNAME}`, seat, hitmen: [], chips: null }];
  expect(reports.map(({ is_changed, players }) => [is_changed, players])).toEqual([
    [false, asSent('Bob', 2)],
    [true, asSent('Ann', 1)],
    [true, asSent('Cy', 3)],
  ]);
  expect(JSON.stringify(reports)).not.toMatch(/Di |Ed |Flo /);
});

test("a report in someone else's name does not show who knocked them out", async () => {
  await using room = await aLinkedRoom();
  const { box, night, ids, public_key } = room;
  const path = `/public/${public_key}/players/${ids.Cy}/reports`;
  await box.client().post(path, {});
  await night.bust(ids.Cy, ids.Ann);
  const { reports } = await box.client().get(path);
  expect(reports).toMatchObject([{ status: 'accepted', is_changed: false, players: [{ hitmen: [], chips: null }] }]);
});

test('a wish that is turned down does not say what its player has bought', async () => {
  await using room = await aLinkedRoom({ rebuy: { ...aFee(1000), limit: 1 } });
  const { box, night, one, ids, public_key } = room;
  const path = `/public/${public_key}/players/${ids.Cy}/reports`;
  for (const player_id of [ids.Cy, ids.Flo]) await night.do('rebuy', { player_id });
  await box.client().post(path, { wants_rebuy: true });
  const answerTo = async (player_id, seen_seq) => (await one.send({ kind: 'rebuy', player_id, seen_seq })).body;
  const reasons = [
    (await box.client().get(path)).reports[0].why,
    (await answerTo(ids.Cy)).detail,
    (await answerTo(ids.Cy, 1)).detail,
  ];
  expect(reasons).toEqual(Array(3).fill('Ask the floor about that rebuy.'));
  expect(await answerTo(ids.Flo, 1)).toEqual(await answerTo(ids.Di, 1));
});

test('a disqualification reaches no table and no phone, and is not said to have been reported', async () => {
  await using room = await aLinkedRoom({ rebuy: aFee(1000) });
  const { box, night, one, ids, public_key } = room;
  const phone_path = `/public/${public_key}/players/${ids.Bob}/reports`;
  await one.report({ kind: 'rebuy', seat: 1 });
  await box.client().post(phone_path, { wants_rebuy: true });
  for (const player_id of [ids.Ann, ids.Bob]) await night.do('forfeit', { player_id, disqualified: true });
  const views = [await one.view(), await box.client().get(phone_path)];
  for (const { reports } of views)
    expect(reports[0]).toMatchObject({ status: 'stale', why: 'It can no longer be recorded. Ask the floor.' });
  expect(JSON.stringify(views)).not.toMatch(/disqual/i);
  const { items } = await box.admin.get(`${night.path}/activity`);
  expect(items.find(({ command }) => command === 'forfeit').text).not.toContain('reported');
});

test('every wrong key gets the same answer, even one that is made of parts of right ones', async () => {
  await using room = await aLinkedRoom();
  const { box, night, one, two, public_key } = room;
  const [name, signature] = [one.key.slice(0, -22), one.key.slice(-22)];
  const wrong = [
    'x',
    public_key,
    night.id,
    name,
    `${one.key}x`,
    name + two.key.slice(-22),
    `x${name.slice(1)}${signature}`,
  ];
  const answers = new Set();
  for (const key of wrong)
    for (const [method, end, body] of [
      ['GET', ''],
      ['GET', '/live'],
      ['POST', '/reports', { kind: 'floor' }],
      ['DELETE', '/reports/any'],
    ])
      answers.add(JSON.stringify((await box.client().send(method, `/table/${key}${end}`, body)).body));
  expect([...answers].map((answer) => JSON.parse(answer))).toMatchObject([
    { status: 404, code: 'table_link_not_found' },
  ]);
  expect((await box.client().send('GET', `/public/${one.key}`)).status).toBe(404);
});

test("a key is in no file and no log, and of all a tournament's routes only the floor's list of links gives it", async () => {
  await using room = await aLinkedRoom();
  const { box, night, one } = room;
  const staff_socket = await listen(box.admin, `${night.path}/live`);
  await night.do('table-links/trust');
  await one.report({ kind: 'bust', seat: 1 });
  const signature = one.key.slice(-22);
  const reads = ENDPOINTS.filter(({ method, path }) => method === 'get' && /^\/tournaments\/\{id\}[^{]*$/.test(path));
  const giving = [];
  for (const { path, route } of reads) {
    const { body } = await box.admin.send('GET', path.replace('{id}', night.id));
    const text = body instanceof Uint8Array ? Buffer.from(body).toString() : JSON.stringify(body);
    if (text.includes(signature)) giving.push([path, route.role]);
  }
  expect(giving).toEqual([['/tournaments/{id}/table-links', 'floor']]);
  expect(JSON.stringify([box.logged, await staff_socket.received()]) + box.textOnDisk()).not.toContain(signature);
});
