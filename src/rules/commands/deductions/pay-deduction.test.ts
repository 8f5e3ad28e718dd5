import { expect, test } from 'bun:test';
import { aFee, payoutsOf } from '../../../../tests/kit/config.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const deductions = [
  { name: 'Dealers', basis_points: 1000, category: 'staff' },
  { name: 'Hospice', amount: 20, category: 'charity' },
  { name: 'Room', amount: 15, category: 'house' },
];
const STAFF = { category: 'staff' };

/** Three players put in 300, of which the staff get 30. */
function aNight() {
  const config = { buy_in: aFee(100), rebuy: aFee(100), payouts: payoutsOf([10_000]), deductions };
  return aTournament({ players: 3, ...config }).started();
}

const staffOf = ({ view }) => view.payees.find(({ category }) => category === 'staff');

test('a deduction is paid out of the box, with a receipt that has no player', () => {
  const tournament = aNight().playedDownTo(1);
  expect(tournament.cash_up).toMatchObject({ owed_in_deductions: 50, house_keeps: 15, owed_to_players: 235 });
  tournament.do('pay-deduction', STAFF);
  expect(tournament.last_feed_text).toBe('$30 was paid to the staff.');
  expect(tournament.view.payees).toEqual([
    { category: 'staff', paid: 30, due: 0 },
    { category: 'charity', paid: 0, due: 20 },
  ]);
  expect(tournament.cash_up).toMatchObject({ owed_in_deductions: 20, cash: { expected: 270 } });
  expect(tournament.receipts.at(-1)).toMatchObject({
    player_id: null,
    player_name: 'Staff',
    total: -30,
    lines: [{ item: 'deduction for the staff', method: 'cash' }],
  });
  expect(tournament.refusal('pay-deduction', STAFF).detail).toBe('Nothing is due to the staff.');
});

test('a payout can be undone and put back, but not once it has been made afresh', () => {
  const tournament = aNight();
  const redo = tournament.undo(tournament.undo(tournament.do('pay-deduction', STAFF)));
  expect(staffOf(tournament)).toMatchObject({ paid: 30, due: 0 });
  const undo = tournament.undo(redo);
  expect(tournament.cash_up.methods[0]).toEqual({ method: 'cash', in: 300, out: 0 });
  tournament.do('pay-deduction', { ...STAFF, method: 'transfer' });
  expect(tournament.refusalToUndo(undo).code).toBe('changed_since');
});

test('a part can be paid, but not more than is due, nor the other way round', () => {
  const tournament = aNight();
  tournament.do('pay-deduction', { ...STAFF, amount: 10 });
  for (const wrong of [{ amount: 21 }, { direction: 'back' }])
    expect(tournament.refusal('pay-deduction', { ...STAFF, ...wrong }).detail).toBe('What is due to the staff is $20.');
});

test('a sale after the payout leaves the difference to pay, which the close announces', () => {
  const tournament = aNight();
  tournament.do('pay-deduction', STAFF);
  tournament.rebuy('p1');
  expect(staffOf(tournament).due).toBe(10);
  expect(tournament.last_feed_text).not.toContain('staff');
  expect(tournament.playedDownTo(1).last_feed_text).toContain('Pay $10 more to the staff.');
});

test('a correction after the payout leaves the difference to take back', () => {
  const tournament = aNight().playedDownTo(1);
  tournament.do('pay-deduction', STAFF);
  tournament.editFirstPayment('p2', { price: 50 });
  expect(tournament.last_feed_text).toContain('Take $5 back from the staff.');
  tournament.do('pay-deduction', STAFF);
  expect(tournament.last_feed_text).toBe('$5 was taken back from the staff.');
  expect(tournament.receipts.at(-1).total).toBe(5);
  expect(staffOf(tournament)).toMatchObject({ paid: 25, due: 0 });
});

test('renaming a deduction leaves it paid, and removing it asks for the money back', () => {
  const tournament = aNight();
  tournament.do('pay-deduction', STAFF);
  tournament.do('configure', { deductions: [{ ...deductions[0], name: 'Tip' }] });
  expect(staffOf(tournament).due).toBe(0);
  tournament.do('configure', { deductions: [] });
  expect(tournament.view.payees).toEqual([{ category: 'staff', paid: 30, due: -30 }]);
});

test('a cancelled tournament deducts nothing, and asks back what was paid out', () => {
  const tournament = aNight();
  tournament.do('pay-deduction', STAFF);
  expect(tournament.preview('cancel').payees).toEqual([{ category: 'staff', paid: 30, due: -30 }]);
  const cancellation = tournament.do('cancel');
  expect(tournament.last_feed_text).toContain('Take $30 back from the staff.');
  expect(tournament.cash_up).toMatchObject({ owed_in_deductions: -30, house_keeps: 0 });
  tournament.undo(cancellation);
  expect(staffOf(tournament).due).toBe(0);
});
