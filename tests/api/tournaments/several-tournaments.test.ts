import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { round, tablesOf } from '../../kit/config.ts';
import { DAY, MINUTE, SECOND } from '../../kit/fake-time.ts';
import { listen } from '../../kit/socket.ts';

const named = (...names) => names.map((name) => ({ name, seats: 9 }));

/** Sets up two tournaments. Ann is in both, and both have a Table 2 open. */
async function twoAtOnce({ admin }) {
  const main = await admin.tournamentWith(
    ['Ann', 'Bob', 'Cy'],
    { tables: tablesOf(9, 9), levels: [round(600)] },
    'Main Event',
  );
  const side = await admin.tournamentWith(
    ['Di', 'Ed'],
    { tables: named('Bar', 'table 2'), levels: [round(300)] },
    'Side Turbo',
  );
  await admin.post(`${side.path}/buy-in`, { player_id: main.player_ids[0] });
  for (const { path } of [main, side]) await admin.post(`${path}/clock/start`);
  return { main, side, ann: main.player_ids[0] };
}

const bust = ({ admin }, { path }, ...ids) =>
  admin.post(`${path}/bust`, { players: ids.map((player_id) => ({ player_id })) });
const items = async ({ admin }, path) => (await admin.get(path)).items;

test('each tournament is warned of the tables and players that it shares with another, until it no longer does', async () => {
  await using box = await aServer();
  const { main, side, ann } = await twoAtOnce(box);
  const [ours, theirs] = [(await box.admin.get(main.path)).tables[1].id, (await box.admin.get(side.path)).tables[1].id];
  expect(await items(box, `${main.path}/clashes`)).toEqual([
    { tournament_id: side.id, tournament_name: 'Side Turbo', table_ids: [ours], player_ids: [ann] },
  ]);
  await bust(box, main, ann);
  expect(await items(box, `${side.path}/clashes`)).toMatchObject([{ table_ids: [theirs], player_ids: [] }]);
  await box.admin.post(`${main.path}/break-table`, { table_id: ours });
  expect(await items(box, `${side.path}/clashes`)).toEqual([]);
});

test('a tournament that is over holds no tables and no players', async () => {
  await using box = await aServer();
  const { main, side } = await twoAtOnce(box);
  const playingIn = async () => (await items(box, '/players?q=ann'))[0].playing_in.map(({ name }) => name);
  await box.restart();
  expect(await playingIn()).toEqual(['Main Event', 'Side Turbo']);
  expect(await items(box, '/tables-in-use')).toEqual([
    { tournament_id: main.id, tournament_name: 'Main Event', table_names: ['Table 1', 'Table 2'], reserve_names: [] },
    { tournament_id: side.id, tournament_name: 'Side Turbo', table_names: ['Bar', 'table 2'], reserve_names: [] },
  ]);
  await bust(box, side, ...side.player_ids);
  expect(await playingIn()).toEqual(['Main Event']);
  expect(await items(box, '/tables-in-use')).toMatchObject([{ tournament_id: main.id }]);
  for (const { path } of [main, side]) expect(await items(box, `${path}/clashes`)).toEqual([]);
});

test('a tournament planned for a later day holds no tables and no players until that day', async () => {
  await using box = await aServer();
  const later = await box.admin.tournamentWith(['Ann'], {}, 'Next Week');
  const planStart = (in_ms) => box.admin.post(`${later.path}/plan-start`, { at_ms: box.time.now().at_ms + in_ms });
  const playingIn = async () => (await items(box, '/players?q=ann'))[0].playing_in.map(({ name }) => name);
  await planStart(7 * DAY);
  expect([await playingIn(), await items(box, '/tables-in-use')]).toEqual([[], []]);
  const tonight = await box.admin.tournamentWith([...'BCDEFGHIJ'], {}, 'Tonight');
  await box.admin.post(`${tonight.path}/buy-in`, { player_id: later.player_ids[0] });
  expect(await items(box, '/tables-in-use')).toMatchObject([{ table_names: ['Table 1', 'Table 2'] }]);
  for (const { path } of [later, tonight]) expect(await items(box, `${path}/clashes`)).toEqual([]);

  await planStart(90 * MINUTE);
  expect(await playingIn()).toEqual(['Next Week', 'Tonight']);
  expect(await items(box, `${tonight.path}/clashes`)).toMatchObject([{ player_ids: later.player_ids }]);
});

test('a player who is out is no longer playing in that tournament', async () => {
  await using box = await aServer();
  const { main, side, ann } = await twoAtOnce(box);
  await bust(box, main, ann);
  expect((await items(box, '/players?q=ann'))[0].playing_in).toEqual([{ id: side.id, name: 'Side Turbo' }]);
});

test("a player's record says where they stand in each tournament that is on, under any of their ids", async () => {
  await using box = await aServer();
  const { admin } = box;
  const { main, ann } = await twoAtOnce(box);
  const onNow = async (id) => (await admin.get(`/players/${id}`)).on_now.map((one) => `${one.name}: ${one.standing}`);
  await bust(box, main, ann);
  await admin.tournamentWith([], {}, 'Open');
  await admin.tournamentWith(['Fay', 'Gus'], { max_entries: 2 }, 'Full');
  const shut = await admin.tournamentWith(['Hal', 'Ivy'], { late_registration: null }, 'Shut');
  await admin.post(`${shut.path}/clock/start`);
  const { id: kept } = await admin.post('/players', { name: 'Annie' });
  await admin.post(`/players/${ann}/merge`, { into_id: kept });
  for (const id of [ann, kept])
    expect(await onNow(id)).toEqual(['Main Event: out', 'Side Turbo: in', 'Open: may_buy_in']);

  const { id: erased } = await admin.post('/players', { name: 'Zed' });
  await admin.post(`/players/${erased}/erase`);
  expect(await onNow(erased)).toEqual([]);
});

test("a line of the feed lists the players whom it names, and so does its undo's", async () => {
  await using box = await aServer();
  const { path, player_ids } = await box.admin.tournamentWith(['Ann', 'Bob', 'Cy']);
  const [ann, bob] = player_ids;
  await box.admin.post(`${path}/clock/start`);
  const { action_id } = await box.admin.post(`${path}/bust`, { players: [{ player_id: bob, hitman_ids: [ann] }] });
  await box.admin.post(`${path}/undo`, { action_id });
  const lines = (await items(box, `${path}/activity`)).slice(0, 3);
  expect(lines.map((line) => line.player_ids)).toEqual([[bob], [bob, ann], []]);
});

test('opening a table with one tap passes over those that another tournament is using', async () => {
  await using box = await aServer();
  await box.admin.tournamentWith([], { tables: tablesOf(9, 9) });
  const reserve = named('Table 1', 'Window').map((table) => ({ ...table, reserve: true }));
  const { path } = await box.admin.tournamentWith([], { tables: [...named('Bar'), ...reserve] });
  for (let tap = 0; tap < 2; tap++) await box.admin.post(`${path}/open-table`, {});
  expect((await box.admin.get(path)).tables.map(({ name }) => name)).toEqual(['Bar', 'Window', 'Table 3']);
});

test("a second tournament leaves the first one's reserve table alone, however it comes by a table", async () => {
  await using box = await aServer();
  const first = await box.admin.tournamentWith([], {
    tables: [...named('Table 1'), { ...named('Table 2')[0], reserve: true }],
  });
  const second = await box.admin.tournamentWith([...'ABCDEFGHIJ']);
  for (const command of ['open-table', 'add-table']) await box.admin.post(`${second.path}/${command}`, {});
  await box.admin.post(`${first.path}/open-table`, {});
  expect((await items(box, '/tables-in-use')).map(({ table_names }) => table_names)).toEqual([
    ['Table 1', 'Table 2'],
    ['Table 3', 'Table 4', 'Table 5', 'Table 6'],
  ]);
});

test('a table that two tournaments hold in reserve goes to the one that needs it first', async () => {
  await using box = await aServer();
  const holding = (name) =>
    box.admin.tournamentWith([], { tables: [...named(name), { ...named('Window')[0], reserve: true }] });
  const both = [await holding('Bar'), await holding('Door')];
  for (const { path } of both.toReversed()) await box.admin.post(`${path}/open-table`, {});
  expect(await items(box, '/tables-in-use')).toMatchObject([
    { table_names: ['Bar', 'Table 1'], reserve_names: ['Window'] },
    { table_names: ['Door', 'Window'], reserve_names: [] },
  ]);
});

test("nothing done in one tournament touches another's clock, money, players or tables, or reaches its devices", async () => {
  await using box = await aServer();
  const { main, side, ann } = await twoAtOnce(box);
  const [{ clock, ...before }, phone] = [await box.admin.get(side.path), await listen(box.admin, `${side.path}/live`)];
  await box.admin.post(`${main.path}/hand-for-hand/start`);
  await box.admin.post(`${main.path}/redraw`, { fewest_tables: true });
  await box.admin.post(`${main.path}/buy-in`, { player_id: side.player_ids[0] });
  const { action_id } = await bust(box, main, ann);
  box.time.pass(5 * SECOND);

  expect(await box.admin.get(side.path)).toMatchObject({
    ...before,
    clock: { state: 'running', hand_for_hand: false, remaining_ms: clock.remaining_ms - 5 * SECOND },
  });
  expect(await phone.received('update')).toEqual([]);
  expect((await box.admin.send('POST', `${side.path}/undo`, { action_id })).body.code).toBe('action_not_found');
  const stray = await box.admin.send('POST', `${main.path}/break-table`, { table_id: before.tables[0].id });
  expect(stray.body.code).toBe('table_not_found');
});

test("the lobby shows each tournament's status, clock, players and pool", async () => {
  await using box = await aServer();
  const { main, ann } = await twoAtOnce(box);
  await bust(box, main, ann);
  box.time.stall(MINUTE);
  expect(await items(box, '/tournaments')).toMatchObject([
    { name: 'Side Turbo', status: 'running', players_left: 3, prize_pool: 15_000, clock: { remaining_ms: 4 * MINUTE } },
    { name: 'Main Event', status: 'running', players_left: 2, field_size: 3, clock: { remaining_ms: 9 * MINUTE } },
  ]);
});

test("tournaments are found by the start of any word of their name or their winner's, unfinished ones first", async () => {
  await using box = await aServer();
  const { main, side } = await twoAtOnce(box);
  await bust(box, side, ...side.player_ids);
  const found = async (q) => (await items(box, `/tournaments?q=${encodeURIComponent(q)}`)).map(({ name }) => name);
  expect(await found('')).toEqual(['Main Event', 'Side Turbo']);
  for (const q of ['TUR', 'turbo si', 'ann', 'side an']) expect([q, await found(q)]).toEqual([q, ['Side Turbo']]);
  for (const q of ['urbo', 'main ann', 'bob']) expect([q, await found(q)]).toEqual([q, []]);
  await box.admin.post(`${main.path}/configure`, { name: 'Été Classic' });
  expect([await found('ete'), await found('main')]).toEqual([['Été Classic'], []]);
  expect(await items(box, '/tournaments?limit=1&offset=1')).toMatchObject([{ name: 'Side Turbo', winner: 'Ann' }]);
});
