import { expect, test } from 'bun:test';
import { MAX_OWN_REPORTS } from '../../../src/rules/core/limits.ts';
import { OWN_REPORTS_A_PLAYER, OWN_REPORTS_AN_ADDRESS, REPORTS_A_LINK } from '../../../src/server/http/limits.ts';
import { aNewServer } from '../../kit/box.ts';
import { aFee, tablesOf } from '../../kit/config.ts';
import { MINUTE, SECOND } from '../../kit/fake-time.ts';
import { replicate } from '../../kit/replica.ts';
import { aLinkedRoom, aTable, verdictOf } from './linked-room.ts';

const REBUYS = { rebuy: aFee(1000) };

const phoneOf = ({ public_key }, player_id) => `/public/${public_key}/players/${player_id}/reports`;

test('a bust is reported by seat, waits, and is accepted with its hitman', async () => {
  await using room = await aLinkedRoom();
  const { night, one, ids } = room;
  const report = await one.report({ kind: 'bust', seat: 3, hitman_seats: [1] });
  expect((await night.rowOf(ids.Cy)).status).toBe('active');
  expect((await one.view()).reports).toMatchObject([{ id: report.id, status: 'waiting' }]);
  await room.accept(report);
  expect([(await night.rowOf(ids.Cy)).status, (await night.rowOf(ids.Ann)).knockouts]).toEqual(['busted', 1]);
});

test("a trusted link's busts, button, counts and hands count at once, and its rebuy waits", async () => {
  await using room = await aLinkedRoom(REBUYS);
  const { night, one, ids } = room;
  await night.do('table-links/trust');
  await one.report({ kind: 'bust', seat: 3, wants_rebuy: true });
  await one.report({ kind: 'button', seat: 2 });
  await one.report({ kind: 'counts', counts: [{ seat: 1, chips: 700 }] });
  await night.do('hand-for-hand/start');
  await one.report({ kind: 'hand', hand_number: 1 });
  const view = await one.view();
  expect(view).toMatchObject({ button: 2, hand: { number: 1, is_finished: true }, just_out: [{ player_id: ids.Cy }] });
  expect(view.seats[0].player.chips).toBe(700);
  expect(await night.rowOf(ids.Cy)).toMatchObject({ status: 'busted', rebuys: 0 });
  expect((await night.view()).table_reports.cards).toMatchObject([{ kind: 'rebuy' }]);
});

test('a trusted bust that the rules refuse waits for the TD', async () => {
  await using room = await aLinkedRoom({ buy_in: aFee(1000, { bounty: 200 }), bounty: { mode: 'progressive' } });
  await room.night.do('table-links/trust');
  await room.one.report({ kind: 'bust', seat: 3 });
  expect((await room.night.view()).table_reports.cards).toMatchObject([{ obstacle: { code: 'hitman_needed' } }]);
});

test('a page that is out of date busts neither the next player in a seat nor one who has rebought', async () => {
  await using room = await aLinkedRoom(REBUYS);
  const { night, one, ids } = room;
  const { seq: seen_seq } = await one.view();
  await night.do('swap', { player_ids: [ids.Ann, ids.Di] });
  await night.do('bust', { players: [{ player_id: ids.Bob, rebuy: true }] });
  const length = room.journalLength();
  for (const [body, verdict] of [
    [{ seat: 1, seated: [{ seat: 1, player_id: ids.Ann }] }, [409, 'seats_changed']],
    [{ seat: 3, hitman_seats: [1], seated: [{ seat: 1, player_id: ids.Ann }] }, [409, 'seats_changed']],
    [{ seat: 2, seen_seq }, [409, 'seats_changed']],
    [{ seat: 4 }, [409, 'seat_empty']],
    [{ seat: 3, hitman_seats: [4] }, [409, 'seat_empty']],
    [{ seat: 7 }, [409, 'no_such_seat']],
    [{ seat: 3, others: [{ seat: 3 }] }, [400, 'invalid_input']],
  ])
    expect([body, verdictOf(await one.send({ kind: 'bust', ...body }))]).toEqual([body, verdict]);
  expect(room.journalLength()).toBe(length);
  await one.report({ kind: 'bust', seat: 3, seen_seq });
});

test('a repeat gets the first reply, though the seat has emptied and the link has been replaced', async () => {
  await using room = await aLinkedRoom();
  const { night, one } = room;
  const send = (seat) => one.send({ kind: 'bust', seat }, { 'idempotency-key': 'once' });
  const first = await send(3);
  expect(verdictOf(await send(2))).toEqual([409, 'action_id_reused']);
  await room.accept(first.body);
  await night.do('table-links', { table_id: one.table_id });
  const length = room.journalLength();
  expect([(await send(3)).body, room.journalLength()]).toEqual([first.body, length]);
});

test("a table uses up neither the staff's action ids nor another table's", async () => {
  await using room = await aLinkedRoom();
  const { box, night, one, two } = room;
  const headers = { 'idempotency-key': 'shared' };
  const replies = [
    await one.send({ kind: 'floor' }, headers),
    await two.send({ kind: 'floor' }, headers),
    await box.admin.send('POST', `${night.path}/clock/pause`, {}, headers),
  ];
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(replies[0].body.id).not.toBe(replies[1].body.id);
});

test('only the table that sent a report can take it back', async () => {
  await using room = await aLinkedRoom();
  const { box, night, one, two, ids } = room;
  const { id } = await one.report({ kind: 'bust', seat: 1 });
  for (const path of [`${two.path}/reports`, phoneOf(room, ids.Ann)])
    expect((await box.client().send('DELETE', `${path}/${id}`)).status).toBe(404);
  await box.client().sendOrThrow('DELETE', `${one.path}/reports/${id}`);
  expect((await night.view()).table_reports.cards).toEqual([]);
});

test('a flood from one table is told how long to wait, and shuts out nobody at the same address', async () => {
  await using room = await aLinkedRoom();
  const { box, one, two, ids } = room;
  const first = await one.send({ kind: 'floor' }, { 'idempotency-key': 'first' });
  for (let count = 1; count < REPORTS_A_LINK.at_once; count++)
    expect((await one.send({ kind: 'bust', seat: 6 })).status).toBe(409);
  const refused = await one.send({ kind: 'bust', seat: 1 });
  expect([...verdictOf(refused), refused.headers.get('retry-after')]).toEqual([429, 'too_often', '1']);
  expect((await one.send({ kind: 'floor' }, { 'idempotency-key': 'first' })).body).toEqual(first.body);
  await two.report({ kind: 'floor' });
  await box.client().post(phoneOf(room, ids.Bob));
  box.time.pass(SECOND);
  await one.report({ kind: 'bust', seat: 1 });
});

test("a trusted link's repeat of a bare seat does not bust the alternate who has just taken it", async () => {
  await using room = await aLinkedRoom({ tables: tablesOf(3, 3) });
  const { box, night, one } = room;
  const { id: player_id } = await box.admin.post('/players', { name: 'Gil' });
  await night.do('buy-in', { player_id });
  await night.do('table-links/trust');
  await one.report({ kind: 'bust', seat: 1 });
  await one.report({ kind: 'bust', seat: 1 });
  const { players_left, table_reports } = await night.view();
  expect([players_left, table_reports.cards[0].notes]).toEqual([6, [expect.stringContaining('may be the same one')]]);
  await box.client().sendOrThrow('DELETE', `${one.path}/reports/${table_reports.cards[0].report_id}`);
  await one.report({ kind: 'bust', seat: 1, seated: [{ seat: 1, player_id }] });
  expect((await night.view()).players_left).toBe(5);
});

test('a program can play as fast as its busts are accepted', async () => {
  await using room = await aLinkedRoom(REBUYS);
  const { night, one, ids } = room;
  for (let count = 0; count <= REPORTS_A_LINK.at_once; count++) {
    const { id } = await one.report({ kind: 'bust', seat: 1 });
    await night.do('report/accept', { report_id: id, players: [{ player_id: ids.Ann, rebuy: true }] });
  }
  expect((await night.rowOf(ids.Ann)).rebuys).toBe(REPORTS_A_LINK.at_once + 1);
});

test('a player says "I\'m out" and names a hitman, and it waits even at a trusted table', async () => {
  await using room = await aLinkedRoom();
  const { box, night, ids } = room;
  const [phone, path] = [box.client(), phoneOf(room, ids.Bob)];
  await night.do('table-links/trust');
  expect(await phone.get(path)).toMatchObject({
    can_report: true,
    tablemates: [{ player_id: ids.Ann }, { player_id: ids.Cy }],
  });
  expect((await phone.send('POST', path, { hitman_ids: ['nobody'] })).status).toBe(409);
  const report = await phone.post(path, { hitman_ids: [ids.Cy] });
  expect((await night.rowOf(ids.Bob)).status).toBe('active');
  await room.accept(report);
  expect(await phone.get(path)).toMatchObject({ can_report: false, reports: [{ status: 'accepted' }] });
});

test("the TD can switch players' own reports off, which leaves the tables theirs", async () => {
  await using room = await aLinkedRoom();
  const { box, night, one, ids } = room;
  const [phone, path] = [box.client(), phoneOf(room, ids.Bob)];
  const off = await night.do('configure', { takes_own_reports: false });
  expect((await phone.get(path)).can_report).toBe(false);
  expect(verdictOf(await phone.send('POST', path))).toEqual([409, 'own_reports_off']);
  await one.report({ kind: 'bust', seat: 1 });
  await night.undo(off);
  await phone.post(path);
});

test("players' own reports stay off in Same as last time, and in a template that is saved", async () => {
  await using room = await aLinkedRoom();
  const { box, night } = room;
  await night.do('configure', { takes_own_reports: false });
  expect((await box.admin.get('/last-night')).night.config.takes_own_reports).toBe(false);
  const { id: template_id } = await night.do('save-as-template', { name: 'Quiet night' });
  const { id } = await box.admin.post('/tournaments', { name: 'Next week', template_id });
  expect((await box.admin.get(`/tournaments/${id}`)).takes_own_reports).toBe(false);
});

test("the guest port takes a report by a personal link alone, under a merged player's other id too", async () => {
  await using room = await aLinkedRoom();
  const { box, night, one, ids, public_key } = room;
  const guest = await box.restartWithGuestPort();
  const { id: into_id } = await box.admin.post('/players', { name: 'Robert' });
  await box.admin.post(`/players/${ids.Bob}/merge`, { into_id });
  const path = `/me/${(await box.admin.post(`/players/${into_id}/link`)).key}/reports/${public_key}`;
  for (const closed of [phoneOf(room, ids.Bob), `${one.path}/reports`])
    expect(verdictOf(await guest.send('POST', closed, {}))).toEqual([404, 'route_not_found']);
  const { id } = await guest.post(path, { hitman_ids: [ids.Ann] });
  expect((await guest.get(path)).reports).toMatchObject([{ id, players: [{ hitmen: ['Ann Z.'] }] }]);
  await guest.sendOrThrow('DELETE', `${path}/${id}`);
  expect((await night.view()).table_reports.cards).toEqual([]);
});

test("reports in a player's name are limited in rate and in all, and can't use up that player's personal link", async () => {
  await using room = await aLinkedRoom();
  const { box, night, ids, public_key } = room;
  const [phone, path] = [box.client(), phoneOf(room, ids.Bob)];
  await night.do('clock/pause');
  const sendAndDismiss = async () => night.do('report/dismiss', { report_id: (await phone.post(path)).id });
  for (let count = 0; count < MAX_OWN_REPORTS; count++) {
    if (count === OWN_REPORTS_A_PLAYER.at_once) expect((await phone.send('POST', path)).status).toBe(429);
    if (count >= OWN_REPORTS_A_PLAYER.at_once) box.time.stall(MINUTE);
    await sendAndDismiss();
  }
  expect(verdictOf(await phone.send('POST', path))).toEqual([409, 'report_limit']);
  await phone.post(`/me/${(await box.admin.post(`/players/${ids.Bob}/link`)).key}/reports/${public_key}`);
});

test("one address can't get round a player's rate by speaking for others", async () => {
  await using room = await aLinkedRoom();
  const { box, night, ids } = room;
  const { id: late_id } = await box.admin.post('/players', { name: 'Gus' });
  await night.do('buy-in', { player_id: late_id });
  const [phone, player_ids] = [box.client(), Object.values(ids)];
  const send = (player_id) => phone.send('POST', phoneOf(room, player_id), { hitman_ids: ['nobody'] });
  for (let count = 0; count < OWN_REPORTS_AN_ADDRESS.at_once; count++)
    expect((await send(player_ids[count % player_ids.length])).status).toBe(409);
  expect(verdictOf(await send(late_id))).toEqual([429, 'too_often']);
});

test('a replica shows a table by the same key and takes no report, until it is the main box', async () => {
  await using room = await aLinkedRoom();
  await using replica = aNewServer();
  await room.one.report({ kind: 'floor' });
  replicate(room.box, replica);
  const table = aTable(replica.client(), room.one.key);
  expect((await table.view()).reports).toMatchObject([{ kind: 'floor', status: 'waiting' }]);
  expect((await table.send({ kind: 'bust', seat: 1 })).body.code).toBe('not_main_box');
  replica.store.box.beginTerm(replica.store.journal.lastPosition(), true);
  await replica.restart();
  await table.report({ kind: 'bust', seat: 1 });
});
