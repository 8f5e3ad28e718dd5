import { expect, test } from 'bun:test';
import { once } from 'node:events';
import { request } from 'node:http';
import { aServer, PIN } from '../../kit/box.ts';
import { DAY, HOUR, SECOND } from '../../kit/fake-time.ts';
import { listen } from '../../kit/socket.ts';

const logIn = (box, name, pin, headers) => box.client().send('POST', '/auth/login', { name, pin }, headers);
const whySignedOut = async (client) => {
  const { status, body } = await client.send('GET', '/auth/session');
  expect([status, body.code]).toEqual([401, 'signed_out']);
  return body.message_code.split('.')[2];
};
const sessionStatus = async (client, headers) => (await client.send('GET', '/auth/session', undefined, headers)).status;
const setCookie = (reply, name) => reply.headers.getSetCookie().find((cookie) => cookie.startsWith(name));
/** Returns the cookie header that a browser would send back. */
const cookieFrom = (reply, name = 'felt_session') => ({ cookie: setCookie(reply, name).split(';')[0] });

test('signing in gives a token, and a cookie that scripts and other sites cannot use', async () => {
  await using box = await aServer();
  const reply = await logIn(box, ' ADA ', PIN);
  expect(await sessionStatus(box.client(reply.body.token))).toBe(200);
  expect(await sessionStatus(box.client(), cookieFrom(reply))).toBe(200);
  expect(setCookie(reply, 'felt_session').split('; ')).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Strict']));
});

test('signing out drops the cookie', async () => {
  await using box = await aServer();
  expect(setCookie(await box.client().send('POST', '/auth/logout'), 'felt_session=;')).toContain('Max-Age=0');
});

test('a wrong PIN and an unknown name get the same answer', async () => {
  await using box = await aServer();
  const [wrong, unknown] = [await logIn(box, 'Ada', '0000'), await logIn(box, 'Eve', PIN)];
  expect([wrong.status, wrong.body]).toEqual([401, unknown.body]);
});

test('after five wrong PINs a stranger is told how long to wait, but a known device gets in', async () => {
  await using box = await aServer();
  const device = cookieFrom(await logIn(box, 'Ada', PIN), 'felt_device');
  const guesses = await Promise.all(Array.from({ length: 12 }, () => logIn(box, 'Ada', '0000')));
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(5).fill(401), ...Array(7).fill(429)]);
  expect((await logIn(box, 'Ada', PIN)).headers.get('retry-after')).toBe('30');
  expect((await logIn(box, 'Ada', PIN, device)).status).toBe(200);
});

test('a device that signed in under an earlier PIN has an allowance that a guesser cannot use up', async () => {
  await using box = await aServer();
  const flo_id = box.addOperator('Flo');
  const device = cookieFrom(await logIn(box, 'Flo', PIN), 'felt_device');
  await box.admin.sendOrThrow('PATCH', `/operators/${flo_id}`, { pin: '13579' });
  for (let index = 0; index < 5; index++) await logIn(box, 'Flo', '0000');
  expect((await logIn(box, 'Flo', '13579')).status).toBe(429);
  expect((await logIn(box, 'Flo', '13579', device)).status).toBe(200);
});

test('devices that signed in under an earlier PIN share five guesses, however many they are', async () => {
  await using box = await aServer();
  const flo_id = box.addOperator('Flo');
  const devices = [];
  for (let index = 0; index < 7; index++) devices.push(cookieFrom(await logIn(box, 'Flo', PIN), 'felt_device'));
  await box.admin.sendOrThrow('PATCH', `/operators/${flo_id}`, { pin: '13579' });
  const statuses = [];
  for (const device of devices) statuses.push((await logIn(box, 'Flo', '0000', device)).status);
  expect(statuses).toEqual([401, 401, 401, 401, 401, 429, 429]);
});

test('a device that is known under one name is a stranger under another', async () => {
  await using box = await aServer();
  const vic_id = box.addOperator('Vic', 'viewer');
  const { cookie } = cookieFrom(await logIn(box, 'Vic', PIN), 'felt_device');
  for (let index = 0; index < 5; index++) await logIn(box, 'Ada', '0000');
  expect((await logIn(box, 'Ada', PIN, { cookie: cookie.replace(vic_id, box.admin.operator_id) })).status).toBe(429);
});

test('only a session token that this box signed is a session, and never in a URL', async () => {
  await using box = await aServer();
  await using other = await aServer();
  const device_token = cookieFrom(await logIn(box, 'Ada', PIN), 'felt_device').cookie.split('=')[1];
  const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${box.admin.token.split('.')[1]}.`;
  for (const token of ['nonsense', other.admin.token, device_token, unsigned]) {
    expect(await whySignedOut(box.client(token))).toBeUndefined();
  }
  expect((await box.client().send('GET', `/auth/session?token=${box.admin.token}`)).status).toBe(401);
});

test('a token outlives a restart, and ends after 24 hours, with its socket', async () => {
  await using box = await aServer();
  const { path } = await box.admin.tournamentWith([]);
  await box.restart();
  const socket = await listen(box.admin, `${path}/live`);
  box.time.stall(DAY - SECOND);
  expect(await sessionStatus(box.admin)).toBe(200);
  box.time.stall(SECOND);
  expect([await whySignedOut(box.admin), await socket.closed]).toEqual(['expired', 4401]);
  await box.restart();
  expect(await whySignedOut(box.admin)).toBe('expired');
  const forged = box.admin.token.replace(/[^.]+$/, 'A'.repeat(43));
  expect(await whySignedOut(box.client(forged))).toBeUndefined();
});

test('the cookie outlasts its token, or the browser would drop it before the reason could be given', async () => {
  await using box = await aServer();
  const [, seconds] = /Max-Age=(\d+)/.exec(setCookie(await logIn(box, 'Ada', PIN), 'felt_session'));
  expect(seconds * SECOND).toBeGreaterThan(DAY);
});

test('a session is renewed in use, as a cookie or as a token', async () => {
  await using box = await aServer();
  const cookie = cookieFrom(await logIn(box, 'Ada', PIN));
  box.time.stall(20 * HOUR);
  const renewed_cookie = cookieFrom(await box.client().send('GET', '/venue', undefined, cookie));
  const renewed_token = (await box.admin.send('GET', '/venue')).headers.get('renewed-token');
  box.time.stall(20 * HOUR);
  expect(await sessionStatus(box.client(), cookie)).toBe(401);
  expect(await sessionStatus(box.client(), renewed_cookie)).toBe(200);
  expect(await sessionStatus(box.client(renewed_token))).toBe(200);
});

test("a cookie counts only from Felt's own pages, on a socket too", async () => {
  await using box = await aServer();
  const { path } = await box.admin.tournamentWith([]);
  const cookie = cookieFrom(await logIn(box, 'Ada', PIN));
  const add = (origin) => box.client().send('POST', '/players', { name: 'Ann' }, { ...cookie, origin });
  const open = (origin) => listen(box.client(), `${path}/live`, { ...cookie, origin });
  for (const origin of ['http://other.test', 'http://127.0.0.1:1', 'null']) {
    expect(await add(origin)).toMatchObject({ status: 403, body: { code: 'foreign_origin' } });
    await expect(open(origin)).rejects.toThrow('closed');
  }
  expect((await add(box.address)).status).toBe(200);
  expect(await (await open(box.address)).received('snapshot')).toHaveLength(1);
});

test.each([
  [{ pin: '13579' }, 'pin_changed'],
  [{ role: 'viewer' }, 'role_changed'],
  [{ disabled: true }, 'disabled'],
])(
  "the change %j ends that operator's tokens and sockets at once, and nobody else's, and they are told why",
  async (change, reason) => {
    await using box = await aServer();
    const flo = await box.signInNewOperator('Flo', 'floor');
    const { path } = await flo.tournamentWith([]);
    const [hers, admins] = [await listen(flo, `${path}/live`), await listen(box.admin, `${path}/live`)];
    await box.admin.sendOrThrow('PATCH', `/operators/${flo.operator_id}`, change);
    expect([await whySignedOut(flo), await hers.closed]).toEqual([reason, 4401]);
    expect(await admins.received('snapshot')).toHaveLength(1);
  },
);

test('a request whose body arrives after its operator was switched off is refused', async () => {
  await using box = await aServer();
  const flo = await box.signInNewOperator('Flo', 'floor');
  const { promise: admitted, resolve: noteAdmitted } = Promise.withResolvers();
  const { staff } = box.venue.access;
  const find = staff.find.bind(staff);
  // The guard looks the operator up once it has checked the token, and before it reads the body.
  staff.find = (id) => (noteAdmitted(), find(id));
  const body = JSON.stringify({ name: 'Ann' });
  const headers = { authorization: `Bearer ${flo.token}`, 'content-length': body.length };
  const slow = request(`${box.address}/api/v1/players`, { method: 'POST', headers });
  const answered = once(slow, 'response');
  slow.write(body.slice(0, 1));
  await admitted;
  await box.admin.sendOrThrow('PATCH', `/operators/${flo.operator_id}`, { disabled: true });
  slow.end(body.slice(1));
  const [response] = await answered;
  expect([response.resume().statusCode, (await box.admin.get('/players')).items]).toEqual([401, []]);
});

test('a corrected name signs nobody out', async () => {
  await using box = await aServer();
  await box.admin.sendOrThrow('PATCH', `/operators/${box.admin.operator_id}`, { name: 'Ada L' });
  expect((await box.admin.get('/auth/session')).operator.name).toBe('Ada L');
});

test('an operator who is switched off cannot sign in, and switching them on revives no old token', async () => {
  await using box = await aServer();
  const flo = await box.signInNewOperator('Flo', 'floor');
  await box.admin.sendOrThrow('PATCH', `/operators/${flo.operator_id}`, { disabled: true });
  expect((await logIn(box, 'Flo', PIN)).body.code).toBe('disabled');
  await box.admin.sendOrThrow('PATCH', `/operators/${flo.operator_id}`, { disabled: false });
  expect([await whySignedOut(flo), (await logIn(box, 'Flo', PIN)).status]).toEqual(['changed', 200]);
});

test('an admin adds staff, each under a name of their own, and sees no PINs', async () => {
  await using box = await aServer();
  const { id } = await box.admin.post('/operators', { name: 'Flo', role: 'floor', pin: '00000000' });
  expect((await logIn(box, 'Flo', '00000000')).status).toBe(200);
  expect((await box.admin.get('/operators')).items[1]).toEqual({ id, name: 'Flo', role: 'floor', disabled: false });
  const twin = await box.admin.send('POST', '/operators', { name: 'FLO', role: 'admin', pin: PIN });
  expect(twin.body.code).toBe('name_taken');
});

test.each([{ role: 'floor' }, { disabled: true }])('the only admin cannot be given %j', async (change) => {
  await using box = await aServer();
  expect((await box.admin.send('PATCH', `/operators/${box.admin.operator_id}`, change)).body.code).toBe('last_admin');
});

test('an operator whose stored name has an invisible character can still sign in', async () => {
  await using box = await aServer();
  const ada = box.venue.access.staff.find(box.admin.operator_id);
  box.store.operators.save({ ...ada, name: 'A\u200bda', name_key: 'a\u200bda' });
  expect((await box.client().send('POST', '/auth/login', { name: 'A\u200bda', pin: PIN })).status).toBe(200);
});
