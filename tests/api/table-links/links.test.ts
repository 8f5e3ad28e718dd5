import { expect, test } from 'bun:test';
import { SHOWN_AFTER_END_MS } from '../../../src/rules/tournament/table-links/link-ends.ts';
import { tapBasisOf } from '../../../src/rules/views/stale-writes/tap-bases.ts';
import { aServer } from '../../kit/box.ts';
import { tablesOf } from '../../kit/config.ts';
import { listenToEvents } from '../../kit/event-stream.ts';
import { SECOND } from '../../kit/fake-time.ts';
import { aDay, anEvent, playersNamed } from '../../kit/multi-day.ts';
import { listen } from '../../kit/socket.ts';
import { aLinkedRoom, aTable, linkTables, verdictOf } from './linked-room.ts';

const FLOOR = { kind: 'floor' };
const ENDED = [404, 'table_link_ended'];
const LINK_ENDED = 4404;

const namesAt = ({ seats }) => seats.flatMap(({ player }) => player?.name.split(' ')[0] ?? []);

test('a new link ends the old one for good, with its trust and its open pages, and no other', async () => {
  await using room = await aLinkedRoom();
  const { box, night, one, two } = room;
  await night.do('table-links/trust');
  const pages = [await listen(box.client(), `${one.path}/live`), await listen(box.client(), `${two.path}/live`)];
  const { key, action_id } = await night.do('table-links', { table_id: one.table_id });

  expect(await pages[0].closed).toBe(LINK_ENDED);
  expect(await pages[1].received('update')).toHaveLength(1);
  expect((await one.send(FLOOR)).body.detail).toBe(
    "This link has ended. Ask the Tournament Director for the table's new card.",
  );
  for (const path of [one.path, `${one.path}/live`])
    expect(verdictOf(await box.client().send('GET', path))).toEqual(ENDED);
  expect(await aTable(box.client(), key).view()).toMatchObject({ table: 'Table 1', is_trusted: false });
  expect((await two.view()).is_trusted).toBe(true);
  expect((await night.refusalOf('undo', { action_id })).code).toBe('cannot_undo');
});

test('a repeated request for a link gives the same key, and two devices that replace one together do it once', async () => {
  await using room = await aLinkedRoom();
  const { box, night, one } = room;
  const ask = (more, headers) =>
    box.admin.send('POST', `${night.path}/table-links`, { table_id: one.table_id, ...more }, headers);
  const once = { 'idempotency-key': 'once' };
  expect((await ask({}, once)).body).toEqual((await ask({}, once)).body);
  const [{ link_id }] = (await night.view()).table_links;
  const replies = await Promise.all([1, 2].map(() => ask({ seen: { link_id } })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('a device that has not seen a link replaced neither trusts nor ends the new one', async () => {
  await using room = await aLinkedRoom();
  const { night, one } = room;
  const { table_id } = one;
  const stale_view = await night.view();
  await night.do('table-links', { table_id });
  for (const [name, input] of [
    ['table-links/trust', {}],
    ['table-links/end', { table_id }],
  ]) {
    const seen = tapBasisOf(name)(stale_view, input).values;
    expect((await night.refusalOf(name, { ...input, seen })).code).toBe('stale_write');
  }
});

test('making links keeps those that exist, so a table that is opened later needs one new card', async () => {
  await using room = await aLinkedRoom();
  const { box, night, one, two } = room;
  expect((await night.refusalOf('table-links/make')).detail).toBe('Those tables have links already.');
  await night.do('add-table', { seats: 6 });
  const keys = (await linkTables(box, night)).map(({ key }) => key);
  expect(keys).toEqual([one.key, two.key, expect.stringMatching(/^[\w-]{66}$/)]);
  await box.restart();
  expect((await box.admin.get(`${night.path}/table-links`)).items.map(({ key }) => key)).toEqual(keys);
});

test('ending and trusting can be undone and put back, but not over a later change', async () => {
  await using room = await aLinkedRoom();
  const { night, one, two } = room;
  const trust = async () => (await night.view()).table_links.map(({ is_trusted }) => is_trusted);
  await night.do('table-links/trust', { table_ids: [one.table_id] });
  const all = await night.do('table-links/trust');
  const undone = await night.undo(all);
  expect(await trust()).toEqual([true, false]);
  await night.undo(undone);
  expect(await trust()).toEqual([true, true]);

  const ended = await night.do('table-links/end', { table_id: two.table_id });
  expect(verdictOf(await two.send(FLOOR))).toEqual(ENDED);
  expect((await night.refusalOf('table-links/trust', { table_ids: [two.table_id] })).code).toBe('no_table_link');
  await night.undo(ended);
  expect((await two.view()).is_trusted).toBe(true);

  const ended_again = await night.do('table-links/end', { table_id: two.table_id });
  await night.do('table-links/make');
  expect((await night.refusalOf('undo', { action_id: ended_again.action_id })).code).toBe('changed_since');
  expect(verdictOf(await two.send(FLOOR))).toEqual(ENDED);
});

test('no undo brings a link back once its table has had a newer one', async () => {
  await using room = await aLinkedRoom();
  const { night, one } = room;
  const { table_id } = one;
  const { action_id } = await night.do('table-links/end', { table_id });
  await night.do('table-links', { table_id });
  await night.do('table-links/end', { table_id });
  expect((await night.refusalOf('undo', { action_id })).code).toBe('changed_since');
  expect(verdictOf(await one.send(FLOOR))).toEqual(ENDED);
});

test("a broken table's link shows nothing after ten minutes, through a restart too, until the break is undone", async () => {
  await using room = await aLinkedRoom();
  const { box, night, one, two } = room;
  await night.do('clock/pause');
  const broken = await night.do('break-table', { table_id: two.table_id });
  const page = await listen(box.client(), `${two.path}/live`);
  box.time.stall(SHOWN_AFTER_END_MS - 5 * SECOND);
  expect((await two.view()).ended).toBe('table_closed');
  box.time.pass(6 * SECOND);
  expect(await page.closed).toBe(LINK_ENDED);
  await box.restart();
  for (const path of [two.path, `${two.path}/live`])
    expect(verdictOf(await box.client().send('GET', path))).toEqual(ENDED);
  expect((await one.view()).ended).toBeNull();
  await night.undo(broken);
  expect(namesAt(await two.view())).toEqual(['Di', 'Ed', 'Flo']);
});

test("a finished night's links show nothing after ten minutes, whatever is corrected, until the night is reopened", async () => {
  await using room = await aLinkedRoom({ late_registration: null });
  const { box, night, one, ids } = room;
  for (const name of ['Di', 'Ed', 'Flo', 'Cy']) await night.bust(ids[name]);
  const last = await night.bust(ids.Bob);
  box.time.stall(SHOWN_AFTER_END_MS);
  await night.do('hitmen', { action_id: last.action_id, player_id: ids.Bob, hitman_ids: [ids.Ann] });
  expect((await box.client().send('GET', one.path)).body.detail).toBe(
    'The tournament is over, so this link has ended.',
  );
  await night.undo(last);
  expect(namesAt(await one.view())).toEqual(['Ann', 'Bob']);
  await night.bust(ids.Ann);
  expect((await one.view()).ended).toBe('tournament_over');
});

test("a broken table's link takes nothing and says who goes where, and works again once the table is opened", async () => {
  await using room = await aLinkedRoom();
  const { box, night, two } = room;
  const page = await listen(box.client(), `${two.path}/live`);
  await night.do('break-table', { table_id: two.table_id });
  const view = await two.view();
  expect(view).toMatchObject({ ended: 'table_closed', seats: [], can_report: [] });
  expect(view.moves.made.map(({ to }) => to.table)).toEqual(['Table 1', 'Table 1', 'Table 1']);
  expect((await two.send(FLOOR)).body.detail).toBe('This table is no longer in play, so its link has ended.');
  expect((await night.refusalOf('table-links', { table_id: two.table_id })).code).toBe('table_broken');
  expect((await night.view()).table_links).toHaveLength(1);

  await night.do('open-table', { table_id: two.table_id });
  expect((await page.received('update')).map(({ data }) => data.ended)).toEqual(['table_closed', null]);
  await two.report(FLOOR);
});

test('the last table sees how its final report ended, and undoing that brings its link back', async () => {
  await using room = await aLinkedRoom({ late_registration: null });
  const { night, one, ids } = room;
  for (const name of ['Di', 'Ed', 'Flo', 'Cy']) await night.bust(ids[name]);
  const last = await room.accept(await one.report({ kind: 'bust', seat: 2, hitman_seats: [1] }));
  expect(await one.view()).toMatchObject({
    ended: 'tournament_over',
    seats: [],
    reports: [{ kind: 'bust', status: 'accepted' }],
  });
  expect((await one.send(FLOOR)).body.detail).toBe('The tournament is over, so this link has ended.');
  await night.undo(last);
  expect(await one.view()).toMatchObject({ ended: null, reports: [{ status: 'waiting' }] });
  await night.do('cancel');
  expect(verdictOf(await one.send(FLOOR))).toEqual(ENDED);
});

test('a link lasts through a night in bags, when it can only call the floor', async () => {
  await using room = await aLinkedRoom({ buy_in: { price: 0, chips: 1000 }, late_registration: null });
  const { box, night, one, ids } = room;
  await night.bag(...Object.values(ids).map((id) => [id, 1000]));
  await box.restart();
  expect(await one.view()).toMatchObject({ ended: null, can_report: ['floor'] });
  expect((await one.send({ kind: 'bust', seat: 1 })).status).toBe(409);
  await night.do('clock/resume');
  await room.accept(await one.report({ kind: 'bust', seat: 1 }));
});

test("in a shootout a link stays with its table, and shows each round's players", async () => {
  await using box = await aServer();
  const { id } = await box.admin.tournamentWith(['Ann', 'Bob', 'Cy', 'Di'], { shootout: { seats: 2 } });
  const night = aDay(box.admin, id);
  await night.do('clock/start');
  const tables = await linkTables(box, night);
  const winners = [];
  for (const table of tables) {
    winners.push(namesAt(await table.view())[0]);
    await night.do('report/accept', { report_id: (await table.report({ kind: 'bust', seat: 2 })).id });
    // The public view shows no seat for a player who is through.
    expect(namesAt(await table.view())).toEqual([]);
  }
  await night.do('shootout/draw');
  const [final_table, other] = await Promise.all(tables.map((table) => table.view()));
  expect([namesAt(final_table).sort(), other.ended]).toEqual([winners.sort(), 'table_closed']);
});

test("a flight's link ends with its bags, and a final day's shows no seat until the public view does", async () => {
  await using box = await aServer();
  const { a, b, final } = await anEvent(box.admin, { buy_in: { price: 100, chips: 1000 }, tables: tablesOf(9) });
  const { Ann, Bob, Cy, Di } = await playersNamed(box.admin, 'Ann', 'Bob', 'Cy', 'Di');
  await a.startWith(Ann, Bob);
  await b.startWith(Cy, Di);
  const [[at_flight], [at_final]] = [await linkTables(box, a), await linkTables(box, final)];
  await a.bag([Ann, 1000], [Bob, 1000]);
  expect((await at_flight.view()).ended).toBe('tournament_over');
  expect(namesAt(await at_final.view())).toEqual([]);
  for (const player_id of [Ann, Cy])
    expect(verdictOf(await at_final.send({ kind: 'rebuy', player_id }))).toEqual([409, 'not_started']);
  await b.bag([Cy, 1000], [Di, 1000]);
  expect(namesAt(await at_final.view()).sort()).toEqual(['Ann', 'Bob', 'Cy', 'Di']);
});

test("a table's socket and its event stream get its view after each action, a corrected name and the ticks", async () => {
  await using room = await aLinkedRoom();
  const { box, night, one, ids } = room;
  const live = `${one.path}/live`;
  const [socket, stream] = [await listen(box.client(), live), await listenToEvents(box.client(), live)];
  await night.bust(ids.Cy);
  await box.admin.sendOrThrow('PATCH', `/players/${ids.Bob}`, { name: 'Rob' });
  box.time.pass(SECOND);
  const messages = await socket.received();
  expect(messages.filter(({ data }) => data.seats).map(({ type, data }) => [type, namesAt(data)])).toEqual([
    ['snapshot', ['Ann', 'Bob', 'Cy']],
    ['update', ['Ann', 'Bob']],
    ['snapshot', ['Ann', 'Rob']],
  ]);
  expect(messages.at(-1).type).toBe('clock.tick');
  expect(await stream.received(messages.length)).toEqual(messages);
});
