import { expect, spyOn, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { auditFolder } from '../../kit/audit.ts';
import { aClub } from '../../kit/club.ts';
import { importSaveFile, THREE_NAMES } from '../../kit/import-save-file.ts';
import { aSaveFile } from '../../kit/save-file.ts';

const DONE = '7 old sums were marked as settled: €170 of debts, and €300 of winnings.';

const totalsOf = async ({ admin }) => (await admin.get('/accounts')).totals;
const totals = (owed, unpaid_winnings) => [{ currency: 'EUR', owed, unpaid_winnings, credit: 1000 }];

/** Last week Ann took three nights and her dues on Later, and Bob won each. Tonight she takes one more of each. */
async function aClubWithOldSums() {
  const club = await aClub();
  const { admin } = club;
  const { ann, bob, cy } = club.ids;
  const { id: kind_id } = await admin.post('/membership-kinds', { name: 'Month', price: 2000, period: { months: 1 } });
  const play = async (count) => {
    for (let night = 0; night < count; night += 1)
      await (await club.aNight({ entries: [[ann, 'later'], [bob]] })).finish(ann);
    await admin.post(`/players/${ann}/membership/dues`, { kind_id, method: 'later' });
  };
  await club.payIn(cy, 1000);
  await play(3);
  await club.nextWeek();
  await play(1);
  club.before = (await admin.get('/venue/business-day')).today;
  return club;
}

test('an admin settles all that is older than a date, but no credit, and one id undoes and redoes it all', async () => {
  await using club = await aClubWithOldSums();
  const preview = () => club.admin.post('/accounts/settle-old/preview', { before: club.before });
  expect(await preview()).toEqual({
    count: 7,
    totals: [{ currency: 'EUR', debts: 17_000, winnings: 30_000 }],
    debtors: [{ player_id: club.ids.ann, name: 'Ann', currency: 'EUR', amount: 17_000 }],
    debtor_count: 1,
    latest: null,
  });

  const done = await club.settleOld();
  expect(done).toMatchObject({ text: DONE, receipt_numbers: [] });
  expect(await totalsOf(club)).toEqual(totals(7000, 10_000));
  expect(await preview()).toMatchObject({ count: 0, latest: { action_id: done.action_id, text: DONE } });
  expect(club.box.sql("SELECT DISTINCT receipt_number FROM money_lines WHERE method = 'settled'")).toEqual([
    { receipt_number: null },
  ]);

  const floor = await club.box.signInNewOperator('Flo', 'floor');
  expect((await floor.send('POST', '/venue/undo', { action_id: done.action_id })).status).toBe(403);
  const undone = await club.undo(done);
  expect([undone.text, await totalsOf(club)]).toEqual([`Undone: ${DONE}`, totals(24_000, 40_000)]);

  // The debt that has been paid in the meantime is not settled a second time.
  await club.payIn(club.ids.ann, 5000);
  expect((await club.undo(undone)).text).toStartWith('Put back: 6 old sums');
  expect(await totalsOf(club)).toEqual(totals(7000, 10_000));
  expect(verifyStore(club.box.store).faults).toEqual([]);
  auditFolder(club.box.folder);
});

test('a settling that was cut short is finished by the same request, which never runs twice', async () => {
  await using club = await aClubWithOldSums();
  const { box, before } = club;
  const request = (day = before) =>
    box.admin.send('POST', '/accounts/settle-old', { before: day }, { 'idempotency-key': 'once' });
  const writer = box.store.journal_writer;
  const append = writer.appendVenueAction.bind(writer);
  spyOn(writer, 'appendVenueAction').mockImplementation((action, digest) => {
    if (action.action_id === 'once 3') throw new Error('The power has gone');
    append(action, digest);
  });
  const origin = { action_id: 'once', operator_id: (await box.admin.get('/auth/session')).operator.id };
  const cut_short = box.venue.books.settler.settle(origin, { before }, Date.parse(before));
  expect(await cut_short.catch(({ message }) => message)).toBe('The power has gone');
  await box.restart();
  club.admin = box.admin;
  expect(await totalsOf(club)).toEqual(totals(14_000, 20_000));

  expect((await Promise.all([request(), request()])).map(({ body }) => body.text)).toEqual([DONE, DONE]);
  await club.undo({ action_id: 'once' });
  expect((await request()).body.text).toBe(DONE);
  expect((await request('2001-01-01')).body.code).toBe('action_id_reused');
  expect(await totalsOf(club)).toEqual(totals(24_000, 40_000));
});

test('a date with nothing before it, or in the future, is refused', async () => {
  await using club = await aClubWithOldSums();
  const codeFor = async (before) => (await club.admin.send('POST', '/accounts/settle-old', { before })).body.code;
  expect([await codeFor('2001-01-01'), await codeFor('2999-01-01')]).toEqual(['nothing_to_settle', 'invalid_input']);
});

test('an imported night leaves nobody owing or owed, even once it has been corrected or replaced', async () => {
  await using club = await aClub([]);
  const { admin, box } = club;
  const { path, tournament_id, players } = await importSaveFile(box, { order: THREE_NAMES, prizes: [54] });
  expect(await totalsOf(club)).toEqual([]);

  const [{ player_id: ann }, { player_id: bob }] = players;
  const [{ payment_id }] = (await admin.get(`${path}/players/${bob}`)).payments;
  await admin.post(`${path}/edit-payment`, { payment_id, method: 'later' });
  const { items } = await admin.get(`${path}/activity?player_id=${bob}&kind=busts`);
  await admin.post(`${path}/undo`, { action_id: items[0].action_id });
  expect(await totalsOf(club)).toEqual([]);
  const { seq } = await admin.post(`${path}/bust`, { players: [{ player_id: ann }] });
  expect(await totalsOf(club)).toEqual([]);

  const other_save = aSaveFile({ order: ['Bob', 'Ann', 'Di'], prizes: [40, 14] });
  await admin.post(`/imports/tdt/replace?tournament_id=${tournament_id}&seen_seq=${seq}`, other_save);
  expect(await totalsOf(club)).toEqual([]);
  await admin.post('/imports/tdt/restore', { tournament_id });
  expect([await totalsOf(club), (await admin.get('/books')).has_accounts]).toEqual([[], false]);
  auditFolder(box.folder);
});

test('a night that has not started is left out, and one that was abandoned in play is not', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const entries = [[ann, 'later'], [bob]];
  await club.aNight({ name: 'Next month', entries });
  await (await club.aNight({ name: 'Abandoned', entries })).finish();
  const day_two = await club.aNight({ name: 'Two days', entries });
  await club.nextWeek();
  await day_two.finish();
  await club.settleOld();
  expect((await club.accountOf(ann)).debts.map(({ tournament }) => tournament.name)).toEqual([
    'Next month',
    'Two days',
  ]);
});

test('what a correction has just added to an old night is not old, and an undo makes nothing new', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const night = await club.aNight({ entries: [[ann, 'later'], [bob]] });
  const { action_id } = await night.finish(ann);
  await club.nextWeek();
  await night.do('undo', { action_id });
  await night.do('bust', { players: [{ player_id: ann }] });
  const [{ payment_id }] = (await club.admin.get(`${night.path}/players/${ann}`)).payments;
  await night.do('edit-payment', { payment_id, price: 6000 });
  await club.undo(await club.settleOld());
  await club.settleOld();
  expect(await totalsOf(club)).toMatchObject([{ owed: 1000, unpaid_winnings: 1000 }]);
});
