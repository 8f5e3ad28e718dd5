import { expect, test } from 'bun:test';
import { aFee, knockout, payoutsOf, rakeOf } from '../../../tests/kit/config.ts';
import { english } from '../../../tests/kit/english.ts';
import { aTournament } from '../../../tests/kit/tournament-driver.ts';
import { messageOfIssue } from '../core/schema-messages.ts';
import { PayoutStructure } from './payout-structure.ts';

const buy_in = aFee(110, { rake: rakeOf({ house: 10 }) });

test('the house adds an overlay to reach a guarantee, and it shrinks as players come', () => {
  const tournament = aTournament({ players: 3, buy_in, guarantee: 450 });
  expect(tournament.view.money).toMatchObject({ rake: 30, overlay: 150, prize_pool: 450, unconfirmed_overlay: 0 });
  tournament.buyIn();
  tournament.buyIn();
  expect(tournament.view.money).toMatchObject({ overlay: 0, prize_pool: 500 });
});

test.each([
  ['prizes_and_bounties', 600, 900],
  ['prizes', 700, 1000],
])('a guarantee that covers %s has an overlay of %d', (guarantee_covers, overlay, prize_pool) => {
  const tournament = aTournament({ players: 4, ...knockout('fixed', 25), guarantee: 1000, guarantee_covers });
  expect(tournament.view.money).toMatchObject({ bounty_pool: 100, overlay, prize_pool });
});

test('added money sits on top of a guarantee', () => {
  const tournament = aTournament({ players: 3, buy_in, guarantee: 450, added_money: 200 });
  expect(tournament.view.money).toMatchObject({ overlay: 150, added_money: 200, prize_pool: 650 });
});

test('a freeroll pays its guarantee', () => {
  const tournament = aTournament({ players: 9, buy_in: aFee(0), guarantee: 1000 }).playedDownTo(1);
  expect(tournament.column('prize').slice(0, 4)).toEqual([500, 300, 200, 0]);
  expect(tournament.cash_up.house_keeps).toBe(-1000);
});

test('what fixed prizes leave of the pool goes to first place', () => {
  expect(aTournament({ players: 6, buy_in, payouts: { amounts: [300, 150] } }).prizes).toEqual([450, 150]);
});

test('no more fixed prizes are paid than there are players', () => {
  const tournament = aTournament({ players: 2, buy_in, payouts: { amounts: [300, 200, 100] } });
  expect(tournament.prizes).toEqual([300, 200]);
  expect(tournament.view.money.overlay).toBe(300);
});

test('no fixed prize is more than the one above it', () => {
  const [issue] = PayoutStructure.safeParse({ amounts: [100, 200] }).error.issues;
  expect(english(messageOfIssue(issue))).toContain('more than the one above it');
});

test('fixed prizes that exceed the pool are an overlay, which the TD confirms before any is paid', () => {
  const tournament = aTournament({ players: 3, buy_in, payouts: { amounts: [300, 200] } }).playedDownTo(1);
  expect(tournament.view.money).toMatchObject({ overlay: 200, unconfirmed_overlay: 200 });
  expect(tournament.refusal('settle', { players: [{ player_id: 'p1' }] }).code).toBe('overlay_unconfirmed');
  tournament.do('confirm-overlay');
  tournament.settle('p1');
  expect(tournament.view.money).toMatchObject({ overlay: 200, unconfirmed_overlay: 0 });
});

test('an overlay is confirmed again if it grows, but not if it shrinks', () => {
  const tournament = aTournament({ players: 3, buy_in, payouts: { amounts: [400, 200] } });
  tournament.do('confirm-overlay');
  tournament.undo(tournament.buyInOf('p3'));
  expect(tournament.view.money.unconfirmed_overlay).toBe(400);
  tournament.buyIn();
  tournament.buyIn();
  expect(tournament.view.money).toMatchObject({ overlay: 200, unconfirmed_overlay: 0 });
});

test.each([
  [false, 1],
  [true, 2],
])('the bracket never counts rebuys or add-ons, and with count_re_entries %p pays %d', (count_re_entries, places) => {
  const brackets = [...payoutsOf([10_000]).brackets, { min_entries: 4, basis_points: [6000, 4000] }];
  const offers = { rebuy: aFee(10), add_on: aFee(10), re_entry: aFee(10) };
  const tournament = aTournament({ players: 3, ...offers, payouts: { brackets, count_re_entries } }).started();
  tournament.bustTogether({ player_id: 'p3', rebuy: true });
  tournament.do('add-on', { player_ids: ['p1', 'p2'] });
  expect(tournament.prizes).toHaveLength(1);
  tournament.bust('p3');
  tournament.do('re-entry', { player_id: 'p3' });
  expect(tournament.prizes).toHaveLength(places);
});

test('places paid can go by the size of the pool, after its deductions and with what the house adds', () => {
  const pool_brackets = [
    { min_pool: 400, basis_points: [5000, 3000, 2000] },
    { min_pool: 300, basis_points: [7000, 3000] },
    { min_pool: 250, basis_points: [10_000] },
  ];
  const deductions = [{ name: 'Dealers', amount: 100, category: 'staff' }];
  const offers = { buy_in: aFee(100), rebuy: aFee(100) };
  const tournament = aTournament({ players: 3, ...offers, deductions, payouts: { pool_brackets } }).started();
  expect(tournament.prizes).toEqual([200]);
  tournament.rebuy('p1');
  expect(tournament.prizes).toEqual([210, 90]);
  tournament.do('configure', { guarantee: 400 });
  expect(tournament.prizes).toEqual([200, 120, 80]);
});

test('no two brackets start at the same size of pool', () => {
  const bracket = { min_pool: 100, basis_points: [10_000] };
  const [issue] = PayoutStructure.safeParse({ pool_brackets: [bracket, bracket] }).error.issues;
  expect(english(messageOfIssue(issue))).toContain('the same size of pool');
});
