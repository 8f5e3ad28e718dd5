import { expect, test } from 'bun:test';
import { tablesOf } from '../../kit/config.ts';
import { DAY, HOUR } from '../../kit/fake-time.ts';
import { verifyVapid } from '../../kit/push-service.ts';
import { aPushingClub, PUBLIC_URL } from './pushing-club.ts';

test('a moved player gets an encrypted, signed message that soon expires, and an undo replaces it', async () => {
  await using club = await aPushingClub();
  const night = await club.aNight();
  const [ann, bob] = night.ids;
  const [anns, bobs] = [await club.aPhoneFor(night.seatOf(ann)), await club.aPhoneFor(night.seatOf(bob))];
  const move = await night.move(ann, 5);

  const moved = await anns.next();
  expect(moved).toMatchObject({
    title: 'Please move to Table 2, seat 5',
    body: 'Ann A. · Friday Freezeout',
    path: `/p/${night.public_key}`,
    headers: { 'content-encoding': 'aes128gcm', ttl: '300', urgency: 'high', topic: moved.tag },
  });
  expect(moved.tag).toMatch(/^[\w-]{32}$/);
  expect(anns.requests[0].body.includes('Table')).toBe(false);
  const { offer } = await club.guest.get('/push');
  expect(offer.origin).toBe(PUBLIC_URL);
  expect(await verifyVapid(moved.headers.authorization)).toEqual({
    ...{ typ: 'JWT', alg: 'ES256', key: offer.key, aud: club.service.origin, sub: PUBLIC_URL },
    exp: (club.box.time.now().at_ms + 12 * HOUR) / 1000,
  });

  await night.undo(move);
  expect(await anns.next()).toMatchObject({ title: 'Correction: your seat is Table 1, seat 1', tag: moved.tag });
  await club.sent();
  expect(bobs.requests).toEqual([]);
});

test('an alternate hears of their seat, and hears again if it is taken back', async () => {
  await using club = await aPushingClub();
  const night = await club.aNight(['Ann', 'Bob', 'Cy'], { tables: tablesOf(3) });
  const { id: di } = await club.admin.post('/players', { name: 'Di' });
  const phone = await club.aPhoneFor(await club.linkOf(di));
  await club.admin.post(`${night.path}/buy-in`, { player_id: di });
  const added = await club.admin.post(`${night.path}/add-table`, { name: 'Kitchen', seats: 4 });
  expect((await phone.next()).title).toMatch(/^Your seat is ready: Kitchen, seat \d$/);
  await night.undo(added);
  expect((await phone.next()).title).toBe('Please wait: you have no seat for now');
});

test('a redraw tells each player who moves their own seat, once, however many pages they asked on', async () => {
  await using club = await aPushingClub();
  const night = await club.aNight(['Ann', 'Bob', 'Cy', 'Di']);
  const phones = [];
  for (const id of night.ids) phones.push(await club.aPhoneFor(night.seatOf(id)));
  await club.subscribe(await club.linkOf(night.ids[0]), phones[0]);
  await club.admin.post(`${night.path}/redraw`);
  await club.sent();
  const { players, tables } = await club.admin.get(night.path);
  const expected = players.map(({ table_id, seat }, index) => {
    const { name } = tables.find(({ id }) => id === table_id);
    return name === 'Table 1' && seat === index + 1 ? [] : [`Please move to ${name}, seat ${seat}`];
  });
  expect(expected.flat()).not.toEqual([]);
  expect(await Promise.all(phones.map((phone) => phone.titles()))).toEqual(expected);
});

test('whoever moves up from the waiting list is told, by their secret or by their personal link', async () => {
  await using club = await aPushingClub();
  const game = await club.aGame();
  const [ann, bob] = [await game.signUp('Ann'), await game.signUp('Bob')];
  const cy = await club.linkOf((await club.admin.post('/players', { name: 'Cy' })).id);
  await club.guest.post(`/me/${cy.personal_key}/sign-ups/${game.public_key}`);
  const [bobs, cys] = [await club.aPhoneFor(bob), await club.aPhoneFor(cy)];

  await game.withdraw(ann);
  expect(await bobs.next()).toMatchObject({
    title: "You're in: a place has come free",
    body: expect.stringMatching(/^League Night · Friday,? 13 March.* 19:00$/),
    headers: { ttl: String(DAY / 1000) },
  });
  const { action_id } = await club.admin.post(`${game.path}/configure`, { sign_up: { cap: 2 } });
  const promoted = await cys.next();
  await club.admin.post(`${game.path}/undo`, { action_id });
  expect(await cys.next()).toMatchObject({ title: "You're back on the waiting list, at number 1", tag: promoted.tag });
});

test('those who signed up hear that a game has moved, is off, or is on again, and those who withdrew do not', async () => {
  await using club = await aPushingClub();
  const game = await club.aGame();
  const [ann, bob, cy] = [await game.signUp('Ann'), await game.signUp('Bob'), await game.signUp('Cy')];
  const phones = [await club.aPhoneFor(ann), await club.aPhoneFor(bob), await club.aPhoneFor(cy)];
  await game.withdraw(cy);

  await club.admin.post(`${game.path}/plan-start`, { at_ms: game.starts_at_ms + DAY });
  expect((await phones[0].next()).body).toMatch(/^It starts on Saturday,? 14 March/);
  await club.sent();
  const { action_id } = await club.admin.post(`${game.path}/cancel`);
  await club.sent();
  await club.admin.post(`${game.path}/undo`, { action_id });
  await club.sent();
  expect(await phones[1].titles()).toEqual(
    ['has moved', 'is called off', 'is on again'].map((it) => `League Night ${it}`),
  );
  expect(phones[2].requests).toEqual([]);
});

test('a sign-up by name hears of its seat once the door has checked it in', async () => {
  await using club = await aPushingClub();
  const night = await club.aNight(['Bob'], { sign_up: {} });
  const { public_key, path } = night;
  const { secret } = await club.guest.post(`/public/${public_key}/sign-ups`, { name: 'Annie' });
  const phone = await club.aPhoneFor({ public_key, secret });
  const { id: player_id } = await club.admin.post('/players', { name: 'Ann Archer' });
  const [sign_up_id] = club.box.venue.tournaments.find(night.id).sign_ups.all.keys();
  await club.admin.post(`${path}/buy-in`, {
    player_id,
    sign_up_id,
    table_id: (await club.admin.get(path)).tables[0].id,
    seat: 2,
  });
  await night.move(player_id, 3);
  expect((await phone.next()).title).toBe('Please move to Table 2, seat 3');
  expect(await club.ask('renew', night.seatOf(player_id), phone)).toBe(true);

  await club.admin.post(`/players/${player_id}/erase`);
  expect(club.rows()).toEqual([]);
});

test("a change to a series' time, and a skipped date, reach those who signed up for that date", async () => {
  await using club = await aPushingClub();
  const { admin } = club;
  const repeat = { every: 'week', first_day: '2026-03-12', time: '19:30' };
  const { id } = await admin.post('/series', {
    name: 'Weekly',
    template_id: 'standard',
    config: { sign_up: {} },
    repeat,
  });
  const [{ public_key }] = club.box.venue.calendar.coming();
  const { secret } = await club.guest.post(`/public/${public_key}/sign-ups`, { name: 'Ann' });
  const phone = await club.aPhoneFor({ public_key, secret });

  const { name, config, currency } = await admin.get(`/series/${id}`);
  await admin.sendOrThrow('PUT', `/series/${id}`, { name, config, currency, repeat: { ...repeat, time: '20:00' } });
  expect(await phone.next()).toMatchObject({
    title: 'Weekly has moved',
    body: expect.stringMatching(/12 March.* 20:00/),
  });
  await admin.sendOrThrow('PUT', `/series/${id}/dates/2026-03-12`, { is_skipped: true });
  expect((await phone.next()).title).toBe('Weekly is called off');
});
