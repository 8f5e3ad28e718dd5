import { expect, test } from 'bun:test';
import { MAX_SIGN_UPS_BY_LINK, TYPED_SIGN_UPS_PAST_CAP } from '../../../src/rules/core/limits.ts';
import { anOrigin } from '../../kit/box.ts';
import { listen } from '../../kit/socket.ts';
import { aSigningClub } from './signing-club.ts';

test('a typed name is in or waits, and its secret reads it and withdraws it, after a restart too', async () => {
  await using club = await aSigningClub(1);
  const { phone, path } = club;
  const [zed, yan] = [await club.type('Zed'), await club.type('Yan')];
  expect([zed, yan]).toMatchObject([{ status: 'in' }, { status: 'waiting', waiting_place: 1 }]);
  await club.box.restart();
  const forged = `${zed.secret.split('.')[0]}.${yan.secret.split('.')[1]}`;
  for (const secret of [forged, zed.secret.split('.')[0], 'é'])
    expect((await phone.send('DELETE', `${path}/${secret}`)).body.code).toBe('sign_up_not_found');
  for (let times = 0; times < 2; times++)
    expect(await phone.sendOrThrow('DELETE', `${path}/${zed.secret}`)).toMatchObject({ status: 'out' });
  expect(await phone.get(`${path}/${yan.secret}`)).toMatchObject({ name: 'Yan', status: 'in', waiting_place: null });
  expect(await club.lines()).toEqual(['Yan: in', 'Zed: out']);
});

test('a tournament with no `sign_up` refuses clearly, and a name that is empty is refused', async () => {
  await using club = await aSigningClub(9);
  expect((await club.phone.send('POST', club.path, { name: ' \u200b' })).status).toBe(400);
  await club.tonight.do('configure', { sign_up: null });
  expect(await club.phone.send('POST', club.path, { name: 'Zed' })).toMatchObject({
    status: 409,
    body: { code: 'sign_ups_not_taken', detail: 'This tournament takes no sign-ups.' },
  });
});

test('a repeat gets the same answer, and neither the secret nor the way to it is kept or shown anywhere', async () => {
  await using club = await aSigningClub(9);
  const { box, admin, tonight } = club;
  const socket = await listen(admin, `${tonight.path}/live`);
  const send = (key) => club.phone.sendOrThrow('POST', club.path, { name: 'Zed' }, { 'idempotency-key': key });
  const first = await send('chosen-by-the-phone');
  expect(await send('chosen-by-the-phone')).toEqual(first);
  expect(await club.lines()).toEqual(['Zed: in']);
  await club.phone.sendOrThrow('DELETE', `${club.path}/${first.secret}`);
  const { items } = await admin.get(`${tonight.path}/activity`);
  const seen = JSON.stringify([items, await club.list(), await socket.received(), box.logged, box.textOnDisk()]);
  expect([first.secret.split('.')[1], 'chosen-by-the-phone'].filter((one) => seen.includes(one))).toEqual([]);
  expect((await send(items[1].action_id)).secret).not.toBe(first.secret);
});

test("typing a member's name, even a barred one's or one that is there already, is answered like a stranger's", async () => {
  await using club = await aSigningClub(9);
  const link = await club.linkOf(club.ids['anna berg']);
  await club.phone.post(link);
  await club.admin.sendOrThrow('PUT', `/players/${club.ids['carl voss']}/barred`);
  const replies = [];
  for (const name of ['Zed', 'Zed', 'Anna Berg', 'Carl Voss']) replies.push(await club.type(name));
  expect(new Set(replies.map((reply) => JSON.stringify({ ...reply, secret: null }))).size).toBe(1);

  // Even once the staff have taken it for hers, the typed name's secret can't withdraw her.
  const { id } = (await club.list()).items.find(({ typed_name }) => typed_name === 'Anna Berg');
  await club.tonight.do('sign-up/match', { sign_up_id: id, player_id: club.ids['anna berg'] });
  await club.phone.sendOrThrow('DELETE', `${club.path}/${replies[2].secret}`);
  expect((await club.phone.get(link)).status).toBe('in');
  expect((await club.phone.send('POST', await club.linkOf(club.ids['carl voss']))).body.code).toBe('sign_up_refused');
});

test('a personal link signs up once, withdraws a pasted sign-up too, and comes back at the end of the line', async () => {
  await using club = await aSigningClub(1);
  const { phone, ids } = club;
  const link = await club.linkOf(ids['eva lind']);
  expect((await phone.get(link)).status).toBe('none');
  await club.tonight.do('sign-up/paste', { people: [{ name: 'Eva', player_id: ids['eva lind'] }, { name: 'Zed' }] });
  expect((await phone.post(link)).status).toBe('in');
  expect((await phone.sendOrThrow('DELETE', link)).status).toBe('out');
  expect(await phone.post(link)).toMatchObject({ status: 'waiting', waiting_place: 1 });
  expect(await club.lines()).toEqual(['Zed: in', 'Eva Lind: waiting']);
  for (let count = 1; count <= MAX_SIGN_UPS_BY_LINK; count++) {
    await phone.sendOrThrow('DELETE', link);
    expect((await phone.send('POST', link)).status).toBe(count < MAX_SIGN_UPS_BY_LINK ? 200 : 409);
  }
});

test("a flood stops at the limit, leaves the TD's feed and taps alone, and one action clears it", async () => {
  await using club = await aSigningClub(2);
  const { box, admin, tonight, ids } = club;
  const { action_id, seq } = await tonight.do('buy-in', { player_id: ids['carl voss'] });
  const { player_sign_ups } = box.venue.club;
  const tournament = box.venue.tournaments.find(tonight.id);
  for (let count = 0; count < TYPED_SIGN_UPS_PAST_CAP + 2; count++) {
    const { secret } = player_sign_ups.byName(anOrigin(), tournament, `Junk ${count}`);
    if (count % 20 === 19) player_sign_ups.withdrawBySecret(anOrigin(), tournament, secret);
  }
  expect(await club.phone.send('POST', club.path, { name: 'Zed' })).toMatchObject({
    status: 409,
    body: { code: 'too_many_sign_ups' },
  });
  expect((await club.list()).is_at_typed_limit).toBe(true);
  expect((await club.phone.post(await club.linkOf(ids['eva lind']))).status).toBe('waiting');
  expect((await admin.get(`${tonight.path}/activity?without=players`)).items[0].action_id).toBe(action_id);
  const late = { at_ms: box.time.now().at_ms, seq, sender: 'the-tds-phone' };
  await tonight.do('buy-in', { player_id: ids['anna berg'], late });

  const { text } = await tonight.do('sign-up/clear');
  expect(text).toBe('202 typed names were cleared from the sign-ups. Eva Lind comes off the waiting list and is in.');
  expect((await club.type('Zed')).status).toBe('in');
});
