import { expect, test } from 'bun:test';
import { MAX_SOCKETS_A_VISITOR } from '../../../src/server/guest/common/guest-limits.ts';
import { listenToEvents } from '../../kit/event-stream.ts';
import { eventually } from '../../kit/eventually.ts';
import { DAY, MINUTE, SECOND } from '../../kit/fake-time.ts';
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

test('one address signs up 40 at once and then one a minute, and the room has no such limit', async () => {
  await using club = await aClubWithGuestPort({ proxies: PROXIES });
  const { guest, box } = club;
  expect((await signUp(club, guest, '2001:db8::1', '')).status).toBe(400);
  expect(await taken(club, guest, (count) => `2001:db8::${count + 1}`)).toBe(40);
  const { status, headers, body } = await signUp(club, guest, '2001:db8:0:0:1::1');
  expect([status, headers.get('retry-after'), body.code]).toEqual([429, '60', 'too_often']);
  expect((await signUp(club, guest, '2001:db8:0:1::1')).status).toBe(200);
  const by_link = await guest.send('POST', club.pathOf('/me/{key}/sign-ups/{public_key}'), {}, from('2001:db8::1'));
  expect(by_link.status).toBe(200);
  for (let count = 0; count < 60; count++) expect((await signUp(club, box.client(), '2001:db8::1')).status).toBe(200);
  box.time.stall(MINUTE);
  expect(await taken(club, guest, () => '2001:db8::1')).toBe(1);
});

test('behind a proxy that is not named, all visitors share its address, and the Status page says so', async () => {
  await using club = await aClubWithGuestPort();
  const stateOf = async () => (await club.admin.get('/status')).guest_port;
  expect(await stateOf()).toEqual({
    address: club.guest.address,
    is_open: true,
    public_url: PUBLIC_URL,
    has_named_proxy: false,
    sockets: 0,
    unnamed_proxy: null,
  });
  expect(await taken(club, club.guest, (count) => `198.51.100.${count}`)).toBe(40);
  expect((await stateOf()).unnamed_proxy).toBe('127.0.0.1');
  expect(club.box.logged.filter(({ level }) => level === 'warn')).toHaveLength(1);
  expect((await club.box.client().get('/box')).public_url).toBe(PUBLIC_URL);
});

test('a large body is refused', async () => {
  await using club = await aClubWithGuestPort({ proxies: PROXIES });
  const large = await signUp(club, club.guest, '198.51.100.1', 'x'.repeat(5000));
  expect([large.status, large.body.detail]).toEqual([413, 'A request can be at most 4 kB.']);
});

test('a program on the box signs up 40 at once to each of six games, and junk from its address stops no member', async () => {
  await using club = await aClubWithGuestPort();
  const { admin, guest, box } = club;
  const starts_at_ms = box.time.now().at_ms + DAY;
  for (let game = 0; game < 6; game++) {
    const { id } = await admin.post('/tournaments', {
      name: 'Game',
      template_id: 'standard',
      starts_at_ms,
      config: { sign_up: {} },
    });
    const path = `/public/${(await admin.get(`/tournaments/${id}`)).public_key}/sign-ups`;
    await Promise.all(Array.from({ length: 40 }, () => guest.post(path, { name: 'Eve' })));
  }
  const junk = ['/public/{public_key}/sign-ups/x', '/me/x/sign-ups/{public_key}'].map(club.pathOf);
  await Promise.all(Array.from({ length: 300 }, (_, count) => guest.send('DELETE', junk[count % 2])));
  expect((await guest.post(club.pathOf('/me/{key}/sign-ups/{public_key}'))).status).toBe('in');
  expect((await guest.sendOrThrow('DELETE', club.pathOf('/public/{public_key}/sign-ups/{secret}'))).status).toBe('out');
});

test('repeats of a sign-up use up nothing, and get its secret even once the address may sign up no more', async () => {
  await using club = await aClubWithGuestPort();
  const path = club.pathOf('/public/{public_key}/sign-ups');
  const headers = { 'idempotency-key': crypto.randomUUID() };
  const repeat = async () => (await club.guest.sendOrThrow('POST', path, { name: 'Eve' }, headers)).secret;
  const [secret] = await Promise.all(Array.from({ length: 5 }, repeat));
  expect(await taken(club, club.guest, () => '198.51.100.1')).toBe(39);
  expect(await repeat()).toBe(secret);
});

test('a large reply is compressed, and the logo may be kept under its id', async () => {
  await using club = await aClubWithGuestPort();
  const headersOf = async (path) => (await fetch(`${club.guest.address}/api/v1${club.pathOf(path)}`)).headers;
  expect((await headersOf('/public/{public_key}')).get('content-encoding')).toBe('gzip');
  const { logo_id } = (await club.guest.get(club.pathOf('/club/{key}'))).venue;
  expect((await headersOf(`/venue/logo?${logo_id}`)).get('cache-control')).toContain('immutable');
  expect((await headersOf('/venue/logo?old')).get('cache-control')).toBe('no-store');
});

test('a guest thread that fails is a trouble, and is started again on the same port', async () => {
  await using club = await aClubWithGuestPort();
  const { box, admin, guest } = club;
  const live = club.pathOf('/public/{public_key}/live');
  await listen(guest, live);
  const stateOf = async () => (await admin.get('/status')).guest_port;
  const isTroubled = async () => (await admin.get('/health')).troubles.includes('guest_port_down');
  // The thread throws on a message that is none.
  box.guest_thread.post(null);
  await eventually(async () => !(await stateOf()).is_open);
  expect([(await stateOf()).sockets, await isTroubled()]).toEqual([0, true]);
  expect(box.faults.splice(0)).toHaveLength(1);
  box.time.pass(SECOND);
  await eventually(async () => (await stateOf()).is_open);
  await listen(guest, live);
  expect([(await stateOf()).sockets, await isTroubled()]).toEqual([1, false]);
});

test("sockets are limited by address, take none of the room's places, and give their own back", async () => {
  await using club = await aClubWithGuestPort({ proxies: PROXIES });
  const { guest, admin } = club;
  const live = club.pathOf('/public/{public_key}/live');
  const open = (address) => listen(guest, live, from(address));
  const sockets = await Promise.all(Array.from({ length: MAX_SOCKETS_A_VISITOR }, () => open('198.51.100.1')));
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
