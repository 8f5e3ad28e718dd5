import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { payoutsOf } from '../../kit/config.ts';
import { anEvent, playersNamed } from '../../kit/multi-day.ts';
import { amountsIn, itemsBehind, takingsOf } from '../../kit/reports.ts';
import { expectSound, FEE } from './kit.ts';

/**
 * 1A has 4 entries and 1B has 8, so Bob's 2 of 4 ties with Ida's 4 of 8, and Cy's 1 of 4 with Hal's 2 of 8. Di enters
 * both, and does better in 1B. Each flight pays 50 to its last out. The 1,200 for prizes is made up to 1,500.
 */
async function untilTheFinalDay({ admin }) {
  const ids = await playersNamed(admin, ...'Ann Bob Cy Di Ed Flo Gus Hal Ida Jo Kit'.split(' '));
  const { Ann, Bob, Cy, Di, Ed, Flo, Gus, Hal, Ida, Jo, Kit } = ids;
  const { id: season_id } = await admin.post('/leagues', { name: 'League', season: { name: 'Spring' } });
  const event = await anEvent(admin, {
    season_id,
    points_formula: 'n - rank + 1 + 100 * numberOfRebuys',
    buy_in: FEE,
    guarantee: 1500,
    payouts: payoutsOf([6000, 4000]),
    flights: { cashes: { players: 1, amount: 50 } },
  });
  const { a, b, final } = event;
  await a.startWith(Ann, Bob, Cy, Di);
  await b.startWith(Ed, Flo, Gus, Hal, Ida, Jo, Di, Kit);
  const busts = {};
  for (const name of ['Di', 'Cy', 'Bob']) busts[name] = await a.bust(ids[name], Ann);
  for (const id of [Flo, Gus, Hal, Di, Ida, Jo]) await b.bust(id, id === Di ? Kit : Ed);
  await a.bag([Ann, 4000]);
  await b.bag([Ed, 5000], [Kit, 3000]);
  await final.do('clock/start');
  return { ...event, ...ids, season_id, busts };
}

async function aFinishedEvent(box) {
  const event = await untilTheFinalDay(box);
  await event.final.bust(event.Kit, event.Ann);
  return { ...event, last_bust: await event.final.bust(event.Ed, event.Ann) };
}

const byName = (rows, figure) => Object.fromEntries(rows.map((row) => [row.name, row[figure]]));
const PLACES = { Ann: 1, Ed: 2, Kit: 3, Jo: 4, Bob: 5, Ida: 5, Di: 7, Cy: 8, Hal: 8, Gus: 10, Flo: 11 };

test("the final day's players come first, and the rest once each, by the largest share that they outlasted", async () => {
  await using box = await aServer();
  const { final, a, Ann, Bob, Di, last_bust } = await aFinishedEvent(box);
  const view = await final.view();
  expect(byName(view.players, 'place')).toEqual(PLACES);
  expect(view).toMatchObject({ field_size: 11, entries: 12 });
  expect(await final.rowOf(Ann)).toMatchObject({ prize: 840, due: 840, knockouts: 5, paid: 110, net: 730 });
  expect(await final.rowOf(Di)).toMatchObject({ paid: 220, re_entries: 1, flight_name: '1B' });
  expect([await final.rowOf(Bob), await a.rowOf(Bob)]).toMatchObject([{ prize: 50, due: 0 }, { due: 50 }]);
  expect(byName((await box.admin.get(`/public/${view.public_key}/players`)).items, 'place')).toEqual(PLACES);

  await final.undo(last_bust);
  expect((await final.view()).players).toHaveLength(3);
  expectSound(box);
});

test('a league, the statistics and a history count the event as one night of all its players', async () => {
  await using box = await aServer();
  const { final, season_id, Ann, Di } = await aFinishedEvent(box);
  const { table, tournaments } = await box.admin.get(`/seasons/${season_id}`);
  expect(tournaments).toMatchObject([{ id: final.id, field_size: 11 }]);
  expect(byName(table.rows, 'points')).toMatchObject({ Ann: 11, Bob: 6.5, Ida: 6.5, Di: 105, Flo: 1 });
  expect((await box.admin.get(`/players/${Di}`)).tournaments).toMatchObject([
    { tournament_id: final.id, place: 7, paid: 220, field_size: 11 },
  ]);
  expect(await box.admin.get(`/players/${Ann}/statistics`)).toMatchObject({
    nights: 1,
    wins: 1,
    knockouts: 5,
    average_field: 11,
  });
  expect(await box.admin.get(`${final.path}/results/share`)).toMatchObject({
    field_size: 11,
    finishers: { length: 10 },
  });
});

test('live stakes rank everybody on the final day, and a flight has none', async () => {
  await using box = await aServer();
  const { a, final } = await untilTheFinalDay(box);
  const stakesOf = async (day) => box.admin.get(`/public/${(await day.view()).public_key}/stakes`);
  expect((await stakesOf(a)).rows).toEqual([]);
  expect(byName((await stakesOf(final)).rows, 'score')).toMatchObject({ Di: 105, Ann: 9, Jo: 8, Flo: 1 });
});

test('a correction to a flight after the close reaches the ranking, the league and the history', async () => {
  await using box = await aServer();
  const { a, final, season_id, busts, Cy } = await aFinishedEvent(box);
  await a.do('reorder', { action_id: busts.Bob.action_id, before_action_id: busts.Cy.action_id });
  expect(byName((await final.view()).players, 'place')).toEqual({ ...PLACES, Cy: 5, Bob: 8 });
  expect(byName((await box.admin.get(`/seasons/${season_id}`)).table.rows, 'points')).toMatchObject({
    Cy: 6.5,
    Bob: 3.5,
  });
  expect((await box.admin.get(`/players/${Cy}`)).tournaments).toMatchObject([{ place: 5, prize: 50 }]);
  expectSound(box);
});

test("a report counts each coin and the overlay once, and shows the event's days together", async () => {
  await using box = await aServer();
  const { id } = await aFinishedEvent(box);
  const takings = await takingsOf(box.admin, box.venue.calendar.today().day);
  const amounts = amountsIn(takings);
  expect(amounts).toMatchObject({ sales: 1320, overlays: 300, rake_to_house: 120, prizes: 1500, house_result: -180 });
  expect(amounts.pools_at_end).toBeUndefined();
  expect(takings.events).toMatchObject([{ id, name: 'Main Event' }]);
  expect(
    takings.events[0].days.map(({ sales, overlays, rake_to_house, won_in_events: won }) => [
      sales,
      overlays,
      rake_to_house,
      won,
    ]),
  ).toEqual([
    [440, 0, 40, 50],
    [880, 0, 80, 50],
    [0, 300, 0, 1400],
  ]);
  expect(await itemsBehind(box.admin, takings, { figure: 'sales', by: 'event', key: id })).toHaveLength(12);
});

test('what the flights have bagged is still in the pools of a report', async () => {
  await using box = await aServer();
  await untilTheFinalDay(box);
  expect(amountsIn(await takingsOf(box.admin, box.venue.calendar.today().day))).toMatchObject({
    pools_at_end: 1100,
    winnings_at_end: 100,
    held_at_end: 1200,
  });
});

test("the exports have everybody, and any day gives the event's sheet for rankings sites", async () => {
  await using box = await aServer();
  const { a, final } = await aFinishedEvent(box);
  const sheet = await box.admin.get(`${a.path}/results/rankings`);
  expect(sheet).toMatchObject({ name: 'Main Event', buy_in: 100, fee: 10, entries: 12, prize_pool: 1500 });
  expect(byName(sheet.rows, 'prize')).toEqual({ Ann: 840, Ed: 560, Jo: 50, Bob: 50 });
  const { body } = await box.admin.send('GET', `${final.path}/results/export?format=csv`);
  const lines = new TextDecoder().decode(body).trimEnd().split('\r\n');
  expect([lines.length, lines[7]]).toEqual([12, '7,Di,105,0,0,1,0,2.2,0,0,-2.2,EUR,0']);
});

test('nobody who went out in a flight has reached the final table', async () => {
  await using box = await aServer();
  const { final } = await untilTheFinalDay(box);
  await final.do('configure', { points_formula: 'finalTable' });
  const { Ann, Ed, Kit } = byName((await final.view()).players, 'player_id');
  for (const id of [Kit, Ed]) await final.bust(id, Ann);
  expect(byName((await final.view()).players, 'points')).toMatchObject({ Ann: 1, Kit: 1, Jo: 0, Flo: 0 });
});

test("a trophy for a place below the final day's players is on its winner's row", async () => {
  await using box = await aServer();
  const { final, Jo } = await aFinishedEvent(box);
  await final.do('rework', { extra_prizes: [{ place: 4, name: 'Spoon' }] });
  expect(await final.rowOf(Jo)).toMatchObject({ place: 4, extra_prize: 'Spoon' });
});
