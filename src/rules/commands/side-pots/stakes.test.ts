import { expect, test } from 'bun:test';
import { aFee } from '../../../../tests/kit/config.ts';
import { MINUTE } from '../../../../tests/kit/fake-time.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const name = 'Last longer';
const POT = { name, kind: 'last_longer', price: 11 };

/** Starts five players at 100, of whom the last three are in the last-longer. */
function aNight(config = {}, method = 'cash') {
  const night = aTournament({ players: 5, buy_in: aFee(100), side_pots: [POT], ...config });
  const joined = night.do('side-pot/join', { name, player_ids: ['p3', 'p4', 'p5'], method });
  return Object.assign(night.started(), { joined });
}

const potOf = (night) => night.view.side_pots[0];

test('stakes go into the box with a receipt, and stay outside the pool and the profit', () => {
  const night = aNight();
  expect(night.view.money).toMatchObject({ collected: 500, prize_pool: 500 });
  expect(night.player('p3')).toMatchObject({ paid: 100, net: -100, due: 0 });
  expect(night.cash_up).toMatchObject({ still_to_win: 533, cash: { expected: 533 } });
  expect(night.receipts.at(-1).lines).toMatchObject([{ item: 'last-longer', amount: 11 }]);
  expect(night.feed.at(-2).text).toBe('Player 3, Player 4 and Player 5 joined Last longer for $11 each.');
});

test('a last-longer is won as soon as one of its players is left, and is settled like a prize', () => {
  const night = aNight();
  night.bust('p5');
  expect(potOf(night).outcome).toBeNull();
  night.bust('p3');
  expect(night.last_feed_text).toContain('Last longer: Player 4 wins $33.');
  expect(night.player('p4')).toMatchObject({ status: 'active', side_pots_won: 33, due: 33 });
  night.settle('p4');
  expect(night.receipts.at(-1).lines).toMatchObject([{ item: 'side pots', amount: -33 }]);
  night.playedDownTo(1);
  expect(night.column('side_pots_won')).toEqual([0, 0, 0, 33, 0]);
});

test('players who tie split a last-longer to the minor unit', () => {
  const night = aNight();
  night.bust('p5');
  night.bustTogether('p3', 'p4');
  expect(night.column('side_pots_won')).toEqual([0, 0, 17, 16, 0]);
});

test.each([
  ['tie', [0, 0, 11, 11, 11]],
  ['rank_by_stack', [0, 0, 0, 33, 0]],
  ['play_on', [0, 0, 0, 0, 0]],
])('a last-longer follows the places of a deal that ends in %s', (ending, won) => {
  const night = aNight();
  night.deal('even', [500, 400, 100, 300, 200], { ending });
  expect(night.column('side_pots_won')).toEqual(won);
});

test('a last-longer waits while someone who is out could re-enter, and their stake covers the new entry', () => {
  const night = aNight({ re_entry: aFee(100, { limit: 1 }) });
  night.bust('p5');
  night.bust('p4');
  expect(potOf(night).outcome).toBeNull();
  for (const player_id of ['p4', 'p5']) night.do('re-entry', { player_id });
  night.bust('p3');
  night.bust('p4');
  night.do('configure', { re_entry: null });
  expect(night.column('side_pots_won')).toEqual([0, 0, 0, 0, 33]);
});

test('a last-longer that waited for re-entries is won when their window closes', () => {
  const night = aNight({ re_entry: aFee(100, { through_round: 1 }) });
  night.bust('p5');
  night.bust('p4');
  night.wait(30 * MINUTE);
  expect(night.last_feed_text).toContain('Last longer: Player 3 wins $33.');
});

test('a correction after the close moves a last-longer, and says what to take back', () => {
  const night = aNight();
  night.bust('p5');
  const [fourth, third] = [night.bust('p4'), night.bust('p3')];
  night.playedDownTo(1).do('settle', { players: [{ player_id: 'p3' }], purpose: 'side_pot' });
  night.do('reorder', { action_id: third.action_id, before_action_id: fourth.action_id });
  expect(night.last_feed_text).toContain(
    'Last longer: Player 4 wins $33. Player 3 no longer wins it. Take back $33 from Player 3.',
  );
  expect(['p3', 'p4'].map((id) => night.statementOf(id).due.side_pot)).toEqual([-33, 33]);
});

test('what was paid from a last-longer is an advance while it is to be won again', () => {
  const night = aNight({ side_pots: [POT, { name: 'High hand', kind: 'high_hand', price: 5 }] });
  night.do('side-pot/join', { name: 'High hand', player_id: 'p3' });
  night.bust('p5');
  const bust = night.bust('p4');
  night.settle('p3');
  night.undo(bust);
  expect(night.player('p3')).toMatchObject({ side_pots_won: 0, due: -33, advance: 33 });
  expect(night.state.cash.overpayments).toEqual([]);
  night.bust('p3');
  expect(night.state.cash.overpayments).toMatchObject([{ player_id: 'p3', amounts: { side_pot: -33 } }]);
});

test('a stake on the slate is a debt, which comes off the winnings', () => {
  const night = aNight({}, 'later');
  night.bust('p5');
  night.bust('p4');
  expect(night.column('due')).toEqual([0, 0, 22, -11, -11]);
});

test('a late arrival may join a last-longer, but nobody may once registration is over and one of its players is out', () => {
  const night = aNight();
  night.bust('p5');
  night.do('side-pot/join', { name: 'LAST LONGER', player_id: 'p1' });
  night.do('configure', { late_registration: null });
  expect(night.refusal('side-pot/join', { name, player_id: 'p2' }).code).toBe('side_pot_closed');
  expect(night.refusal('side-pot/leave', { name, player_id: 'p1' }).code).toBe('side_pot_closed');
  night.role = 'floor';
  expect(night.refusal('side-pot/join', { name, player_id: 'p2', override: true }).code).toBe('admin_only');
  night.role = 'admin';
  night.do('side-pot/join', { name, player_id: 'p2', override: true });
  expect(potOf(night)).toMatchObject({ total: 55, is_open: false });
});

test.each([
  [{ name, player_id: 'p3' }, 'already_in_side_pot'],
  [{ name, player_id: 'p2' }, 'already_out'],
  [{ name, player_ids: ['p1', 'p9'] }, 'not_entered'],
  [{ name: 'Other', player_id: 'p1' }, 'no_such_side_pot'],
])('joining with %j is refused, and changes nothing', (input, code) => {
  const night = aNight();
  night.bust('p2');
  expect(night.refusal('side-pot/join', input).code).toBe(code);
  expect(potOf(night).total).toBe(33);
});

test('joining can be undone in parts and put back, and so can leaving', () => {
  const night = aNight();
  const part = night.undo(night.joined, { player_id: 'p4', method: 'card' });
  expect(night.last_feed_text).toContain('Refund $11 to Player 4 by card.');
  night.undo(part);
  const left = night.do('side-pot/leave', { name, player_id: 'p3' });
  expect(night.last_feed_text).toBe('Player 3 left Last longer. Refund $11 to Player 3.');
  night.undo(night.undo(left));
  expect(potOf(night).player_ids).toEqual(['p4', 'p5']);
  expect(night.cash_up.cash.expected).toBe(522);
});

test('only an admin can undo an old stake of a player who has lost the bet', () => {
  const night = aNight().wait(16 * MINUTE);
  night.bust('p5');
  night.role = 'floor';
  expect(night.refusalToUndo(night.joined, { player_id: 'p5' }).code).toBe('admin_only');
  night.undo(night.joined, { player_id: 'p4' });
});

test.each(['cash', 'later'])('refunding a buy-in refunds a stake paid by %s, and the redo puts it back', (method) => {
  const night = aNight({}, method);
  if (method === 'later') night.settle('p5');
  const refund = night.undo(night.buyInOf('p5'));
  expect(night.last_feed_text).toContain('Refund $111 to Player 5');
  expect(potOf(night).total).toBe(22);
  expect(night.cash_up.cash.expected).toBe(method === 'cash' ? 422 : 400);
  night.undo(refund);
  expect(potOf(night).total).toBe(33);
  expect(night.player('p5').due).toBe(0);
});

test('cancelling refunds the stakes less what was paid from the pot, and can be undone', () => {
  const night = aNight();
  night.bust('p5');
  night.bust('p4');
  night.settle('p3');
  const cancellation = night.do('cancel');
  expect(night.column('refund')).toEqual([100, 100, 78, 111, 111]);
  expect(night.cash_up).toMatchObject({ still_to_win: 0, cash: { expected: 0 } });
  night.undo(cancellation);
  expect(night.player('p3')).toMatchObject({ side_pots_won: 33, due: 0 });
});

test('a pot with money in it can be renamed and moved, but not removed or repriced', () => {
  const night = aNight();
  for (const side_pots of [[], [{ ...POT, price: 12 }], [{ ...POT, kind: 'high_hand' }]])
    expect(night.refusal('configure', { side_pots }).code).toBe('side_pot_in_use');
  night.do('configure', { side_pots: [{ ...POT, name: 'Regulars' }] });
  const moved = night.do('configure', { side_pots: [POT, { ...POT, name: 'Regulars' }] });
  expect(night.view.side_pots.map((pot) => [pot.name, pot.total])).toEqual([
    [name, 0],
    ['Regulars', 33],
  ]);
  night.undo(moved);
  expect(night.view.side_pots).toMatchObject([{ name: 'Regulars', total: 33 }]);
});
