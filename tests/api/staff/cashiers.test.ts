import { Database } from 'bun:sqlite';
import { expect, test } from 'bun:test';
import { migrate, MIGRATIONS } from '../../../src/store/migrations/migrations.ts';
import { aClub } from '../../kit/club.ts';
import { aFee } from '../../kit/config.ts';
import { nameTills, openTill } from '../../kit/tills.ts';

/** Starts a night with Ann, Bob and Cy in it, and two cashiers at its desk. */
async function aDesk() {
  const club = await aClub();
  const { ann, bob, cy } = club.ids;
  const config = { late_registration: {}, re_entry: aFee(5000), rebuy: aFee(5000), add_on: aFee(2000) };
  const night = await club.aNight({ config, entries: [[ann], [bob], [cy]] });
  const start = await night.do('clock/start');
  const [cas, kit] = [
    await club.box.signInNewOperator('Cas', 'cashier'),
    await club.box.signInNewOperator('Kit', 'cashier'),
  ];
  return Object.assign(club, {
    ...{ night, start, cas, kit },
    sell: (command, body) => cas.post(`${night.path}/${command}`, body),
    async expectForbidden(command, body, client = cas, path = night.path) {
      const position = club.box.store.journal.lastPosition();
      const { status, body: problem } = await client.send('POST', `${path}/${command}`, body);
      expect([command, status, problem.code]).toEqual([command, 403, 'floor_only']);
      expect(club.box.store.journal.lastPosition()).toBe(position);
    },
  });
}

test('a cashier adds a player, sells every purchase, pays out and counts the cash', async () => {
  await using desk = await aDesk();
  const { ids, night, sell } = desk;
  const { id: ed } = await desk.cas.post('/players', { name: 'Ed', notes: 'Pays by card' });
  expect((await desk.cas.get('/players?q=ed')).items).toMatchObject([{ notes: 'Pays by card' }]);
  await sell('buy-in', { player_id: ed, method: 'later' });
  await sell('buy-in-many', { player_ids: [ids.di] });
  await sell('rebuy', { player_id: ids.ann });
  await sell('add-on', { player_id: ids.ann });
  await night.do('bust', { players: [{ player_id: ids.bob }] });
  await sell('re-entry', { player_id: ids.bob });
  await sell('settle', { players: [{ player_id: ed }] });
  await sell('count-cash', { counted: 37_000 });
  expect((await night.cashUp()).cash).toMatchObject({ expected: 37_000, counted: 37_000 });
});

test('a cashier chooses no seat and records no bust, not even within a sale', async () => {
  await using desk = await aDesk();
  const { ann, bob, cy, di } = desk.ids;
  const [{ id: table_id }] = (await desk.night.view()).tables;
  await desk.night.do('bust', { players: [{ player_id: cy }] });
  await desk.expectForbidden('buy-in', { player_id: di, table_id });
  await desk.expectForbidden('re-entry', { player_id: cy, table_id, seat: 9 });
  await desk.expectForbidden('rebuy', { player_id: ann, missed: true, hitman_ids: [bob] });
});

test("a cashier undoes and redoes their own sale, but nobody else's, and nothing of the floor's work", async () => {
  await using desk = await aDesk();
  const { ids, night, sell } = desk;
  const bust = await night.do('bust', { players: [{ player_id: ids.cy }] });
  const sale = await sell('buy-in', { player_id: ids.di });
  for (const command of ['undo', 'undo/preview']) {
    for (const { action_id } of [desk.start, bust]) await desk.expectForbidden(command, { action_id });
    await desk.expectForbidden(command, { action_id: sale.action_id }, desk.kit);
  }
  const refund = await sell('undo', { action_id: sale.action_id });
  const redo = await sell('undo', { action_id: refund.action_id });
  const refund_by_floor = await night.do('undo', { action_id: redo.action_id });
  await desk.expectForbidden('undo', { action_id: refund_by_floor.action_id });
});

test('a cashier corrects how their own sale was paid, and nothing else about it', async () => {
  await using desk = await aDesk();
  const { di } = desk.ids;
  await desk.sell('buy-in', { player_id: di });
  const [{ payment_id, operator_id }] = (await desk.cas.get(`${desk.night.path}/players/${di}`)).payments;
  expect(operator_id).toBe(desk.cas.operator_id);
  for (const change of [{ price: 100 }, { chips: 9000 }, { bonus_chips: 1 }, { points: 5 }])
    await desk.expectForbidden('edit-payment', { payment_id, method: 'card', ...change });
  await desk.expectForbidden('edit-payment', { payment_id, method: 'later' }, desk.kit);
  expect((await desk.sell('edit-payment', { payment_id, method: 'card', price: 5000 })).text).toContain('card');
});

test('a cashier takes a payment into an account, and only they or the floor can undo it', async () => {
  await using desk = await aDesk();
  const { action_id } = await desk.cas.post(`/players/${desk.ids.di}/account/payments`, { amount: 1000 });
  await desk.expectForbidden('undo', { action_id }, desk.kit, '/venue');
  await desk.cas.post('/venue/undo', { action_id });
  expect(await desk.balanceOf(desk.ids.di)).toBe(0);
});

test('only the floor corrects, voids or puts back money in a shift that has closed', async () => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  const cas = await club.box.signInNewOperator('Cas', 'cashier');
  const shift = await openTill(cas, (await nameTills(club.admin, 'Door'))[0]);
  const night = await club.aNight({ entries: [[bob, 'later']] });
  await cas.post(`${night.path}/buy-in`, { player_id: ann });
  const settled = await cas.post(`${night.path}/settle`, { players: [{ player_id: bob }] });
  const undone = await cas.post(`${night.path}/undo`, { action_id: settled.action_id });
  const deposit = await cas.post(`/players/${cy}/account/payments`, { amount: 1000 });
  await shift.do('close', { counted: 0 });
  const [{ payment_id }] = (await cas.get(`${night.path}/players/${ann}`)).payments;
  const changes = [
    [`${night.path}/edit-payment`, { payment_id, method: 'later' }],
    [`${night.path}/undo`, { action_id: undone.action_id }],
    ['/venue/undo', { action_id: deposit.action_id }],
  ];
  for (const [path, body] of changes)
    expect(await cas.send('POST', path, body)).toMatchObject({
      status: 403,
      body: { detail: expect.stringContaining('Door') },
    });
  expect([(await shift.money()).difference, await club.balanceOf(ann)]).toEqual([-6000, 0]);
  for (const [path, body] of changes) await club.admin.post(path, body);
  expect((await shift.money()).difference).toBe(-5000);
});

test('the upgrade that allows cashiers keeps the operators, their order and their versions', () => {
  using db = new Database(':memory:', { strict: true });
  db.run(`${MIGRATIONS[0]} PRAGMA user_version = 1`);
  const add = (rowid, id, role) =>
    db.run(
      `INSERT INTO operators (rowid, id, name, name_key, role, disabled, pin_hash, pin_version, token_version)
       VALUES (?1, ?2, ?2, ?2, ?3, 0, 'hash', 2, 3)`,
      [rowid, id, role],
    );
  const read = () => [
    db.query('SELECT rowid, * FROM operators').all(),
    db.query('SELECT * FROM record_versions').all(),
  ];
  add(7, 'ada', 'admin');
  add(3, 'flo', 'floor');
  const before = read();
  migrate(db, MIGRATIONS);
  expect(read()).toEqual(before);
  add(8, 'cas', 'cashier');
  expect(read()[1].at(-1)).toEqual({ version: 3, kind: 'operators', key: '["cas"]' });
  expect(() => add(9, 'own', 'owner')).toThrow('CHECK');
});
