import { expect, test } from 'bun:test';
import { aNewServer, aServer, SETTINGS } from '../../kit/box.ts';

const setUp = (box, changes) => ({
  key: box.venue.access.first_run.key,
  venue: SETTINGS,
  admin: { name: 'Ada', pin: '97531' },
  ...changes,
});

test('the one-time link sets up the venue and signs in its first admin', async () => {
  await using box = aNewServer();
  expect((await box.client().get('/box')).needs_setup).toBe(true);
  const { token } = await box.client().post('/setup', setUp(box));
  expect(await box.client(token).get('/auth/session')).toMatchObject({
    operator: { name: 'Ada', role: 'admin' },
    venue: SETTINGS,
    venue_is_set_up: true,
  });
  expect(await box.client().get('/box')).toEqual({
    venue_name: 'The Nuts',
    address: box.address,
    needs_setup: false,
    role: 'main',
    main_address: null,
    link_address: box.address,
    public_url: null,
    is_secure: true,
    proxy: null,
    https: null,
  });
});

test('without the link nobody can set the venue up', async () => {
  await using box = aNewServer();
  const reply = await box.client().send('POST', '/setup', setUp(box, { key: '' }));
  expect(reply).toMatchObject({ status: 403, body: { code: 'wrong_setup_key' } });
  expect(box.venue.access.staff.all()).toEqual([]);
});

test('the link works once, even if two people use it at the same moment', async () => {
  await using box = aNewServer();
  const tries = ['Ada', 'Eve'].map((name) => setUp(box, { admin: { name, pin: '97531' } }));
  const replies = await Promise.all(tries.map((body) => box.client().send('POST', '/setup', body)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(box.venue.access.staff.all()).toHaveLength(1);
});

test('a restart makes a new link, and after set-up that one is no good either', async () => {
  await using box = aNewServer();
  const stale = setUp(box);
  await box.restart();
  expect((await box.client().send('POST', '/setup', stale)).status).toBe(403);
  await box.client().post('/setup', setUp(box));
  await box.restart();
  expect((await box.client().send('POST', '/setup', setUp(box))).body.code).toBe('already_set_up');
});

test.each([
  ['venue.currency', { venue: { ...SETTINGS, currency: 'EURO' } }],
  ['venue.locale', { venue: { ...SETTINGS, locale: 'not a locale' } }],
  ['venue.time_zone', { venue: { ...SETTINGS, time_zone: 'Europe/Atlantis' } }],
  ['venue.rounding_unit', { venue: { ...SETTINGS, rounding_unit: 0 } }],
  ['admin.pin', { admin: { name: 'Ada', pin: '123' } }],
  ['admin.pin', { admin: { name: 'Ada', pin: '123456789' } }],
  ['admin.pin', { admin: { name: 'Ada', pin: 'abcd' } }],
])('a bad %s is refused by name, and the link stays good', async (field, changes) => {
  await using box = aNewServer();
  const { status, body } = await box.client().send('POST', '/setup', setUp(box, changes));
  expect([status, body.detail.split(':')[0], box.venue.access.first_run.is_pending]).toEqual([400, field, true]);
});

test('a tournament keeps the currency and the rounding of the day it was made', async () => {
  await using box = await aServer();
  const { path } = await box.admin.tournamentWith([]);
  await box.admin.sendOrThrow('PUT', '/venue', { ...SETTINGS, currency: 'JPY', rounding_unit: 1000 });
  expect(await box.admin.get(path)).toMatchObject({ currency: 'EUR', config: { payouts: { rounding_unit: 500 } } });
});

test('a box on loopback gives that address alone, and takes no name on the network', async () => {
  await using box = await aServer();
  expect(await box.admin.get('/status')).toMatchObject({ likely_addresses: [box.address], named_address: null });
});
