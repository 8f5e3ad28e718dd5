import { expect, test } from 'bun:test';
import { SignJWT } from 'jose';
import { ENDPOINTS, SOCKETS } from '../../../src/server/routes/routes.ts';
import { aServer, PIN } from '../../kit/box.ts';
import { listen } from '../../kit/socket.ts';

/** Every request goes to loopback. Only its Host header says how the sender addressed the box. */
const IN_THE_ROOM = { host: '192.168.1.20:8080' };
const BY_A_PROXY = { host: 'felt.example', 'x-forwarded-proto': 'https', 'x-forwarded-for': '192.0.2.7' };
const ADA = { name: 'Ada', pin: PIN };

/** This list is written out, so that a route can't become public by a slip in its declaration. */
const OPEN_TO_THE_ROOM = [
  /^get \/(box|health|ping|push|venue\/logo|(public|me|standings|club|table)\/.*)$/,
  /^(post|put|delete) \/(public|me)\/\{\w+\}\/(sign-ups|invitations)/,
  /^(post|delete) \/(public|me|table)\/.*\/reports/,
  /^(post|put) \/push\/subscription/,
  /^post \/screens\/check-in$/,
];

async function aSecureServer(options) {
  const box = await aServer();
  await box.restartWithHttps(options);
  return box;
}

function overHttps(box, path, { headers, ...init } = {}) {
  return fetch(`https://127.0.0.1:${box.tls_port}/api/v1${path}`, {
    ...init,
    headers: { host: `192.168.1.20:${box.tls_port}`, ...headers },
    tls: { rejectUnauthorized: false },
  });
}

const signIn = (box, headers) => box.client().send('POST', '/auth/login', ADA, headers);
const boxAs = async (box, headers) => (await box.client().send('GET', '/box', undefined, headers)).body;

test('over plain HTTP, every route and socket but the public ones is refused, even with a good token', async () => {
  await using box = await aSecureServer();
  const sockets = SOCKETS.map(({ path }) => ({ method: 'get', path }));
  const wrong = [];
  for (const { method, path } of [...ENDPOINTS, ...sockets]) {
    const body = method === 'get' ? undefined : {};
    const reply = await box.admin.send(method.toUpperCase(), path.replace(/\{\w+\}/g, 'x'), body, IN_THE_ROOM);
    const is_refused = reply.status === 403 && reply.body.code === 'https_required';
    const is_open = OPEN_TO_THE_ROOM.some((pattern) => pattern.test(`${method} ${path}`));
    if (is_refused === is_open) wrong.push(`${method} ${path}: ${reply.status}`);
  }
  expect(wrong).toEqual([]);
});

test("the staff's live view is refused over plain HTTP as a socket and as events, and the players' is not", async () => {
  await using box = await aSecureServer();
  const { path } = await box.admin.tournamentWith([]);
  const { public_key } = await box.admin.get(path);
  await expect(listen(box.admin, `${path}/live`, IN_THE_ROOM)).rejects.toThrow('closed');
  const events = await box.admin.send('GET', `${path}/live`, undefined, {
    ...IN_THE_ROOM,
    accept: 'text/event-stream',
  });
  expect(events.status).toBe(403);
  await listen(box.client(), `/public/${public_key}/live`, IN_THE_ROOM);
});

test('a refused sign-in names the HTTPS address, and there it gives cookies that never go out in the clear', async () => {
  await using box = await aSecureServer();
  const refused = await signIn(box, IN_THE_ROOM);
  expect(refused.body.detail).toEndWith(`Use https://192.168.1.20:${box.tls_port}.`);
  expect(refused.headers.getSetCookie()).toEqual([]);
  const { headers } = await overHttps(box, '/auth/login', { method: 'POST', body: JSON.stringify(ADA) });
  expect(headers.getSetCookie()).toEqual([expect.stringContaining('Secure'), expect.stringContaining('Secure')]);
  expect(headers.has('strict-transport-security')).toBe(false);
});

test("plain HTTP will do only for this machine's own names, and only if no proxy forwarded the request", async () => {
  await using box = await aSecureServer();
  const statusOf = async (headers) => (await box.admin.send('GET', '/auth/session', undefined, headers)).status;
  for (const host of ['localhost', 'LOCALHOST:8080', 'felt.localhost:1', '127.0.0.1', '127.8.9.1:80', '[::1]:8080'])
    expect(await statusOf({ host }), host).toBe(200);
  for (const host of ['felt.local', 'localhost.example', 'notlocalhost', '127.0.0.1.example', '[fd00::1]', '10.0.0.1'])
    expect(await statusOf({ host }), host).toBe(403);
  for (const name of ['forwarded', 'via', 'x-forwarded-for', 'x-forwarded-host', 'x-forwarded-proto', 'x-real-ip'])
    expect(await statusOf({ [name]: 'https' }), name).toBe(403);
});

test('only a named proxy is believed, and only when it says that it did the TLS', async () => {
  await using box = await aSecureServer({ proxies: ['10.9.8.0/24'] });
  expect((await signIn(box, BY_A_PROXY)).body.detail).toContain('--trust-proxy');

  await box.restartWithHttps({ proxies: ['10.9.8.0/24', '127.0.0.1'] });
  const reply = await signIn(box, { ...BY_A_PROXY, origin: 'https://felt.example' });
  expect(reply.headers.getSetCookie()).toEqual([expect.stringContaining('Secure'), expect.stringContaining('Secure')]);
  const renamed = { ...BY_A_PROXY, host: '127.0.0.1', 'x-forwarded-host': 'felt.example' };
  expect((await signIn(box, { ...renamed, origin: 'https://felt.example' })).status).toBe(200);
  for (const proto of ['http', 'https, http', ''])
    expect((await signIn(box, { ...renamed, 'x-forwarded-proto': proto })).status, proto).toBe(403);
  expect((await signIn(box)).status).toBe(200);
});

test.each([
  ['a named proxy tells two devices apart', ['127.0.0.1'], ['192.0.2.1', '192.0.2.2'], true],
  [
    'what a device says of itself to the proxy does not',
    ['127.0.0.1'],
    ['10.0.0.1, 192.0.2.1', '10.0.0.2, 192.0.2.1'],
    false,
  ],
  ['nor does an unnamed proxy', [], ['192.0.2.1', '192.0.2.2'], false],
])('for the vote on the date, %s', async (_title, proxies, senders, is_outvoted) => {
  await using box = await aSecureServer({ proxies });
  const said = { authorization: `Bearer ${box.admin.token}`, 'device-time': String(Date.UTC(2030, 0, 1)) };
  for (const sender of senders)
    expect((await overHttps(box, '/auth/session', { headers: { ...said, 'x-forwarded-for': sender } })).status).toBe(
      200,
    );
  expect(box.venue.date.is_from_devices).toBe(is_outvoted);
});

test('a page on plain HTTP cannot use the cookie of the same host on HTTPS', async () => {
  await using box = await aSecureServer();
  const from = (origin) =>
    overHttps(box, '/auth/session', {
      headers: { host: 'felt.local', origin, cookie: `felt_session=${box.admin.token}` },
    });
  expect([(await from('https://felt.local')).status, (await from('http://felt.local')).status]).toEqual([200, 403]);
});

test.each(['/box', '/auth/session'])(
  'a cookie that comes in the clear to %s is dropped, and its session ends',
  async (path) => {
    await using box = await aSecureServer();
    const other = await box.client().signedInAs('Ada', PIN);
    const cookie = `felt_session=${box.admin.token}`;
    const { headers } = await box.client().send('GET', path, undefined, { ...IN_THE_ROOM, cookie });
    expect(headers.getSetCookie()).toEqual([
      expect.stringMatching(/^felt_session=; Max-Age=0; Path=\/api; (?!.*Secure)/),
    ]);
    await box.restartWithHttps();
    expect((await box.admin.send('GET', '/auth/session')).status).toBe(401);
    expect((await box.client(other.token).send('GET', '/auth/session')).status).toBe(200);
  },
);

test('a token from before the upgrade, which may have been overheard, works only on the box itself', async () => {
  await using box = await aSecureServer();
  const iat = Math.floor(box.time.now().at_ms / 1000);
  const token = await new SignJWT({ sub: box.admin.operator_id, version: 1, aud: 'session', iat, exp: iat + 3600 })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(box.venue.signing_key);
  expect((await overHttps(box, '/auth/session', { headers: { authorization: `Bearer ${token}` } })).status).toBe(401);
  expect((await box.client(token).send('GET', '/auth/session')).status).toBe(200);
});

test("links for players lead to plain HTTP at an address that every phone can find, or to the operator's proxy", async () => {
  await using box = await aSecureServer({ proxies: ['127.0.0.1'] });
  const { port } = new URL(box.address);
  const linkOverHttps = async (host) =>
    (await (await overHttps(box, '/box', { headers: { host } })).json()).link_address;
  expect(await linkOverHttps('192.168.1.20:8443')).toBe(`http://192.168.1.20:${port}`);
  expect(await linkOverHttps('[fd00::1]')).toBe(`http://[fd00::1]:${port}`);
  expect(await linkOverHttps('nas.local:8443')).toBe(`http://nas.local:${port}`);
  expect(await linkOverHttps('localhost:8443')).toBe(box.address);
  expect(await boxAs(box, IN_THE_ROOM)).toMatchObject({ link_address: null, is_secure: false });
  expect(await boxAs(box, BY_A_PROXY)).toMatchObject({ link_address: null, is_secure: true });
});

test.each([
  ['unnamed', [], '--trust-proxy'],
  ['named', ['127.0.0.1'], 'X-Forwarded-Proto'],
])('a box on loopback sends nobody there from behind a proxy that is %s', async (proxy, proxies, advice) => {
  await using box = await aSecureServer({ proxies });
  for (const host of ['felt.example', '127.0.0.1:8080']) {
    const forwarded = { host, 'x-forwarded-for': '192.0.2.7' };
    expect(await boxAs(box, forwarded)).toMatchObject({ https: null, link_address: null, is_secure: false, proxy });
    const { detail } = (await signIn(box, forwarded)).body;
    expect(detail).toContain(advice);
    expect(detail).not.toContain('127.0.0.1');
  }
});
