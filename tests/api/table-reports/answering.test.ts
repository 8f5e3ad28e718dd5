import { expect, test } from 'bun:test';
import { randomUUID } from 'node:crypto';
import { tapBasisOf } from '../../../src/rules/views/stale-writes/tap-bases.ts';
import { aFee } from '../../kit/config.ts';
import { MINUTE, SECOND } from '../../kit/fake-time.ts';
import { nameTills, openTill } from '../../kit/tills.ts';
import { aLinkedRoom, verdictOf } from '../table-links/linked-room.ts';

const REBUYS = { buy_in: aFee(1000, { bounty: 200 }), rebuy: aFee(1000, { bounty: 200 }), bounty: { mode: 'fixed' } };
const CY_OUT = { kind: 'bust', seat: 3, hitman_seats: [1] };

test("an accepted bust is a bust in its reply, its player's history, the audit trail and its undo's preview", async () => {
  await using room = await aLinkedRoom(REBUYS);
  const { box, night, one, ids } = room;
  const reply = await room.accept(await one.report({ ...CY_OUT, wants_rebuy: true }));
  expect(reply).toMatchObject({
    kind: 'bust',
    bounties: [{ player_id: ids.Ann, to_pay: 200 }],
    brief: expect.any(Array),
  });
  expect(reply.receipt_numbers).toHaveLength(1);

  const commandsIn = async (query) =>
    (await box.admin.get(`${night.path}/activity?${query}`)).items.map(({ command }) => command);
  expect(await commandsIn('kind=busts')).toEqual(['report/accept']);
  expect(await commandsIn('kind=table_reports')).toEqual(['report/accept', 'report/make']);
  expect(await commandsIn('without=players')).not.toContain('report/make');
  expect(await commandsIn(`player_id=${ids.Cy}`)).toContain('report/accept');
  const preview = await night.do('undo/preview', { action_id: reply.action_id });
  expect(preview).toMatchObject({ undo_label: expect.stringContaining('Cy'), refunds: [{ amount: 1000 }] });
  expect((await night.view()).table_reports.cards).toEqual([]);
});

test('a bust that waited on its device takes the place that it had when it was tapped', async () => {
  await using room = await aLinkedRoom();
  const { box, night, one, two, ids } = room;
  box.time.pass(5 * MINUTE);
  await room.accept(await two.report({ kind: 'bust', seat: 1 }));
  box.time.pass(MINUTE);
  await room.accept((await one.send(CY_OUT, { 'waited-ms': String(5 * MINUTE) })).body);
  expect([(await night.rowOf(ids.Cy)).place, (await night.rowOf(ids.Di)).place]).toEqual([6, 5]);
});

test('two devices that answer one card together answer it once', async () => {
  await using room = await aLinkedRoom(REBUYS);
  const { box, night, one, ids } = room;
  const input = { report_id: (await one.report({ kind: 'rebuy', seat: 3 })).id };
  const seen = tapBasisOf('report/accept')(await night.view(), input).values;
  const send = async (name, more) =>
    verdictOf(await box.admin.send('POST', `${night.path}/${name}`, { ...input, ...more }));
  const { text, brief } = await night.do('report/accept', { ...input, seen });
  expect(text).toBe(`${brief[0]} It was reported by Table 1.`);
  const again = await box.admin.send('POST', `${night.path}/report/accept`, { ...input, seen });
  expect(again.body.detail).toBe('That report was answered on another device, or taken back.');
  expect(await send('report/accept', { seen })).toEqual([409, 'stale_write']);
  expect(await send('report/dismiss')).toEqual([409, 'report_answered']);
  expect(await send('report/accept', { report_id: 'none' })).toEqual([404, 'report_not_found']);
  expect((await night.rowOf(ids.Cy)).rebuys).toBe(1);
});

test('a late tap sells no rebuy that its device never showed, and a late bust keeps its place among reports', async () => {
  await using room = await aLinkedRoom(REBUYS);
  const { box, night, one, two, ids } = room;
  async function tapOffline(name, body) {
    const late = { at_ms: box.time.now().at_ms, seq: (await night.view()).seq, sender: 'phone-01' };
    box.time.pass(SECOND);
    return () =>
      box.admin.send(
        'POST',
        `${night.path}/${name}`,
        { ...body, late },
        { 'idempotency-key': `phone-01${randomUUID()}` },
      );
  }
  const accept = await tapOffline('report/accept', { report_id: (await one.report(CY_OUT)).id });
  const bust = await tapOffline('bust', { players: [{ player_id: ids.Bob }] });
  await one.report({ kind: 'rebuy', seat: 3 });
  const last = await two.report({ kind: 'bust', seat: 3 });
  box.time.pass(MINUTE);
  expect([(await bust()).status, (await accept()).status]).toEqual([200, 200]);
  await room.accept(last);
  const places = await Promise.all([ids.Cy, ids.Bob, ids.Flo].map(async (id) => (await night.rowOf(id)).place));
  expect([places, (await night.view()).table_reports.cards]).toMatchObject([[6, 5, 4], [{ kind: 'rebuy' }]]);
});

test("a cashier's accepted rebuy goes through their till, and they can undo it but answer nothing else", async () => {
  await using room = await aLinkedRoom(REBUYS);
  const { box, night, one, two } = room;
  const cashier = await box.signInNewOperator('Cass', 'cashier');
  const shift = await openTill(cashier, ...(await nameTills(box.admin, 'Desk')));
  const [wish, bust] = [await one.report({ kind: 'rebuy', seat: 1 }), await two.report(CY_OUT)];
  const { action_id } = await cashier.post(`${night.path}/report/accept`, { report_id: wish.id });
  expect((await shift.money()).expected).toBe(1000);
  await cashier.post(`${night.path}/undo`, { action_id });
  for (const name of ['report/accept', 'report/dismiss'])
    expect(verdictOf(await cashier.send('POST', `${night.path}/${name}`, { report_id: bust.id }))).toEqual([
      403,
      'floor_only',
    ]);
});

test('a card outlasts a restart and follows a merge, and can be changed by the id that the player now has', async () => {
  await using room = await aLinkedRoom(REBUYS);
  const { box, night, one, ids } = room;
  const { id: report_id } = await one.report(CY_OUT);
  const { id: into_id } = await box.admin.post('/players', { name: 'Cyrus' });
  await box.admin.post(`/players/${ids.Cy}/merge`, { into_id });
  await box.restart();
  const { table_reports } = await box.admin.get(night.path);
  expect(table_reports.cards).toMatchObject([{ report_id, players: [{ name: 'Cyrus' }] }]);
  const { text } = await box.admin.post(`${night.path}/report/accept`, {
    report_id,
    players: [{ player_id: into_id }],
  });
  expect(text).toStartWith('Cyrus was knocked out by Ann');
});
