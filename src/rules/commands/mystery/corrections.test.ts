import { expect, test } from 'bun:test';
import { aMysteryBounty, openFor } from '../../../../tests/kit/mystery.ts';

/** Six play and the bounties begin at five. Player 6's bust begins them, and Player 1 opens the envelope for Player 5. */
function withOneOpened() {
  const night = aMysteryBounty({ players: 6, bounty: { from_players_left: 5 } }).started();
  const busts = [night.bust('p6', 'p1'), night.bust('p5', 'p1')];
  const amount = openFor(night, 'p1');
  return { night, busts, amount, envelopes: night.view.envelopes };
}

function standing(night) {
  return [night.player('p1').bounty_won, night.view.mystery.draws, night.view.envelopes];
}

test('a reorder across the beginning passes the opened envelope on, and its undo passes it back', () => {
  const { night, busts, amount, envelopes } = withOneOpened();
  const reorder = night.do('reorder', { action_id: busts[0].action_id });
  expect(night.last_feed_text).toContain(
    `The $${amount} that was drawn already is now the envelope for knocking Player 6 out.`,
  );
  expect(standing(night)).toEqual([amount, [], envelopes]);
  night.undo(reorder);
  expect(standing(night)).toEqual([amount, [], envelopes]);
});

test('undoing both busts and entering them the other way round buys no second draw', () => {
  const { night, busts, amount, envelopes } = withOneOpened();
  for (const bust of busts.toReversed()) night.undo(bust);
  night.bust('p5', 'p1');
  expect(night.view.mystery.held).toEqual([{ owner_id: null, amount }]);
  expect(standing(night)).toEqual([0, [], envelopes]);
  night.bust('p6', 'p1');
  expect(standing(night)).toEqual([amount, [], envelopes]);
});

test('an envelope that has passed on waits for its new owner if that bust is undone in turn', () => {
  const { night, busts, amount } = withOneOpened();
  night.do('reorder', { action_id: busts[0].action_id });
  night.bust('p4', 'p2');
  night.undo(busts[0]);
  expect(night.view.mystery).toMatchObject({ held: [{ owner_id: 'p6', amount }], draws: [{ owner_id: 'p4' }] });
});

test("a refunded player's envelope passes on, and there are no more envelopes than players", () => {
  const { night, busts, amount } = withOneOpened();
  night.undo(busts[1]);
  const [{ action_id, payment_id }] = [...night.state.ledger.values()].filter(({ player_id }) => player_id === 'p5');
  night.undo({ action_id }, { payment_id });
  expect(standing(night)).toMatchObject([amount, [], { length: 5 }]);
});

test('a draw that a correction earns is announced', () => {
  const night = aMysteryBounty({ players: 4 }).started();
  const { action_id } = night.bust('p4');
  night.do('hitmen', { action_id, player_id: 'p4', hitman_ids: ['p2'] });
  expect(night.last_feed_text).toContain('Player 2 has earned an envelope.');
});

test('a paper envelope that was undone is recorded again, even after a switch to draws by Felt', () => {
  const night = aMysteryBounty({ players: 4, bounty: { from_players_left: 4, uses_paper: true } }).started();
  night.bust('p4', 'p1');
  const draw = { player_id: 'p1', amount: night.view.envelopes[0].amount };
  night.undo(night.do('record-envelope', draw));
  night.do('configure', { bounty: { mode: 'mystery', from_players_left: 4 } });
  expect(night.refusal('open-envelope', { player_id: 'p1' }).code).toBe('paper_envelopes');
  night.do('record-envelope', draw);
  expect(night.player('p1').bounty_won).toBe(draw.amount);
});

test('a bust and its rebuy can be redone after their player has been disqualified', () => {
  const night = aMysteryBounty({ rebuy: { price: 500, chips: 1000, bounty: 200 } }).started();
  const bust = night.do('bust', { players: [{ player_id: 'p2', rebuy: true }] });
  night.do('forfeit', { player_id: 'p2', disqualified: true });
  night.undo(night.undo(bust));
  expect(night.player('p2')).toMatchObject({ rebuys: 1, exit: 'disqualification' });
});
