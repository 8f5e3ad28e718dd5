import { expect, test } from 'bun:test';
import { aFee } from '../../../../tests/kit/config.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const name = 'High hand';
const FULL_HOUSE = { rank: 'full_house', cards: ['K', '9'] };

/** Starts four players, of whom the first three are in the high hand. */
function aNight() {
  const night = aTournament({ players: 4, buy_in: aFee(100), side_pots: [{ name, kind: 'high_hand', price: 5 }] });
  night.do('side-pot/join', { name, player_ids: ['p1', 'p2', 'p3'] });
  return Object.assign(night.started(), {
    show: (player_id, hand) => night.do('side-pot/hand', { name, player_id, ...hand }),
    leaders: () => night.view.side_pots[0].leaders.map(({ player_id }) => player_id),
  });
}

test('the leader wins a high hand at the close, even if they are out', () => {
  const night = aNight();
  night.show('p1', { rank: 'flush' });
  night.show('p3', FULL_HOUSE);
  expect(night.last_feed_text).toBe('Player 3 leads High hand with kings full of nines.');
  night.playedDownTo(2);
  expect(night.column('side_pots_won')).toEqual([0, 0, 0, 0]);
  night.playedDownTo(1);
  expect(night.last_feed_text).toContain('High hand: Player 3 wins $15.');
});

test('a tie splits a high hand, and outlasts the undo of the hand that it tied', () => {
  const night = aNight();
  night.show('p1', { rank: 'flush' });
  const tied = night.show('p2', FULL_HOUSE);
  night.show('p3', { ties: true });
  night.playedDownTo(1);
  expect(night.column('side_pots_won')).toEqual([0, 8, 7, 0]);
  const undo = night.undo(tied);
  expect(night.column('side_pots_won')).toEqual([0, 0, 15, 0]);
  night.undo(undo);
  expect(night.column('side_pots_won')).toEqual([0, 8, 7, 0]);
});

test('the hand before leads again when the leader is undone or leaves the pot', () => {
  const night = aNight();
  night.show('p1', { text: 'AAKKQ' });
  night.show('p2', FULL_HOUSE);
  night.undo(night.show('p3', { rank: 'royal_flush' }));
  expect(night.leaders()).toEqual(['p2']);
  night.do('side-pot/leave', { name, player_id: 'p2' });
  expect(night.leaders()).toEqual(['p1']);
});

test('a hand that is put back leads again over a lower one that was shown meanwhile, but not over a higher', () => {
  const night = aNight();
  const undo = night.undo(night.show('p1', FULL_HOUSE));
  night.show('p2', { rank: 'straight' });
  night.undo(undo);
  expect(night.leaders()).toEqual(['p1']);
  const left = night.do('side-pot/leave', { name, player_id: 'p1' });
  night.show('p3', { rank: 'flush' });
  night.undo(left);
  expect(night.leaders()).toEqual(['p1']);
  const left_again = night.do('side-pot/leave', { name, player_id: 'p1' });
  night.show('p2', { rank: 'royal_flush' });
  night.undo(left_again);
  expect(night.leaders()).toEqual(['p2']);
});

test('a tie with a hand that has been beaten does not take the lead', () => {
  const night = aNight();
  night.show('p1', { text: 'KKKK2' });
  const undo = night.undo(night.show('p2', { text: 'AAAA2' }));
  night.show('p3', { ties: true });
  night.undo(undo);
  expect(night.leaders()).toEqual(['p2']);
});

test.each([
  ['p4', { rank: 'royal_flush' }, 'not_in_side_pot'],
  ['p2', { rank: 'flush' }, 'hand_too_low'],
  ['p2', { rank: 'full_house', cards: ['K', '8'] }, 'hand_too_low'],
  ['p1', { ties: true }, 'already_leads'],
])('%s with %j is refused against kings full of nines', (player_id, hand, code) => {
  const night = aNight();
  night.show('p1', FULL_HOUSE);
  expect(night.refusal('side-pot/hand', { name, player_id, ...hand }).code).toBe(code);
});

test.each([
  {},
  { cards: ['A'], text: 'Aces' },
  { rank: 'straight', cards: ['4'] },
  { ...FULL_HOUSE, cards: ['K', 'K'] },
])('%j is no hand', (hand) => expect(() => aNight().show('p1', hand)).toThrow('invalid.hand_'));

test('a high hand that is awarded early takes no more hands or players, until that is undone', () => {
  const night = aNight();
  expect(night.refusal('side-pot/award', { name }).code).toBe('no_high_hand');
  night.show('p2', FULL_HOUSE);
  const award = night.do('side-pot/award', { name });
  expect(night.player('p2')).toMatchObject({ side_pots_won: 15, due: 15 });
  expect(night.refusal('side-pot/hand', { name, player_id: 'p1', ties: true }).code).toBe('side_pot_awarded');
  expect(night.refusal('side-pot/join', { name, player_id: 'p4' }).code).toBe('side_pot_closed');
  night.undo(award);
  night.show('p1', { ties: true });
  expect(night.column('side_pots_won')).toEqual([0, 0, 0, 0]);
});

test('with no hand the stakes go back, which is no win, and a hand that was missed can still be recorded', () => {
  const night = aNight().playedDownTo(1);
  expect(night.last_feed_text).toContain('High hand: nobody won, so the stakes go back.');
  expect(night.player('p3')).toMatchObject({ side_pots_won: 0, due: 5 });
  night.settle('p3');
  night.show('p2', FULL_HOUSE);
  expect(night.last_feed_text).toContain('High hand: Player 2 wins $15. Take back $5 from Player 3.');
});
