import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { DAY, HOUR, MINUTE } from '../../kit/fake-time.ts';
import { anEvent, playersNamed } from '../../kit/multi-day.ts';
import { pairScreen } from '../../kit/screen.ts';
import { aPushingClub } from '../push/pushing-club.ts';
import { bagBoth, playFinal, twoFlights } from './kit.ts';

async function aTv(box, settings) {
  const { checkIn } = await pairScreen(box.admin, { views: ['clock', 'lobby'], ...settings });
  const shown = async () => {
    const { public_key } = await checkIn();
    return public_key && (await box.client().get(`/public/${public_key}`)).name;
  };
  return { checkIn, shown };
}

test('a TV goes from each flight to the next, and to the final day once the last is bagged', async () => {
  await using box = await aServer();
  const { Ann, Bob, Cy, Di } = await playersNamed(box.admin, 'Ann', 'Bob', 'Cy', 'Di');
  const { a, b } = await anEvent(box.admin, { guarantee: 500_000 });
  const tv = await aTv(box);
  expect(await tv.shown()).toBe('Main Event 1A');
  await a.startWith(Ann, Bob);
  expect((await tv.checkIn()).lobby.map(({ event_part, prize_pool }) => [event_part, prize_pool])).toEqual([
    ['flight', 500_000],
    ['flight', 500_000],
    ['final', 500_000],
  ]);
  await a.bag([Ann, 30_000], [Bob, 10_000]);
  box.time.stall(14 * MINUTE);
  expect(await tv.shown()).toBe('Main Event 1A');
  box.time.stall(7 * HOUR);
  expect(await tv.shown()).toBe('Main Event 1B');
  await b.startWith(Cy, Di);
  const bagged = await b.bag([Cy, 25_000], [Di, 15_000]);
  expect(await tv.shown()).toBe('Main Event');
  await b.undo(bagged);
  expect(await tv.shown()).toBe('Main Event 1B');
});

test("a later day's draw is on the TVs after the last flight, and then gives way to a game that is on", async () => {
  await using box = await aServer();
  const event = await twoFlights(box);
  await event.final.do('plan-start', { at_ms: box.time.now().at_ms + 2 * DAY });
  const [tv, pinned] = [await aTv(box), await aTv(box, { name: 'Pinned', tournament_id: event.final.id })];
  expect(await pinned.shown()).toBeNull();
  await bagBoth(event);
  expect([await tv.shown(), await pinned.shown()]).toEqual(['Main Event', 'Main Event']);
  box.time.stall(20 * MINUTE);
  await box.admin.tournamentWith(['Hal'], {}, 'Side');
  expect(await tv.shown()).toBe('Side');
});

test('a phone that followed a flight is told its seat and count on the final day, once the last flight is bagged', async () => {
  await using club = await aPushingClub();
  const event = await twoFlights(club);
  const { a, b, final, Ann, Bob, Cy, Di, Ed, Flo, Gus } = event;
  const seatIn = async (day, player_id) => ({ public_key: (await day.view()).public_key, player_id });
  const link = await club.linkOf(Bob);
  const [anns, bobs, cys] = [
    await club.aPhoneFor(await seatIn(a, Ann)),
    await club.aPhoneFor(link),
    await club.aPhoneFor(await seatIn(a, Cy)),
  ];
  const eds = await club.aPhoneFor(await seatIn(b, Ed));
  await club.subscribe(await seatIn(b, Ann), anns);
  const linkedDays = async () =>
    (await club.guest.get(`/me/${link.personal_key}`)).tournaments
      .filter(({ public_key }) => public_key)
      .map(({ event_part }) => event_part);
  expect(await linkedDays()).toEqual(['flight']);
  await a.bust(Di, Ann);
  await a.bust(Cy, Ann);
  await a.bag([Ann, 2500], [Bob, 1500]);
  expect(await linkedDays()).toEqual(['final']);
  await final.do('redraw', {});
  await club.sent();
  expect([anns, bobs].flatMap(({ requests }) => requests)).toEqual([]);

  const bagged = await b.bag([Ann, 1000], [Ed, 1000], [Flo, 1000], [Gus, 1000]);
  const { table, seat } = (await event.page()).bags.find(({ player_id }) => player_id === Ann);
  const news = await anns.next();
  expect(news).toMatchObject({
    title: `Your seat for the final day: ${table}, seat ${seat}`,
    body: 'Ann · 2,500 chips · Main Event',
    path: `/p/${(await final.view()).public_key}`,
    headers: { ttl: '1800' },
  });
  expect((await bobs.next()).body).toBe('Bob · 1,500 chips · Main Event');
  await club.sent();
  expect([anns.requests.length, cys.requests.length]).toEqual([1, 0]);
  await eds.next();
  await b.undo(bagged);
  expect((await eds.next()).title).toBe('Correction: your seat for the final day is not settled');
});

test("same as last time passes over an event's days, and keeps a satellite's event only until that is over", async () => {
  await using box = await aServer();
  const { admin } = box;
  const event = await twoFlights(box);
  const payouts = { ticket_value: 110, ticket_event_id: event.id };
  const { path } = await admin.tournamentWith(
    ['Hal', 'Ida'],
    { buy_in: { price: 55, chips: 1000 }, payouts },
    'Satellite',
  );
  await admin.post(`${path}/clock/start`);
  const lastNight = async () => (await admin.get('/last-night')).night;
  expect(await lastNight()).toMatchObject({ name: 'Satellite', config: { payouts } });
  await bagBoth(event);
  await playFinal(event);
  const { name, config } = await lastNight();
  expect([name, config.payouts.ticket_value, config.payouts.ticket_event_id]).toEqual(['Satellite', 110, undefined]);
});

test('a flight that is saved as a template makes events with the same rules', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { a } = await anEvent(admin, { flights: { stack: 'first', ends_at_basis_points: 1500 } });
  const { id: template_id } = await admin.post(`${a.path}/save-as-template`, { name: 'Ours' });
  const { id } = await admin.post('/multi-day-events', { name: 'Next', template_id, flights: ['1A'] });
  expect((await admin.get(`/multi-day-events/${id}`)).rules).toEqual((await a.view()).config.flights);
});
