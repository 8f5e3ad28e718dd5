import { expect, test } from 'bun:test';
import { aFee, knockout } from '../../../../tests/kit/config.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const aRunningTournament = (more) =>
  aTournament({ players: 4, ...knockout('fixed', 20), rebuy: aFee(50), ...more }).started();
const part = (player_id, amount) => ({ players: [{ player_id, amount }] });

test('a player who pays later counts in the pool at once, and owes until they settle', () => {
  const tournament = aRunningTournament();
  tournament.buyIn({ method: 'later' });
  expect([tournament.view.money.collected, tournament.player('p5').due]).toEqual([500, -100]);
  tournament.do('settle', { ...part('p5'), method: 'transfer' });
  expect(tournament.feed.at(-1).text).toBe('Player 5 paid $100 by transfer.');
  expect(tournament.refusal('settle', part('p5')).code).toBe('nothing_due');
});

test('a debt can be paid in parts, but not overpaid', () => {
  const tournament = aRunningTournament();
  tournament.rebuy('p1', { method: 'later' });
  tournament.do('settle', part('p1', 20));
  expect(tournament.refusal('settle', part('p1', 31)).detail).toBe('What is due with Player 1 is $30.');
});

test('a debt comes off the winnings, and only the difference crosses the desk', () => {
  const tournament = aRunningTournament();
  tournament.rebuy('p1', { method: 'later' });
  tournament.playedDownTo(1).settle('p1');
  expect(tournament.cash_up.methods[0]).toEqual({ method: 'cash', in: 400, out: 400 });
  expect(tournament.statementOf('p1').due).toEqual({ fees: 0, prize: 0, bounty: 0, side_pot: 0 });
});

test('bounties can be cashed out during play, leaving a debt as it is', () => {
  const tournament = aRunningTournament();
  tournament.rebuy('p1', { method: 'later' });
  tournament.bust('p4', 'p1');
  tournament.do('settle', { ...part('p1'), purpose: 'bounty' });
  expect(tournament.statementOf('p1').due).toEqual({ fees: -50, prize: 0, bounty: 0, side_pot: 0 });
});

test('what was handed over stays handed over when its bust is undone, so the player owes it back', () => {
  const tournament = aRunningTournament();
  const bust = tournament.bust('p4', 'p1');
  tournament.settle('p1');
  tournament.undo(bust);
  expect(tournament.player('p1')).toMatchObject({ bounty_won: 0, due: -20 });
});

test("one player's part of a settling can be undone", () => {
  const tournament = aRunningTournament();
  tournament.bust('p4', 'p1', 'p2');
  tournament.undo(tournament.settle('p1', 'p2'), { player_id: 'p2' });
  expect(tournament.column('due')).toEqual([0, 10, 0, 0]);
});

test('a settlement that names its direction is refused if what is due goes the other way', () => {
  const tournament = aRunningTournament();
  tournament.rebuy('p1', { method: 'later' });
  tournament.do('settle', { players: [{ player_id: 'p1', amount: 10, direction: 'from_player' }] });
  const refusal = tournament.refusal('settle', { players: [{ player_id: 'p1', direction: 'to_player' }] });
  expect(refusal.detail).toBe('Player 1 owes $40, which is the other way round.');
  tournament.bust('p4', 'p2');
  expect(tournament.refusal('settle', { players: [{ player_id: 'p2', direction: 'from_player' }] }).code).toBe(
    'not_what_is_due',
  );
  tournament.do('settle', { players: [{ player_id: 'p2', direction: 'to_player' }] });
  expect(tournament.column('due')).toEqual([-40, 0, 0, 0]);
});

test('a bust says to pay only what is left of a bounty, after one paid for a bust since undone', () => {
  const tournament = aRunningTournament({ players: 5 });
  const wrong = tournament.bust('p5', 'p1', 'p2');
  tournament.settle('p1');
  tournament.undo(wrong);
  const awardsOf = ({ events }) => events.find(({ type }) => type === 'bounties.announced').awards;
  expect(awardsOf(tournament.bust('p4', 'p1'))).toMatchObject([{ cash: 20, to_pay: 10 }]);
  expect(tournament.feed.at(-1).text).toEndWith('Pay Player 1 $10 ($10 of the $20 was paid already).');
  expect(awardsOf(tournament.bust('p3', 'p2'))).toMatchObject([{ cash: 20, to_pay: 20 }]);
});

test('a receipt is not sent to the printer when none is set up', () => {
  const tournament = aRunningTournament();
  tournament.has_printer = false;
  expect(tournament.refusal('print-receipt', { number: 1, on: 'printer' }).code).toBe('no_printer');
  expect(tournament.do('print-receipt', { number: 1, on: 'browser' }).events).toMatchObject([{ is_copy: false }]);
});

test('a correction that leaves a player overpaid says at once what to take back', () => {
  const tournament = aRunningTournament();
  const wrong = tournament.bust('p4', 'p1');
  tournament.settle('p1');
  tournament.undo(wrong);
  expect(tournament.feed.at(-1).text).toEndWith('Take back $20 from Player 1.');
});

test('a count of the cash is marked once cash has moved, but not for a card', () => {
  const tournament = aRunningTournament();
  tournament.do('count-cash', { counted: 400 });
  tournament.rebuy('p1', { method: 'card' });
  expect(tournament.cash_up.cash.has_moved).toBe(false);
  tournament.rebuy('p1');
  expect(tournament.cash_up.cash.has_moved).toBe(true);
});
