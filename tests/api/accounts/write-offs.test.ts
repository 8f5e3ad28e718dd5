import { expect, test } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { auditFolder } from '../../kit/audit.ts';
import { aClub } from '../../kit/club.ts';

/** Adds up the venue's lines by one method: what came in, less what went out. */
const netBy = ({ box }, method) =>
  box.sql(`SELECT total(amount) AS net FROM money_lines WHERE method = '${method}'`)[0].net;

async function standingOf(club, player_id) {
  const { credit, owed, unpaid_winnings } = await club.accountOf(player_id);
  const [cash, written_off, settled] = ['cash', 'written_off', 'settled'].map((method) => netBy(club, method));
  const all = { credit, owed, unpaid_winnings, cash, written_off, settled };
  return Object.fromEntries(Object.entries(all).filter(([, amount]) => amount !== 0));
}

/** Ann takes a buy-in of 50 on Later, in a night that is then left for a week. The others pay by card. */
async function aDebt(club) {
  const { ann, bob, cy } = club.ids;
  const night = await club.aNight({
    config: { late_registration: { through_round: 6 } },
    entries: [
      [bob, 'card'],
      [cy, 'card'],
    ],
  });
  const { action_id } = await night.do('buy-in', { player_id: ann, method: 'later' });
  const [{ payment_id }] = (await club.admin.get(`${night.path}/players/${ann}`)).payments;
  await night.do('clock/start');
  await night.do('clock/pause');
  await club.nextWeek();
  return { night, action_id, payment_id };
}

const CLEARINGS = {
  'written off': (club, ann) => club.writeOff(ann, 5000),
  'paid in part and written off': async (club, ann) => (await club.payIn(ann, 3000)) && club.writeOff(ann, 2000),
  settled: (club) => club.settleOld(),
  'paid from credit': (club, ann) => club.payIn(ann, 5000, 'account'),
};

const CORRECTIONS = {
  refunded: ({ night, action_id }) => night.do('undo', { action_id }),
  cancelled: ({ night }) => night.do('cancel', {}),
  'changed to cash': ({ night, payment_id }) => night.do('edit-payment', { payment_id, method: 'cash' }),
  'cut to 40': ({ night, payment_id }) => night.do('edit-payment', { payment_id, price: 4000 }),
};

test.each([
  ['written off', 'refunded', {}],
  ['written off', 'cancelled', {}],
  ['written off', 'changed to cash', { cash: 5000 }],
  ['written off', 'cut to 40', { written_off: 4000 }],
  ['paid in part and written off', 'refunded', {}],
  ['paid in part and written off', 'cancelled', {}],
  ['paid in part and written off', 'changed to cash', { cash: 8000, unpaid_winnings: 3000 }],
  ['paid in part and written off', 'cut to 40', { cash: 3000, written_off: 1000 }],
  ['settled', 'refunded', { settled: 5000, cash: -5000 }],
  ['settled', 'cancelled', { settled: 5000, cash: -5000 }],
  ['settled', 'changed to cash', { cash: 5000 }],
  ['settled', 'cut to 40', { settled: 5000, unpaid_winnings: 1000 }],
  ['paid from credit', 'refunded', { credit: 5000 }],
  ['paid from credit', 'cancelled', { credit: 5000 }],
])('a purchase that was %s and is then %s leaves %j, and each undo restores what was', async (how, what, expected) => {
  await using club = await aClub();
  const { ann } = club.ids;
  if (how === 'paid from credit') await club.payIn(ann, 5000, 'card');
  const debt = await aDebt(club);
  await CLEARINGS[how](club, ann);
  const before = await standingOf(club, ann);

  const correction = await CORRECTIONS[what](debt);
  expect(await standingOf(club, ann)).toEqual(expected);
  const undo = await debt.night.do('undo', { action_id: correction.action_id });
  expect(await standingOf(club, ann)).toEqual(before);
  const redo = await debt.night.do('undo', { action_id: undo.action_id });
  expect(await standingOf(club, ann)).toEqual(expected);
  // An action that has been put back is undone by its own id. A refund is an undo itself, so only its redo can be.
  await debt.night.do('undo', { action_id: (what === 'refunded' ? redo : correction).action_id });
  expect(await standingOf(club, ann)).toEqual(before);
  expect(verifyStore(club.box.store).faults).toEqual([]);
  auditFolder(club.box.folder);
});

test.each([
  ['written off', 'refunded', {}],
  ['written off', 'cancelled', {}],
  ['written off', 'changed to cash', { cash: 5000 }],
  ['written off', 'cut to 40', { owed: 4000 }],
  ['settled', 'changed to cash', { cash: 5000 }],
])('undoing that a purchase was %s, once it has been %s, leaves %j', async (how, what, expected) => {
  await using club = await aClub();
  const { ann } = club.ids;
  const debt = await aDebt(club);
  const clearing = await CLEARINGS[how](club, ann);
  const { action_id } = await CORRECTIONS[what](debt);
  await club.undo(clearing);
  expect(await standingOf(club, ann)).toEqual(expected);
  await debt.night.do('undo', { action_id });
  expect(await standingOf(club, ann)).toEqual({ owed: 5000 });
  auditFolder(club.box.folder);
});

test('the refund of a written-off purchase asks for nothing to be handed back, and a new purchase is owed in full', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  const { night, action_id } = await aDebt(club);
  await club.writeOff(ann, 5000);
  expect((await night.do('undo/preview', { action_id })).refunds).toEqual([]);
  const { text } = await night.do('undo', { action_id, method: 'cash' });
  expect(text).toContain("€50 of Ann's debt is no longer written off");
  await night.do('buy-in', { player_id: ann, method: 'later' });
  expect(await standingOf(club, ann)).toEqual({ owed: 5000 });
});

test('a prize that was written off after one correction is not won a second time by the next', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const night = await club.aNight({
    entries: [
      [ann, 'card'],
      [bob, 'card'],
    ],
  });
  const bob_out = await night.finish(bob);
  await night.do('settle', { players: [{ player_id: ann }] });
  await night.do('undo', { action_id: bob_out.action_id });
  const ann_out = await night.do('bust', { players: [{ player_id: ann }] });
  await club.writeOff(ann, 10_000);
  await night.do('undo', { action_id: ann_out.action_id });
  await night.do('bust', { players: [{ player_id: bob }] });
  expect(await standingOf(club, ann)).toEqual({ cash: -10_000 });
  auditFolder(club.box.folder);
});

test('a write-off needs a reason, and is of no more than is owed', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  await club.aNight({ entries: [[ann, 'later']] });
  const refusal = async (id, body) =>
    (await club.admin.send('POST', `/players/${id}/account/write-offs`, body)).body.detail;
  expect(await refusal(ann, { amount: 100, reason: ' ' })).toContain('Say why');
  expect(await refusal(ann, { amount: 5001, reason: 'Gone' })).toBe('Ann owes only €50.');
  expect(await refusal(bob, { amount: 1, reason: 'Gone' })).toBe('Bob owes nothing.');
  expect((await club.writeOff(ann, 2000)).text).toBe('€20 that Ann owed was written off.');
});
