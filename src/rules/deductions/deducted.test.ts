import { expect, test } from 'bun:test';
import { aFee, knockout, payoutsOf, rakeOf } from '../../../tests/kit/config.ts';
import { english } from '../../../tests/kit/english.ts';
import { aTournament } from '../../../tests/kit/tournament-driver.ts';
import { messageOfIssue } from '../core/schema-messages.ts';
import { Deductions } from './deduction.ts';

const DEALERS = { name: 'Dealers', basis_points: 300, category: 'staff' };
const share = (basis_points, category = 'staff') => ({ name: 'Share', basis_points, category });
const fixed = (amount, category = 'charity') => ({ name: 'Fixed', amount, category });
const amountsIn = ({ view }) => view.money.deduction_list.map(({ amount }) => amount);

test('31 entries of 30 with "Dealers 3%" give 27 to the dealers, and a pool of 903', () => {
  const { view } = aTournament({ players: 31, buy_in: aFee(30), deductions: [DEALERS] });
  expect(view.money).toMatchObject({ collected: 930, rake: 0, deductions: 27, prize_pool: 903 });
  expect(view.money.deduction_list).toEqual([{ name: 'Dealers', category: 'staff', amount: 27 }]);
});

test('each deduction is worked out on collected − rake − bounties, and not on what another leaves', () => {
  const buy_in = aFee(130, { rake: rakeOf({ house: 10 }), bounty: 20 });
  const deductions = [fixed(200), share(1000), share(500, 'house')];
  const tournament = aTournament({ players: 10, ...knockout('fixed', 20), buy_in, deductions });
  expect(amountsIn(tournament)).toEqual([200, 100, 50]);
  expect(tournament.view.money).toMatchObject({ rake: 100, bounty_pool: 200, deductions: 350, prize_pool: 650 });
});

test('what the house keeps is rake, so it comes off before any deduction', () => {
  const tournament = aTournament({ players: 10, buy_in: aFee(100), kept_by_house: 200, deductions: [share(1000)] });
  expect(tournament.view.money).toMatchObject({ rake: 200, deductions: 80, prize_pool: 720 });
});

test("a share and an amount both round down to the payouts' unit", () => {
  const config = { buy_in: aFee(30), payouts: payoutsOf([10_000], 5), deductions: [DEALERS, fixed(12)] };
  expect(amountsIn(aTournament({ players: 31, ...config }))).toEqual([25, 10]);
});

test('deductions are never together more than there is, and the earlier ones come first', () => {
  const tournament = aTournament({ buy_in: aFee(100), deductions: [share(1000), fixed(250), fixed(50)] });
  expect(amountsIn(tournament)).toEqual([0, 0, 0]);
  tournament.buyIn();
  tournament.buyIn();
  expect([...amountsIn(tournament), tournament.view.money.prize_pool]).toEqual([20, 180, 0, 0]);
  tournament.buyIn();
  expect(amountsIn(tournament)).toEqual([30, 250, 20]);
});

test('a deduction follows every sale, refund and correction', () => {
  const tournament = aTournament({ players: 3, buy_in: aFee(100), rebuy: aFee(50), deductions: [share(1000)] });
  const rebuy = tournament.started().rebuy('p1');
  expect(amountsIn(tournament)).toEqual([35]);
  tournament.undo(rebuy);
  tournament.editFirstPayment('p2', { price: 80 });
  expect(amountsIn(tournament)).toEqual([28]);
});

test('a guarantee applies after the deductions, and none is taken from an overlay or from added money', () => {
  const config = { buy_in: aFee(100), guarantee: 1000, added_money: 300, deductions: [share(1000)] };
  const { money } = aTournament({ players: 10, ...config }).view;
  expect(money).toMatchObject({ deductions: 100, overlay: 100, prize_pool: 1300 });
});

test('a deal divides the pool that the deductions leave, and they cannot change while it stands', () => {
  const tournament = aTournament({ players: 2, buy_in: aFee(100), deductions: [share(1000)] }).started();
  tournament.deal('even', [], { ending: 'play_on' });
  expect(tournament.column('prize')).toEqual([90, 90]);
  expect(tournament.refusal('rework', { deductions: [] }).code).toBe('deal_stands');
});

test('once the payouts are locked, only a rework changes the deductions, and it can be undone', () => {
  const config = { buy_in: aFee(100), payouts: payoutsOf([10_000]) };
  const tournament = aTournament({ players: 3, ...config }).playedDownTo(1);
  expect(tournament.refusal('configure', { deductions: [DEALERS] }).code).toBe('payouts_locked');
  expect(tournament.preview('rework', { deductions: [DEALERS] }).payouts).toEqual({ before: [300], after: [291] });
  const rework = tournament.do('rework', { deductions: [DEALERS] });
  expect(tournament.player('p1').prize).toBe(291);
  tournament.undo(rework);
  expect([tournament.view.config.deductions, tournament.player('p1').prize]).toEqual([[], 300]);
});

test('a change to another setting leaves the deductions, and the audit trail describes a change to them', () => {
  const tournament = aTournament({ deductions: [DEALERS] });
  tournament.do('configure', { guarantee: 100 });
  tournament.do('configure', { deductions: [DEALERS, fixed(20)] });
  expect(tournament.feed.at(-1).changes).toEqual([
    { what: 'the deductions', before: 'Dealers 3% (staff)', after: 'Dealers 3% (staff), Fixed $20 (charity)' },
  ]);
});

test.each([
  ['prizePool', 2.7],
  ['preGuaranteedPot', 2.7],
  ['houseAdds', 0],
  ['totalFixedRake', 0.3],
])('to a formula, deductions are fixed rake, so %s is %d', (points_formula, points) => {
  const tournament = aTournament({ players: 3, buy_in: aFee(100), deductions: [share(1000)], points_formula });
  expect(tournament.playedDownTo(1).player('p1').points).toBe(points);
});

test.each([
  [[{ ...DEALERS, amount: 10 }], 'Give one of basis_points and amount'],
  [[{ name: 'Dealers', category: 'staff' }], 'Give one of basis_points and amount'],
  [[share(6000), share(4001)], 'cannot be more than 100%'],
])('the deductions %j are refused', (deductions, reason) => {
  expect(english(messageOfIssue(Deductions.safeParse(deductions).error.issues[0]))).toContain(reason);
});
