import { expect, test } from 'bun:test';
import { aFee, knockout } from '../../../tests/kit/config.ts';
import { aTournament } from '../../../tests/kit/tournament-driver.ts';

const DECLINES = { with_bounty: false };

/** Of four players, p1 and p2 buy the bounty of 20, and p3 and p4 don't. */
function aNight(mode = 'fixed') {
  const again = aFee(100, { bounty: 20 });
  const tournament = aTournament({
    players: 2,
    ...knockout(mode, 20, { restricted: true }),
    rebuy: again,
    re_entry: again,
  });
  tournament.buyIn(DECLINES);
  tournament.buyIn(DECLINES);
  return tournament.started();
}

test('a player who declines the bounty pays that much less, has no head, and adds the same to the prizes', () => {
  const tournament = aNight();
  expect(tournament.column('paid')).toEqual([100, 100, 80, 80]);
  expect(tournament.column('bounty')).toEqual([20, 20, 0, 0]);
  expect(tournament.view.money).toMatchObject({ collected: 360, bounty_pool: 40, prize_pool: 320 });
});

test('a bounty that is not optional cannot be declined', () => {
  const tournament = aTournament(knockout('fixed', 20));
  expect(tournament.refusal('buy-in', { player_id: 'p1', ...DECLINES }).code).toBe('bounty_not_optional');
});

test.each(['fixed', 'progressive'])(
  'knocked out by someone who bought none, a player keeps their own %s bounty',
  (mode) => {
    const tournament = aNight(mode);
    tournament.bust('p1', 'p3');
    expect(tournament.last_feed_text).toContain(
      'Player 1 keeps their own bounty, since no hitman bought one. Pay Player 1 $20.',
    );
    expect(tournament.column('bounty_won')).toEqual([20, 0, 0, 0]);
    expect(tournament.player('p3')).toMatchObject({ bounty: 0, knockouts: 1 });
  },
);

test('of two hitmen, only the one who bought a bounty wins it', () => {
  const tournament = aNight('progressive');
  tournament.bust('p1', 'p3', 'p2');
  expect(tournament.column('bounty_won')).toEqual([0, 10, 0, 0]);
  expect(tournament.column('bounty')).toEqual([0, 30, 0, 0]);
});

test('nothing is won for a player who bought no bounty, and the feed says so', () => {
  const tournament = aNight();
  tournament.bust('p3', 'p1');
  expect(tournament.last_feed_text).toContain('Player 3 had no bounty, so nothing is won.');
});

test('a player chooses again with each rebuy and re-entry', () => {
  const tournament = aNight();
  tournament.do('bust', { players: [{ player_id: 'p1', hitman_ids: ['p2'], rebuy: true }], ...DECLINES });
  tournament.bust('p3', 'p2');
  tournament.do('re-entry', { player_id: 'p3' });
  tournament.rebuy('p4', DECLINES);
  expect(tournament.column('paid')).toEqual([180, 100, 180, 160]);
  expect(tournament.column('bounty')).toEqual([0, 20, 20, 0]);
});

test.each([
  ['p2', [0, 40, 0, 0]],
  ['p4', [20, 20, 0, 0]],
])('a bounty that nobody won goes to the winner only if they bought one: %s wins', (winner, won) => {
  const tournament = aNight();
  for (const player_id of ['p1', 'p2', 'p3', 'p4']) if (player_id !== winner) tournament.bust(player_id);
  expect(tournament.column('bounty_won')).toEqual(won);
});
