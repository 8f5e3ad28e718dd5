import { expect, test } from 'bun:test';
import { SETTINGS } from '../../kit/box.ts';
import { aClub } from '../../kit/club.ts';
import { aFee, tablesOf } from '../../kit/config.ts';
import { english } from '../../kit/english.ts';
import { printedReceiptOf } from '../../../src/rules/receipts/printed-receipt.ts';

const lastLineOf = async (night) => (await night.client.get(`${night.path}/activity`)).items[0];

/** Gives the rows and the total of a reply's receipt, as they are printed. */
async function paperOf(club, { receipt_numbers: [number] }) {
  const receipt = await club.admin.get(`/receipts/${number}`);
  const { rows, total } = printedReceiptOf({ receipt }, (amount) => String(amount / 100), english);
  return [...rows, total].map((row) => row.join(' '));
}

test('a purchase from an account says so, and so do its refund and the undoing of that', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  await club.payIn(ann, 10_000);
  const night = await club.aNight({ config: { add_on: aFee(2000) }, entries: [[bob]] });
  const sale = await night.do('buy-in', { player_id: ann, method: 'account' });
  expect(sale.text).toStartWith('Ann bought in for €50 from their account');
  expect(await paperOf(club, sale)).toEqual(['Buy-in (account) 50', 'Paid from the account 50']);

  const refund = await night.do('undo', { action_id: sale.action_id });
  expect(refund.text).toBe("The buy-in of Ann was undone. €50 goes back to Ann's account.");
  expect((await paperOf(club, refund)).at(-1)).toBe('Put to the account 50');
  const { text } = await night.do('undo', { action_id: refund.action_id });
  expect([text.includes('The refund of €50 to account is void.'), text.includes('take it back')]).toEqual([
    true,
    false,
  ]);

  await night.do('clock/start');
  expect((await night.do('add-on', { player_id: ann, method: 'account' })).text).toContain('from their account');
  expect((await night.do('cancel')).text).toEndWith(
    '€120 refunded to 2 players. Of that, €70 went back to their accounts.',
  );
});

test('the sum to refund to many players leaves out what goes back to accounts', async () => {
  await using club = await aClub(Array.from({ length: 11 }, (_, index) => `Player ${index}`));
  const player_ids = Object.values(club.ids);
  const night = await club.aNight({ config: { tables: tablesOf(9, 9) } });
  const { action_id } = await night.do('buy-in-many', { player_ids });
  const { text } = await night.do('undo', { action_id, method: 'account' });
  expect(text).toEndWith("was undone. €550 in all goes back to players' accounts.");
});

test('winnings that go to account are not said to have been handed over', async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const night = await club.aNight({ entries: [[ann], [bob]] });
  await night.finish(bob);
  const paid = await night.do('settle', { players: [{ player_id: ann }], method: 'account' });
  expect(paid.text).toBe("€100 went to Ann's account.");
  expect(await paperOf(club, paid)).toEqual(['Prize (account) -100', 'Put to the account 100']);
  expect((await night.cashUp()).accounts).toMatchObject([{ player_id: ann, to_account: 10_000, is_settled: true }]);

  const withdrawal = await club.admin.post(`/players/${ann}/account/withdrawals`, { amount: 4000 });
  expect(await paperOf(club, withdrawal)).toEqual(['Withdrawal (cash) -40', 'Paid to the player 40']);
});

test("a night's feed says how an account cleared a debt, and never why it was written off", async () => {
  await using club = await aClub();
  const { ann, bob } = club.ids;
  const night = await club.aNight({ entries: [[ann, 'later'], [bob]] });
  await club.payIn(ann, 2000, 'card');
  expect((await lastLineOf(night)).text).toBe(
    'Ann paid €20 by card. It is part of a payment on their account, with receipt 3.',
  );

  const write_off = await club.admin.post(`/players/${ann}/account/write-offs`, { amount: 3000, reason: 'MARKER' });
  const line = await lastLineOf(night);
  expect([line.text, JSON.stringify(line).includes('MARKER')]).toEqual(['€30 that Ann owed was written off.', false]);
  expect(await paperOf(club, write_off)).toEqual([
    expect.stringMatching(/^Debt \(written off\) 30 Friday, /),
    'Written off 30',
  ]);
  expect((await night.cashUp()).accounts).toMatchObject([{ player_id: ann, written_off: 3000, is_settled: true }]);

  await club.undo(write_off);
  expect((await lastLineOf(night)).text).toBe('The write-off of what Ann owed was undone.');
});

test('the refund of a purchase that was written off says so, and asks for nothing to be handed over', async () => {
  await using club = await aClub();
  const { ann } = club.ids;
  const night = await club.aNight();
  const { action_id } = await night.do('buy-in', { player_id: ann, method: 'later' });
  await club.admin.post(`/players/${ann}/account/write-offs`, { amount: 3000, reason: 'Moved away' });
  expect((await night.do('undo', { action_id })).text).toBe(
    "The buy-in of Ann was undone. €20 comes off what Ann owes. €30 of Ann's debt is no longer written off, since it is not owed.",
  );
});

test('a line for dues names the period that they buy', async () => {
  await using club = await aClub();
  await club.admin.post('/membership-kinds', { name: 'Full', price: 2000, period: { months: 12 } });
  const { receipt_numbers } = await club.admin.post(`/players/${club.ids.ann}/membership/dues`, { method: 'cash' });
  const [{ note, params }] = (await club.admin.get(`/receipts/${receipt_numbers[0]}`)).lines;
  const dateOf = (day) => new Date(day).toLocaleDateString(SETTINGS.locale, { timeZone: 'UTC', dateStyle: 'medium' });
  expect(params.first_day).toBe((await club.admin.get('/venue/business-day')).today);
  expect(note).toBe(`${dateOf(params.first_day)} to ${dateOf(params.last_day)}`);
});
