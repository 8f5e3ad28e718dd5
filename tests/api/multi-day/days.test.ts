import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { aBreak, aFee, payoutsOf, round, tablesOf } from '../../kit/config.ts';
import { aDay, anEvent, playersNamed } from '../../kit/multi-day.ts';
import { bagBoth, expectSound, FEE, twoFlights } from './kit.ts';

const LEVELS = [round(60, 100), round(60, 200), aBreak(60), round(60, 300), round(60, 400)];
const seatsOf = ({ players }) => new Map(players.map(({ player_id, table_id, seat }) => [player_id, [table_id, seat]]));

test('an event is made once, with a start for each day, and is listed and found', async () => {
  await using box = await aServer();
  const { admin } = box;
  const [friday, sunday] = ['2099-03-13', '2099-03-15'].map((day) => ({ starts_at_local: { day, time: '19:00' } }));
  const body = {
    name: 'Main',
    template_id: 'standard',
    flights: ['1A', '1B', { name: '1C', ...friday }],
    final: sunday,
  };
  const create = () => admin.sendOrThrow('POST', '/multi-day-events', body, { 'idempotency-key': 'once' });
  const { id, flight_ids, final_id } = await create();
  expect(await create()).toMatchObject({ id, flight_ids, final_id });

  expect((await admin.get('/multi-day-events')).items).toMatchObject([{ id, name: 'Main', flight_ids, final_id }]);
  const { days } = await admin.get(`/multi-day-events/${id}`);
  expect(days.map(({ name, timing }) => `${name}: ${timing}`)).toEqual([
    'Main 1A: now',
    'Main 1B: now',
    'Main 1C: scheduled',
    'Main: scheduled',
  ]);
  expect((await admin.get(`/tournaments/${flight_ids[1]}/clashes`)).items).toEqual([]);
  expect((await admin.get('/tournaments')).items.map(({ event }) => event.id)).toEqual([id, id, id, id]);
  expect((await admin.send('GET', '/multi-day-events/none')).status).toBe(404);
  expectSound(box);
});

test.each([
  [{ flights: [] }],
  [{ flights: ['1A', '1a'] }],
  [{ config: { flights: { ends_after_round: 400 } } }],
  [{ config: { payouts: { ticket_value: 100 } } }],
  [{ config: { shootout: {} } }],
  [{ flights: ['1A', { name: '1B', starts_at_ms: 4e12, starts_at_local: { day: '2099-03-13', time: '19:00' } }] }],
])('%j makes no event and no day of one', async (fault) => {
  await using box = await aServer();
  const body = { name: 'Main', template_id: 'standard', flights: ['1A'], ...fault };
  expect((await box.admin.send('POST', '/multi-day-events', body)).status).toBe(400);
  expect(box.sql('SELECT id FROM listings')).toEqual([]);
});

test('only an event has flights, and a day stays one', async () => {
  await using box = await aServer();
  const { admin } = box;
  const body = { name: 'Friday', template_id: 'standard', config: { flights: {} } };
  expect((await admin.send('POST', '/tournaments', body)).status).toBe(400);
  const plain = aDay(admin, (await admin.tournamentWith([])).id);
  expect(await plain.refusalOf('configure', { flights: {} })).toMatchObject({ code: 'format_fixed' });
  const { a } = await anEvent(admin);
  expect(await a.refusalOf('configure', { flights: null })).toMatchObject({ code: 'format_fixed' });
});

test("a shared setting reaches every day, and so does its undo, but a day's own does not", async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  const { a, b, final } = event;
  await bagBoth(event);
  const configs = async () => Promise.all([a, b, final].map(async (day) => (await day.view()).config));
  const change = await b.do('configure', { guarantee: 5000, max_entries: 9 });
  expect(await configs()).toMatchObject([null, 9, null].map((max_entries) => ({ guarantee: 5000, max_entries })));
  expect((await a.view()).money.overlay).toBe(4200);
  await b.undo(change);
  expect((await configs()).map(({ guarantee }) => guarantee)).toEqual([0, 0, 0]);

  await final.do('configure', { name: 'Spring Open', flights: { cashes: { players: 2, amount: 10 } } });
  expect(await a.view()).toMatchObject({ name: 'Spring Open 1A', event: { name: 'Spring Open', flight_cashes: 40 } });
  expectSound(box);
});

test("once someone has cashed on the final day, a flight changes the payouts only by an admin's rework", async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { late_registration: null, payouts: payoutsOf([5000, 3000, 2000]) });
  const { a, final, Bob, Ed } = event;
  await bagBoth(event);
  await final.do('clock/start');
  await final.bust(Bob, Ed);
  expect(await a.refusalOf('configure', { guarantee: 1000 })).toMatchObject({ code: 'payouts_locked' });
  expect((await a.view()).config.guarantee).toBe(0);
  expect((await a.do('rework/preview', { guarantee: 1000 })).winnings).toMatchObject([
    { player_id: Bob, before: { prize: 160 }, after: { prize: 200 } },
  ]);
  await a.do('rework', { guarantee: 1000 });
  expect((await final.rowOf(Bob)).prize).toBe(200);
  const { refunds } = await final.do('cancel/preview');
  expect(refunds.map(({ amount }) => amount)).toEqual(Array(8).fill(110));
});

test('a new structure reaches every day, and each clock stays at its own blinds', async () => {
  await using box = await aServer();
  const { a, b, final } = await twoFlights(box, { levels: LEVELS });
  await b.do('clock/jump', { level: 3 });
  box.time.pass(10_000);
  await a.do('structure', { levels: LEVELS.toSpliced(1, 0, round(60, 150)) });
  expect((await b.view()).clock).toMatchObject({ current_level: 4, state: 'running', remaining_ms: 50_000 });
  expect((await final.view()).clock).toMatchObject({ current_level: 0, level_count: 6 });
});

test("a flight's clock stops at its last level, and the final day's runs through it", async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { levels: LEVELS, flights: { ends_after_round: 2 } });
  const { a, b, final, Ann, Bob, Cy, Di, Ed, Flo, Gus } = event;
  box.time.pass(70_000);
  expect((await a.view()).event.flight_end).toMatchObject({ at_elapsed_ms: 120_000, is_due: false });
  const bag_b = await b.bag(...[Ann, Ed, Flo, Gus].map((id) => [id, 1000]));
  box.time.pass(100_000);
  expect(await a.view()).toMatchObject({
    clock: { state: 'stopped', current_level: 1, remaining_ms: 0, total_elapsed_ms: 120_000 },
    event: { flight_end: { is_due: true } },
  });
  await a.bag(...[Ann, Bob, Cy, Di].map((id) => [id, 1000]));
  expect((await final.view()).clock).toMatchObject({ current_level: 1, remaining_ms: 50_000, state: 'stopped' });

  await b.undo(bag_b);
  expect((await final.view()).clock).toMatchObject({ current_level: 3, remaining_ms: 60_000 });
  await b.bag(...[Ann, Ed, Flo, Gus].map((id) => [id, 1000]));
  expect((await final.rowOf(Bob)).is_count_current).toBe(true);
  await final.do('clock/start');
  box.time.pass(55_000);
  expect((await final.view()).clock).toMatchObject({ current_level: 2, state: 'running' });
});

test('a flight that ends at a share of its entries plays hand for hand down to it, and then pauses', async () => {
  await using box = await aServer();
  const config = { late_registration: null, tables: tablesOf(9), flights: { ends_at_basis_points: 3000 } };
  const { a, b, Ann, Cy, Di, Ed, Flo, Gus } = await twoFlights(box, config);
  await a.bust(Di);
  expect((await a.view()).event.flight_end).toMatchObject({ at_players: 2, players_to_go: 1, is_due: false });
  await a.do('hand-for-hand/start');
  await a.bust(Cy);
  await a.do('hand-for-hand/table', { table_id: (await a.view()).tables[0].id });
  expect(await a.view()).toMatchObject({
    clock: { state: 'paused', hand_for_hand: false },
    event: { flight_end: { is_due: true } },
  });

  await b.bust(Gus);
  expect((await b.bust(Flo)).text).toContain('time to bag');
  await b.bust(Ed, Ann);
  expect(await b.view()).toMatchObject({ status: 'running', players_left: 1 });
});

test('with first stack, a player who has bagged is kept out, and one who was in both carries the first', async () => {
  await using box = await aServer();
  const { a, b, final, Ann, Bob, Cy, Di, Ed, Flo, Gus } = await twoFlights(box, { flights: { stack: 'first' } });
  await a.bust(Di);
  await a.bag([Ann, 500], [Bob, 2000], [Cy, 1500]);
  expect(await b.refusalOf('buy-in', { player_id: Bob })).toMatchObject({ code: 'has_bagged' });
  await b.do('buy-in', { player_id: Di });
  box.time.pass(1000);
  await b.bag(...[Ann, Di, Ed, Flo, Gus].map((id) => [id, 1000]));
  expect((await final.rowOf(Ann)).chips).toBe(500);
});

test("an event's limit on entries counts every day's", async () => {
  await using box = await aServer();
  const { a, b, Ann, Bob } = await twoFlights(box, { re_entry: FEE, flights: { most_entries_each: 2 } });
  await a.bust(Ann);
  expect(await a.refusalOf('re-entry', { player_id: Ann })).toMatchObject({ code: 'limit_reached' });
  await b.do('buy-in', { player_id: Bob });
});

test('two records that are merged carry one stack, and two again once they are parted', async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  const { final, Bob, Ed } = event;
  await bagBoth(event);
  await box.admin.post(`/players/${Ed}/merge`, { into_id: Bob });
  expect(await final.view()).toMatchObject({ field_size: 2, chips_in_play: 5000, event: { field_size: 6 } });
  await box.admin.post(`/players/${Ed}/unmerge`);
  expect(await final.view()).toMatchObject({ field_size: 3, chips_in_play: 6500, event: { field_size: 7 } });

  await box.admin.post(`/players/${Ed}/merge`, { into_id: Bob });
  await final.do('clock/start');
  expect((await box.admin.send('POST', `/players/${Ed}/unmerge`)).body.code).toBe('final_day_started');
  expect((await box.admin.get('/players?q=Ed')).items).toEqual([]);
  expectSound(box);
});

test('the final day is drawn onto enough tables, and a corrected bag moves nobody', async () => {
  await using box = await aServer();
  const { admin } = box;
  const ids = Object.values(await playersNamed(admin, ...'ABCDEFGHIJ'));
  const { a, b, final } = await anEvent(admin, { buy_in: FEE, tables: tablesOf(4, 4) });
  const [first, second] = [ids.slice(0, 5), ids.slice(5)];
  const publicSeats = async () => (await admin.get(`/public/${(await final.view()).public_key}/players`)).items;
  await a.startWith(...first);
  await b.startWith(...second);
  await a.bag(...first.map((id) => [id, 1000]));
  expect((await publicSeats()).map(({ seat }) => seat)).toEqual(Array(5).fill(null));
  const bag = await b.bag(...second.map((id) => [id, 1000]));
  const drawn = await final.view();
  expect(drawn).toMatchObject({ tables: [{ seats: 4 }, { seats: 4 }, { seats: 4 }], balance: null });
  expect(await publicSeats()).toEqual(
    Array(10).fill(expect.objectContaining({ seat: expect.any(Number), chips: 1000 })),
  );

  await a.do('count-chips', { counts: [{ player_id: first[0], chips: 1100 }] });
  await b.undo(bag);
  expect(await final.refusalOf('clock/start')).toMatchObject({ code: 'flights_in_play' });
  await b.bust(second[4]);
  await b.bag(...second.slice(0, 4).map((id) => [id, 1250]));
  const corrected = await final.view();
  expect(corrected.chips_in_play).toBe(10_100);
  expect(seatsOf(corrected)).toEqual(new Map([...seatsOf(drawn)].filter(([id]) => id !== second[4])));
  expectSound(box);
});

test("once the final day has started, a flight's bags are refused any change, until that start is undone", async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  const { a, final, Ann } = event;
  const { bag_a, busts } = await bagBoth(event);
  const start = await final.do('clock/start');
  const counts = [{ player_id: Ann, chips: 2600 }];
  for (const [command, body] of [
    ['count-chips', { counts }],
    ['undo', { action_id: bag_a.action_id }],
    ['undo', { action_id: busts[1].action_id }],
  ])
    expect((await a.refusalOf(command, body)).detail).toContain('Correct the count on the final day');
  expect((await box.admin.send('POST', `${event.path}/flights`, { name: '1C' })).status).toBe(409);

  await final.undo(start);
  await a.do('count-chips', { counts });
  expect((await final.rowOf(Ann)).chips).toBe(2600);
});

test('a flight that is added later holds the final day back until it is bagged or cancelled', async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { guarantee: 2000 });
  await bagBoth(event);
  expect((await box.admin.send('POST', `${event.path}/flights`, { name: '1b' })).body.code).toBe('name_taken');
  const c = aDay(box.admin, (await box.admin.post(`${event.path}/flights`, { name: '1C' })).id);
  await c.do('buy-in', { player_id: event.Cy });
  expect(await c.view()).toMatchObject({ name: 'Main Event 1C', money: { collected: 990, overlay: 1100 } });
  expect((await event.final.refusalOf('clock/start')).detail).toContain('1C');
  await c.do('cancel');
  await event.final.do('clock/start');
  expectSound(box);
});

test('the final day takes late entries once the flights have ended, while its level allows', async () => {
  await using box = await aServer();
  const event = await twoFlights(box, { re_entry: FEE, add_on: aFee(100, { limit: 1 }) });
  const { a, final, Ann, Bob, Cy, Di } = event;
  expect(await final.refusalOf('buy-in', { player_id: Cy })).toMatchObject({ code: 'flights_in_play' });
  await a.do('add-on', { player_id: Bob });
  const { bag_a } = await bagBoth(event);
  await final.do('buy-in', { player_id: Cy });
  expect(await final.refusalOf('buy-in', { player_id: Ann })).toMatchObject({ code: 'already_entered' });
  expect(await final.refusalOf('add-on', { player_id: Bob })).toMatchObject({ code: 'limit_reached' });
  expect(await a.view()).toMatchObject({ money: { collected: 1090 }, event: { field_size: 7, entries: 9 } });

  const add_on = await final.do('add-on', { player_id: Ann });
  await final.undo(add_on);
  await final.do('clock/start');
  await final.bust(Bob);
  await final.undo(await final.undo(await final.do('re-entry', { player_id: Bob })));
  expect(await final.view()).toMatchObject({ players_left: 4, chips_in_play: 8500 });
  await final.do('configure', { flights: { late_entries: false } });
  expect(await final.refusalOf('buy-in', { player_id: Di })).toMatchObject({ code: 'registration_closed' });
  expect(await a.refusalOf('undo', { action_id: bag_a.action_id })).toMatchObject({ status: 409 });
  expectSound(box);
});

test('an event of one flight goes on to its final day, where a lone bag wins at the start', async () => {
  await using box = await aServer();
  const { Ann, Bob } = await playersNamed(box.admin, 'Ann', 'Bob');
  const { a, final } = await anEvent(box.admin, { buy_in: FEE }, ['Day 1']);
  await a.startWith(Ann, Bob);
  await a.bust(Bob);
  await a.bag([Ann, 2000]);
  const start = await final.do('clock/start');
  expect(await final.rowOf(Ann)).toMatchObject({ place: 1, prize: 200 });
  await final.undo(start);
  expect((await final.view()).status).toBe('registering');
  expectSound(box);
});
