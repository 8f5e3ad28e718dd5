import { expect, test } from 'bun:test';
import { MAX_SOCKETS_AN_ADDRESS, WRITES_AN_ADDRESS, WRITES_IN_ALL } from '../../../src/server/guest/guest-limits.ts';
import { listenToEvents } from '../../kit/event-stream.ts';
import { eventually } from '../../kit/eventually.ts';
import { MINUTE } from '../../kit/fake-time.ts';
import { listen } from '../../kit/socket.ts';
import { aClubWithGuestPort, PUBLIC_URL } from './guest-club.ts';

const PROXIES = ['127.0.0.1'];
const from = (address) => ({ 'x-forwarded-for': address });

function signUp({ pathOf }, client, address, name = 'Eve') {
  return client.send('POST', pathOf('/public/{public_key}/sign-ups'), { name }, from(address));
}

/** Counts the sign-ups that are taken before the first refusal. */
async function taken(club, client, addressOf) {
  for (let count = 0; ; count++) if ((await signUp(club, client, addressOf(count))).status !== 200) return count;
}

test('one address signs up 40 at once and then one a minute, and each port counts for itself', async () => {
  await using club = await aClubWithGuestPort({ proxies: PROXIES });
  const { guest, box } = club;
  expect((await signUp(club, guest, '2001:db8::1', '')).status).toBe(400);
  expect(await taken(club, guest, (count) => `2001:db8::${count + 1}`)).toBe(40);
  const { status, headers, body } = await signUp(club, guest, '2001:db8:0:0:1::1');
  expect([status, headers.get('retry-after'), body.code]).toEqual([429, '60', 'too_often']);
  expect((await signUp(club, guest, '2001:db8:0:1::1')).status).toBe(200);
  const by_link = await guest.send('POST', club.pathOf('/me/{key}/sign-ups/{public_key}'), {}, from('2001:db8::1'));
  expect(by_link.status).toBe(200);
  expect(await taken(club, box.client(), () => '2001:db8::1')).toBe(40);
  box.time.stall(MINUTE);
  expect(await taken(club, guest, () => '2001:db8::1')).toBe(1);
});

test('behind a proxy that is not named, all visitors share its address, and the Status page says so', async () => {
  await using club = await aClubWithGuestPort();
  const stateOf = async () => (await club.admin.get('/status')).guest_port;
  expect(await stateOf()).toEqual({
    address: club.guest.address,
    public_url: PUBLIC_URL,
    sockets: 0,
    unnamed_proxy: null,
  });
  expect(await taken(club, club.guest, (count) => `198.51.100.${count}`)).toBe(40);
  expect((await stateOf()).unnamed_proxy).toBe('127.0.0.1');
  expect(club.box.logged.filter(({ level }) => level === 'warn')).toHaveLength(1);
  expect((await club.box.client().get('/box')).public_url).toBe(PUBLIC_URL);
});

test('a large body is refused, and so are the writes of an address that has tried too many', async () => {
  await using club = await aClubWithGuestPort({ proxies: PROXIES });
  const large = await signUp(club, club.guest, '198.51.100.1', 'x'.repeat(5000));
  expect([large.status, large.body.detail]).toEqual([413, 'A request can be at most 4 kB.']);
  const guess = (address) =>
    club.guest.send('DELETE', club.pathOf('/public/{public_key}/sign-ups/x'), {}, from(address));
  const replies = await Promise.all(
    Array.from({ length: WRITES_AN_ADDRESS.at_once + 20 }, () => guess('198.51.100.2')),
  );
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([404, 429]));
  expect((await guess('198.51.100.3')).status).toBe(404);
});

test('writes that change nothing leave the budget for all writes to those that do', async () => {
  await using club = await aClubWithGuestPort({ proxies: PROXIES });
  const path = club.pathOf('/me/{key}/sign-ups/{public_key}');
  await club.guest.post(path);
  for (let count = 0; count < WRITES_IN_ALL.at_once + 50; count++)
    await club.guest.sendOrThrow('POST', path, {}, from(`198.51.100.${count % 10}`));
  expect((await signUp(club, club.guest, '203.0.113.1')).status).toBe(200);
});

test("sockets are limited by address, take none of the room's places, and give their own back", async () => {
  await using club = await aClubWithGuestPort({ proxies: PROXIES });
  const { guest, admin } = club;
  const live = club.pathOf('/public/{public_key}/live');
  const open = (address) => listen(guest, live, from(address));
  const sockets = await Promise.all(Array.from({ length: MAX_SOCKETS_AN_ADDRESS }, () => open('198.51.100.1')));
  await expect(open('198.51.100.1')).rejects.toThrow();
  sockets.push(await open('198.51.100.2'), await listenToEvents(guest, live));
  // None of these three becomes a socket, and none may be left counted as one.
  expect((await guest.send('GET', live)).status).toBe(400);
  expect((await guest.send('GET', live, undefined, { upgrade: 'websocket' })).status).toBe(400);
  await expect(listen(guest, '/public/wrong/live')).rejects.toThrow();
  const socketsAre = (count) => eventually(async () => (await admin.get('/status')).guest_port.sockets === count);
  await socketsAre(sockets.length);
  expect((await admin.get('/status')).connections.public).toBe(0);
  await Promise.all(sockets.map((socket) => socket.close()));
  await socketsAre(0);
  await open('198.51.100.1');
});

test('replacing the link closes its sockets and streams on the guest port', async () => {
  await using club = await aClubWithGuestPort();
  const live = club.pathOf('/public/{public_key}/live');
  const [socket, stream] = [await listen(club.guest, live), await listenToEvents(club.guest, live)];
  await club.tonight.do('replace-link');
  expect([await socket.closed, await stream.closed]).toEqual([4404, 4404]);
});
