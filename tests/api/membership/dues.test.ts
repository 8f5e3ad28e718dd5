import { expect, test } from 'bun:test';
import { rebuildStore } from '../../../src/store/rebuild-store.ts';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aVenue, SETTINGS } from '../../kit/box.ts';
import { replicate } from '../../kit/replica.ts';
import { aMembersClub, FULL } from './members-club.ts';

const duesPath = (id) => `/players/${id}/membership/dues`;

test('dues buy a term, with a receipt, and go to the house and not to the pool', async () => {
  await using club = await aMembersClub();
  const { ann } = club.ids;
  const night = await club.aNight({ entries: [[ann]] });
  const sale = await club.sellDues(ann, { method: 'card' });
  expect(sale).toMatchObject({ text: 'Ann paid €20 in dues by card.', receipt_numbers: [2] });
  expect(await club.membershipOf(ann)).toMatchObject({
    status: 'member',
    last_day: '2027-03-05',
    offers: [{ price: 2000, first_day: '2027-03-06', last_day: '2028-03-05' }],
  });
  expect((await night.view()).money).toMatchObject({ collected: 5000, prize_pool: 5000 });
  expect(club.box.venue.books.lookups.balanceOf({ kind: 'house', owner_id: '' }, 'EUR')).toBe(2000);
});

test('a term follows the undo of its sale, and is not put back over one that was sold since', async () => {
  await using club = await aMembersClub();
  const { ann } = club.ids;
  const undone = await club.undo(await club.sellDues(ann));
  expect(await club.statusOf(ann)).toBe('none');
  const redone = await club.undo(undone);
  expect(await club.statusOf(ann)).toBe('member');
  const { action_id } = await club.undo(redone);
  await club.sellDues(ann);
  expect((await club.admin.send('POST', '/venue/undo', { action_id })).body.code).toBe('changed_since');
  rebuildStore(club.box.store);
  expect([(await club.membershipOf(ann)).terms.length, verifyStore(club.box.store).faults]).toEqual([1, []]);
});

test('dues on Later make a member who is in debt, and dues from credit spend it', async () => {
  await using club = await aMembersClub();
  const { ann, bob } = club.ids;
  await club.sellDues(ann, { method: 'later' });
  expect([await club.statusOf(ann), await club.balanceOf(ann)]).toEqual(['member', -2000]);
  expect((await club.admin.send('POST', duesPath(bob), { method: 'account' })).body.code).toBe('credit_short');
  expect(await club.statusOf(bob)).toBe('none');
  await club.payIn(bob, 2500);
  await club.sellDues(bob, { method: 'account' });
  expect([await club.statusOf(bob), await club.balanceOf(bob)]).toEqual(['member', 500]);
});

test('two desks that renew one member at once succeed once, and neither sells at an old price', async () => {
  await using club = await aMembersClub();
  const sell = async (id) =>
    (await club.admin.send('POST', duesPath(id), { seen: { last_day: null, price: 2000 } })).status;
  expect((await Promise.all([sell(club.ids.ann), sell(club.ids.ann)])).sort()).toEqual([200, 409]);
  await club.admin.sendOrThrow('PUT', `/membership-kinds/${club.kind_id}`, { ...FULL, price: 2500 });
  expect(await sell(club.ids.bob)).toBe(409);
});

test('a membership lasts until the business day ends, and staying away piles up no debt', async () => {
  await using club = await aMembersClub();
  const { ann } = club.ids;
  await club.enter([ann], '2026-06-30');
  // The venue is in Dublin, an hour ahead of UTC in summer.
  await club.skipTo('2026-07-01T04:59:00Z');
  expect(await club.statusOf(ann)).toBe('member');
  await club.skipTo('2026-07-01T05:00:00Z');
  expect(await club.statusOf(ann)).toBe('dues_owed');
  await club.skipTo('2029-05-04T19:00:00Z');
  expect([await club.statusOf(ann), await club.balanceOf(ann)]).toEqual(['dues_owed', 0]);
  await club.sellDues(ann);
  expect((await club.membershipOf(ann)).terms[0]).toMatchObject({ first_day: '2029-05-04', last_day: '2030-05-03' });
});

test('an ended membership asks for no renewal, and a player who joins again starts afresh', async () => {
  await using club = await aMembersClub();
  const { ann, bob } = club.ids;
  await club.sellDues(ann);
  await club.set(ann, 'membership/end');
  expect(await club.membershipOf(ann)).toMatchObject({ status: 'none', offers: [{ first_day: '2026-03-06' }] });
  await club.set(ann, 'membership/end', false);
  expect(await club.statusOf(ann)).toBe('member');
  await club.set(ann, 'membership/end');
  await club.sellDues(ann);
  expect(await club.membershipOf(ann)).toMatchObject({ status: 'member', last_day: '2027-03-05' });
  expect((await club.admin.send('PUT', `/players/${bob}/membership/end`)).body.code).toBe('not_a_member');
});

test('existing members are entered together with no money, and removed together', async () => {
  await using club = await aMembersClub();
  const { ann, bob, cy } = club.ids;
  const statuses = () => Promise.all([ann, bob, cy].map(club.statusOf));
  const { id } = await club.enter([ann, bob], '2026-12-31');
  expect([await statuses(), club.box.sql('SELECT * FROM money_lines')]).toEqual([['member', 'member', 'none'], []]);
  await club.admin.sendOrThrow('DELETE', `/memberships/${id}`);
  for (const [body, status] of [
    [{ player_ids: [cy, 'nobody'] }, 404],
    [{ last_day: '2026-02-30' }, 400],
    [{ last_day: '0226-12-31' }, 400],
  ]) {
    const whole = { player_ids: [cy], kind_id: club.kind_id, last_day: '2026-12-31', ...body };
    expect((await club.admin.send('POST', '/memberships', whole)).status).toBe(status);
  }
  expect(await statuses()).toEqual(['none', 'none', 'none']);
  await club.admin.post(`/memberships/${id}/restore`);
  expect(await statuses()).toEqual(['member', 'member', 'none']);
});

test('a member renews their own kind, a newcomer must choose, and an archived kind is not sold', async () => {
  await using club = await aMembersClub();
  const { ann, bob } = club.ids;
  const codeOf = async (id, body) => (await club.admin.send('POST', duesPath(id), body)).body.code;
  const student = { name: 'Student', price: 500, period: { first_month: 9 } };
  const { id: kind_id } = await club.admin.post('/membership-kinds', student);
  expect(await codeOf(ann, {})).toBe('membership_kind_needed');
  await club.sellDues(ann, { kind_id });
  expect((await club.sellDues(ann)).text).toBe('Ann paid €5 in dues.');
  await club.admin.sendOrThrow('PUT', `/membership-kinds/${kind_id}`, { ...student, is_archived: true });
  expect(await codeOf(bob, { kind_id })).toBe('membership_kind_archived');
  expect(await club.membershipOf(ann)).toMatchObject({ status: 'member', kind_id, last_day: '2027-08-31' });
  expect((await club.admin.send('POST', '/membership-kinds', { ...FULL, name: 'FULL' })).body.code).toBe('name_taken');
});

test("dues keep their figure when the venue's currency changes, and changing back restores them", async () => {
  await using club = await aMembersClub();
  await club.admin.sendOrThrow('PUT', `/membership-kinds/${club.kind_id}`, { ...FULL, price: 2250 });
  for (const [currency, price] of Object.entries({ JPY: 23, EUR: 2250 })) {
    await club.admin.sendOrThrow('PUT', '/venue', { ...SETTINGS, currency });
    expect((await club.admin.get('/membership-kinds')).items).toMatchObject([{ price }]);
  }
});

test('a replica has the same kinds, terms and marks', async () => {
  await using club = await aMembersClub();
  using replica = aVenue();
  const { catchUp } = replicate(club.box, replica);
  const { ann, bob, cy, di } = club.ids;
  await club.sellDues(ann);
  await club.enter([bob, cy], '2026-01-31');
  await club.set(cy, 'membership/end');
  await club.set(di, 'barred');
  catchUp();
  const { memberships, membership_kinds } = replica.venue;
  expect([ann, bob, cy, di].map((id) => memberships.of(id).status)).toEqual(['member', 'dues_owed', 'none', 'barred']);
  expect(membership_kinds.all()).toMatchObject([FULL]);
});
