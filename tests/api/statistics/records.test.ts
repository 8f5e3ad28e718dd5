import { expect, test } from 'bun:test';
import { aVenueOfRegulars } from './regulars.ts';

const linesOf = ({ items }) => items.map(({ kind, value, names }) => `${kind} ${value} ${JSON.stringify(names)}`);

test('the records begin with the third night, and follow merges and erasures', async () => {
  await using venue = await aVenueOfRegulars();
  const { box, ann, bob, cy, di, play } = venue;
  const records = async () => linesOf(await box.admin.get('/records'));
  await play([ann, bob, cy]);
  await play([ann, bob]);
  expect(await records()).toEqual([]);
  await play([di, bob]);
  expect(await records()).toEqual([
    'wins 2 ["Ann Archer"]',
    'cashes 2 ["Ann Archer"]',
    'nights 3 ["Bob Baker"]',
    'knockouts 3 ["Ann Archer"]',
    'knockouts_in_a_night 2 ["Ann Archer"]',
    'run_of_wins 2 ["Ann Archer"]',
    'run_of_cashes 2 ["Ann Archer"]',
    'field 3 ["Friday Freezeout"]',
  ]);
  await box.admin.post(`/players/${di}/merge`, { into_id: ann });
  expect(await records()).toContain('run_of_wins 3 ["Ann Archer"]');
  await box.admin.post(`/players/${bob}/erase`);
  expect(await records()).toContain('nights 3 ["Ann Archer",null]');
});

test("the club's page has the records of all but private games, in its style of names, behind the club's key", async () => {
  await using venue = await aVenueOfRegulars();
  const { box, ann, bob, play } = venue;
  for (let night = 0; night < 3; night++) await play([ann, bob]);
  await play([ann, bob], { is_private: true });
  const path = `/club/${(await box.admin.post('/club-page/link')).key}/records`;
  expect(linesOf(await box.client().get(path))).toContain('wins 3 ["Ann Archer"]');
  await box.admin.sendOrThrow('PUT', '/venue/look', { names: 'first_and_initial' });
  const { items } = await box.client().get(path);
  expect(items[0]).toEqual({ kind: 'wins', value: 3, names: ['Ann A.'], holder_count: 1, date_ms: expect.any(Number) });
  expect((await box.client().send('GET', '/club/guess/records')).status).toBe(404);
});
