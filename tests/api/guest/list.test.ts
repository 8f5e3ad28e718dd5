import { expect, test } from 'bun:test';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { GUEST_PAGES, GUEST_ROUTES } from '../../../src/server/guest/guest-list.ts';
import { ENDPOINTS } from '../../../src/server/routes/routes.ts';
import { PIN } from '../../kit/box.ts';
import { listen } from '../../kit/socket.ts';
import { aClubWithGuestPort, PUBLIC_URL } from './guest-club.ts';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];

/** Sends a path exactly as it is spelt, which `fetch` would tidy. It returns the status. */
async function statusOfRaw({ address }, path, host = 'localhost') {
  const socket = connect(Number(new URL(address).port), '127.0.0.1');
  await once(socket, 'connect');
  socket.write(`GET ${path} HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);
  return Number((await text(socket)).split(' ')[1]);
}

test("every declared route that is not on the list is 404 by every method, even with an admin's token and cookie", async () => {
  await using club = await aClubWithGuestPort();
  const { guest, admin, box } = club;
  const credentials = { authorization: `Bearer ${admin.token}`, cookie: `felt_session=${admin.token}` };
  const position = box.store.journal.lastPosition();
  const templates = new Set([
    ...ENDPOINTS.map(({ path }) => path),
    '/openapi.json',
    '/tournaments/{id}/live',
    '/table/{key}/live',
  ]);
  const answered = [];
  for (const template of templates) {
    const unlisted = METHODS.filter((method) => !GUEST_ROUTES.includes(`${method.replace('HEAD', 'GET')} ${template}`));
    for (const method of unlisted) {
      const url = `${guest.address}/api/v1${club.pathOf(template)}`;
      const { status } = await fetch(url, { method, headers: credentials });
      if (status !== 404) answered.push(`${method} ${template}: ${status}`);
    }
  }
  expect([templates.size > 150, answered]).toEqual([true, []]);
  expect((await guest.send('POST', '/auth/login', { name: 'Ada', pin: PIN })).body).toMatchObject({
    code: 'route_not_found',
    detail: 'There is nothing at this address. Open the link that your club gave you.',
  });
  await expect(listen({ ...guest, token: admin.token }, `${club.tonight.path}/live`)).rejects.toThrow();
  expect(box.store.journal.lastPosition()).toBe(position);
});

test('of the routes that need no sign-in, only those about the box, its staff, its TVs and its tables are left off the list', () => {
  const open = ENDPOINTS.filter(({ route }) => route.role === 'anyone').map(
    ({ method, path }) => `${method.toUpperCase()} ${path}`,
  );
  expect(open.filter((key) => !GUEST_ROUTES.includes(key)).sort()).toEqual([
    'DELETE /public/{public_key}/players/{player_id}/reports/{report_id}',
    'DELETE /table/{key}/reports/{report_id}',
    'GET /box',
    'GET /health',
    'GET /public/{public_key}/players/{player_id}/reports',
    'GET /table/{key}',
    'POST /auth/login',
    'POST /auth/logout',
    'POST /public/{public_key}/players/{player_id}/reports',
    'POST /screens/check-in',
    'POST /setup',
    'POST /table/{key}/reports',
  ]);
});

test("of the app's pages and files it serves only the players', and marks the page as its own", async () => {
  await using club = await aClubWithGuestPort();
  const get = (path) => fetch(club.guest.address + path);
  const routes = [...new Bun.Glob('**/+page.svelte').scanSync('src/web/routes')];
  const pages = routes.map(
    (file) => `/${file}`.replace(/\/\(\w+\)|\/\+page\.svelte/g, '').replace(/\[\w+\]/g, 'k') || '/',
  );
  const served = [];
  for (const path of [
    ...pages,
    '/index.html',
    '/notices.txt',
    '/service-worker.js',
    '/manifest.webmanifest',
    '/felt.crt',
  ])
    if ((await get(path)).status !== 404) served.push(path);
  expect(served.sort()).toEqual(GUEST_PAGES.map((page) => page.replace(/\{\w+\}/g, 'k')).sort());
  expect(await (await get('/p/k')).text()).toContain('<html data-guest-port');
  expect((await get('/_app/immutable/app.css')).status).toBe(200);
});

test('no spelling of a path leads off the list', async () => {
  await using club = await aClubWithGuestPort();
  const open = `/api/v1${club.pathOf('/public/{public_key}')}`;
  expect([await statusOfRaw(club.guest, open), await statusOfRaw(club.guest, open, 'not a [host')]).toEqual([200, 200]);
  for (const path of [
    ...['/api/v1/health/', '//api/v1/health', '/API/v1/health', '/api/v1/%68ealth', '/api/v1/health?/ping'],
    ...['/api/v1/ping/../health', '/api/v1/public/..%2Fhealth', '/api/v1/public/..\\health', '/api/v1/me/%2e%2e/box'],
    ...['/api/v1/standings/..', '/api/v1/health;/ping', 'http://localhost/api/v1/health', '/api/v1/public/%'],
    ...[
      '/_app/immutable/../../notices.txt',
      '/_app/immutable/..%2F..%2Fnotices.txt',
      '/_app/immutable/',
      '/p/k/../../setup',
    ],
  ])
    expect([path, await statusOfRaw(club.guest, path)]).toEqual([path, 404]);
});

test('no reply may be indexed or tell another site its address, and none from the API may be cached', async () => {
  await using club = await aClubWithGuestPort();
  for (const [path, cache] of [
    ['/p/k', 'no-cache'],
    [`/api/v1${club.pathOf('/me/{key}')}`, 'no-store'],
    ['/nothing', 'no-store'],
  ]) {
    expect((await fetch(club.guest.address + path)).headers.toJSON()).toMatchObject({
      'x-robots-tag': 'noindex',
      'referrer-policy': 'no-referrer',
      'cache-control': cache,
      'content-security-policy': expect.stringContaining("default-src 'none'"),
    });
  }
});

test("a page at the public address may write whatever host the proxy asks for, and another site's may not", async () => {
  await using club = await aClubWithGuestPort();
  const signUpFrom = async (origin, headers) =>
    (
      await club.guest.send(
        'POST',
        club.pathOf('/public/{public_key}/sign-ups'),
        { name: 'Eve' },
        { origin, ...headers },
      )
    ).status;
  expect([await signUpFrom(PUBLIC_URL), await signUpFrom(club.guest.address)]).toEqual([200, 200]);
  expect(await signUpFrom('https://other.example', { authorization: 'Bearer any' })).toBe(403);
  expect(await signUpFrom('null')).toBe(403);
});

test("a replaced box tells the internet that it is out of date, but not the main box's address", async () => {
  await using club = await aClubWithGuestPort();
  const { box, guest, pathOf } = club;
  const socket = await listen(guest, pathOf('/public/{public_key}/live'));
  box.store.box.state = { ...box.store.box.state, role: 'replaced', main_address: 'http://192.168.1.21:8080' };
  box.time.pass(1000);
  expect((await socket.until('clock.tick')).notice).toBe('This screen is out of date.');
  const { body } = await guest.send('POST', pathOf('/public/{public_key}/sign-ups'), { name: 'Eve' });
  expect([body.code, JSON.stringify(body).includes('192.168')]).toEqual(['unavailable', false]);
});
