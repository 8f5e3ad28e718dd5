import { expect, test } from 'bun:test';
import {
  MAX_FOLLOWERS_A_PLAYER,
  MAX_PHONES_A_LINK,
  MAX_PUSH_SUBSCRIPTIONS,
  MAX_PUSH_SUBSCRIPTIONS_A_TOURNAMENT,
} from '../../../src/rules/core/limits.ts';
import { aServer } from '../../kit/box.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../kit/fake-time.ts';
import { aPushService } from '../../kit/push-service.ts';
import { replicate } from '../../kit/replica.ts';
import { aPushingClub } from './pushing-club.ts';

test('with no public address, or one that is not HTTPS, nothing is offered, taken or sent', async () => {
  await using club = await aPushingClub();
  const { box, admin } = club;
  const night = await club.aNight();
  const about = night.seatOf(night.ids[0]);
  const { endpoint, keys, requests } = await club.aPhoneFor(about);
  for (const [seat, public_url] of [null, 'http://poker.example.org'].entries()) {
    await box.restartWithGuestPort({ ...club.options, public_url });
    expect(await admin.get('/push')).toEqual({ offer: null });
    expect((await admin.send('PUT', '/push/subscription', { about, endpoint, keys })).body.code).toBe('no_push');
    await night.move(night.ids[0], seat + 1);
    expect(box.push).toBeNull();
  }
  expect(requests).toEqual([]);
});

test('a subscription is refused for an unknown service, a bad key or a wrong link, and nothing is stored', async () => {
  await using club = await aPushingClub();
  await using unnamed = await aPushService();
  const { public_key, ids, seatOf } = await club.aNight(['Ann'], { sign_up: {} });
  const phone = await club.service.aPhone();
  const off_the_curve = Buffer.alloc(65, 4).toString('base64url');
  const codes = [];
  for (const [about, target] of [
    [seatOf(ids[0]), await unnamed.aPhone()],
    [seatOf(ids[0]), { ...phone, keys: { ...phone.keys, p256dh: off_the_curve } }],
    [seatOf(ids[0]), { ...phone, keys: { ...phone.keys, auth: 'short' } }],
    [seatOf((await club.admin.post('/players', { name: 'Bob' })).id), phone],
    [{ public_key, secret: 'a.guess' }, phone],
    [{ personal_key: 'a-guess' }, phone],
  ]) {
    const { status, body } = await club.subscribe(about, target);
    codes.push(`${status} ${body.code}`);
  }
  expect(codes).toEqual([
    ...['400 push_service_unknown', '400 push_key_invalid', '400 invalid_input'],
    ...['404 not_entered', '404 sign_up_not_found', '404 link_not_found'],
  ]);
  expect(club.rows()).toEqual([]);
});

test('turning off on a live page also ends what the personal link asked for', async () => {
  await using club = await aPushingClub();
  const night = await club.aNight();
  const [ann, bob] = night.ids;
  const phone = await club.aPhoneFor(await club.linkOf(ann));
  expect(await club.ask('renew', night.seatOf(ann), phone)).toBe(true);
  expect(await club.ask('renew', night.seatOf(bob), phone)).toBe(false);
  expect(await club.ask('end', night.seatOf(ann), phone)).toBe(false);
  await night.move(ann, 1);
  await club.sent();
  expect([phone.requests, club.rows()]).toEqual([[], []]);
});

test('a personal link still turns off on a phone that signed up by name for a long night, once that is over', async () => {
  await using club = await aPushingClub();
  const { admin, box, guest } = club;
  const { id, path, public_key, ids } = await club.aNight(['Ann', 'Bob'], { sign_up: {} });
  const { secret } = await guest.post(`/public/${public_key}/sign-ups`, { name: 'Zoe' });
  const [phone, link] = [await club.aPhoneFor({ public_key, secret }), await club.linkOf(ids[0])];
  await club.subscribe(link, phone);
  await admin.post(`${path}/clock/start`);
  for (let count = 0; count < 150; count++) await admin.post(`${path}/clock/${count % 2 ? 'resume' : 'pause'}`);
  await admin.post(`${path}/bust`, { players: [{ player_id: ids[1] }] });
  box.time.pass(2 * MINUTE);
  const answers = [];
  for (const what of ['renew', 'end', 'renew']) answers.push(await club.ask(what, link, phone));
  expect(answers).toEqual([true, false, false]);
  expect(box.venue.tournaments.loaded.map((one) => one.id)).not.toContain(id);
});

test('a subscription follows a merge, and ends with its link or with an erasure', async () => {
  await using club = await aPushingClub();
  const { admin } = club;
  const night = await club.aNight(['Ann', 'Bob', 'Cy', 'Di']);
  const [ann, bob, cy, di] = night.ids;
  const { id: double } = await admin.post('/players', { name: 'Anne' });
  const phones = [];
  for (const id of [double, bob, cy]) phones.push(await club.aPhoneFor(await club.linkOf(id)));
  phones.push(await club.aPhoneFor(night.seatOf(di)));
  await admin.post(`/players/${double}/merge`, { into_id: ann });
  await admin.post(`/players/${bob}/link`, { replace: true });
  await admin.post(`/players/${cy}/erase`);
  await admin.post(`${night.path}/replace-link`);
  expect(club.box.textOnDisk({ recursive: false })).not.toContain(phones[2].endpoint);

  for (const [index, id] of night.ids.entries()) await night.move(id, index + 1);
  await club.sent();
  expect(phones.map(({ requests }) => requests.length)).toEqual([1, 0, 0, 0]);
  club.box.time.stall(DAY);
  expect(club.rows().map(({ player_id }) => player_id)).toEqual([double]);
});

test("a night's subscription expires days after it, and a personal link's half a year after its last visit", async () => {
  await using club = await aPushingClub();
  const [night, game] = [await club.aNight(), await club.aGame()];
  const link = await club.linkOf(night.ids[0]);
  await club.aPhoneFor(night.seatOf(night.ids[0]));
  await club.aPhoneFor(await game.signUp('Zoe'));
  const phone = await club.aPhoneFor(link);
  const countAfter = (days) => {
    club.box.time.stall(days * DAY);
    return club.rows().length;
  };
  expect([countAfter(2), countAfter(2), countAfter(7)]).toEqual([3, 2, 1]);
  expect(await club.ask('renew', link, phone)).toBe(true);
  expect([countAfter(179), countAfter(2)]).toEqual([1, 0]);
});

test('subscriptions are limited for a player, for a tournament and in their rate, and leave no growing trace', async () => {
  await using club = await aPushingClub();
  const { box } = club;
  const night = await club.aNight();
  const [ann, bob] = [await club.linkOf(night.ids[0]), night.seatOf(night.ids[1])];
  const position = box.store.journal.lastPosition();
  const phones = [];
  for (let count = 0; count < 10; count++) phones.push(await club.aPhoneFor(ann));
  expect(club.rows().map(({ endpoint }) => endpoint)).toContain(phones.at(-1).endpoint);
  expect(box.sql("SELECT key FROM record_versions WHERE kind = 'push_subscriptions'")).toHaveLength(MAX_PHONES_A_LINK);
  expect(box.store.journal.lastPosition()).toBe(position);
  expect((await club.subscribe(bob, phones[0])).status).toBe(429);
  expect((await club.subscribe(ann, phones.at(-1))).status).toBe(200);

  box.time.pass(SECOND);
  const [row] = club.rows();
  box.store.transaction(() => {
    for (let count = 0; count < MAX_PUSH_SUBSCRIPTIONS_A_TOURNAMENT; count++)
      box.store.push_records.add({ ...row, tournament_id: night.id, player_id: `player ${count}` });
  });
  expect((await club.subscribe(bob, phones[0])).body.code).toBe('too_many_subscriptions');
  expect((await club.subscribe(ann, phones[0])).status).toBe(200);
});

test('followers of a seat never push a phone out, and a secret has one phone', async () => {
  await using club = await aPushingClub();
  const night = await club.aNight();
  const ann = night.seatOf(night.ids[0]);
  const phones = [];
  for (let count = 0; count < MAX_FOLLOWERS_A_PLAYER; count++) {
    phones.push(await club.aPhoneFor(ann));
    club.box.time.pass(SECOND);
  }
  expect((await club.subscribe(ann, await club.service.aPhone())).body.code).toBe('too_many_subscriptions');
  expect(await club.ask('renew', ann, phones[0])).toBe(true);

  const zoe = await (await club.aGame()).signUp('Zoe');
  for (const phone of phones.slice(0, 2)) await club.subscribe(zoe, phone);
  expect([await club.ask('renew', zoe, phones[0]), await club.ask('renew', zoe, phones[1])]).toEqual([false, true]);
});

test("cleared names lose their phones after time for an undo, and games' links can't take a personal link's place", async () => {
  await using club = await aPushingClub();
  const [{ box, admin }, game] = [club, await club.aGame()];
  const phone = await club.aPhoneFor(await game.signUp('Junk'));
  const [row] = club.rows();
  await admin.post(`${game.path}/sign-up/clear`);
  box.time.stall(HOUR);
  expect(club.rows()).toHaveLength(1);
  box.time.stall(HOUR);
  expect(club.rows()).toEqual([]);

  const zoe = await game.signUp('Zoe');
  box.store.file.db.run(
    `WITH RECURSIVE slots(slot) AS (VALUES (1) UNION ALL SELECT slot + 1 FROM slots LIMIT ${MAX_PUSH_SUBSCRIPTIONS})
     INSERT INTO push_subscriptions SELECT slot, slot, ?1, ?2, 'another game', NULL, slot, 'its key', 0 FROM slots`,
    [row.p256dh, row.auth],
  );
  expect((await club.subscribe(zoe, phone)).body.code).toBe('too_many_subscriptions');
  const { id } = await admin.post('/players', { name: 'Ann' });
  expect((await club.subscribe(await club.linkOf(id), phone)).status).toBe(200);
});

test('a replica has the key and the subscriptions, and neither offers nor sends', async () => {
  await using club = await aPushingClub();
  await using replica = await aServer();
  const night = await club.aNight();
  const phone = await club.aPhoneFor(night.seatOf(night.ids[0]));
  const { key } = (await club.guest.get('/push')).offer;
  const guest = await replica.restartWithGuestPort(club.options);
  const { catchUp } = replicate(club.box, replica);
  await night.move(night.ids[0], 1);
  catchUp();
  expect(replica.push.queue.size).toBe(0);
  await club.sent();
  expect(phone.requests).toHaveLength(1);
  expect(await guest.get('/push')).toEqual({ offer: null });
  expect(replica.sql('SELECT * FROM push_subscriptions')).toEqual(club.rows());
  expect(replica.push.vapid.public_key).toBe(key);
});
