import { expect, test } from 'bun:test';
import { aFee } from '../../../tests/kit/config.ts';
import { aTournament } from '../../../tests/kit/tournament-driver.ts';

/** Makes a started night of four that scores 3, 2, 1 and 0, with a bounty of 10 on each carrier. */
function aNight(player_ids, config = {}) {
  const night = aTournament({ players: 4, season_id: 'season', points_formula: 'n - rank', ...config });
  night.next_bounty = { on: 'leader', points: 10, player_ids };
  return night.started();
}
const statesIn = (night) => night.view.league.bounty?.carriers.map(({ player_id, state }) => `${player_id} ${state}`);

test('a points bounty goes to the hitman at once, and hitmen share it', () => {
  const night = aNight(['p4']);
  expect(night.last_feed_text).toEndWith('The points bounty is on Player 4.');
  night.bust('p4', 'p1', 'p2', 'p3');
  expect(night.column('points')).toEqual([3.33, 3.33, 3.33, 0]);
  expect(night.playedDownTo(1).column('points')).toEqual([6.33, 5.33, 4.33, 0]);
});

test('tied leaders each carry a bounty, one who wins keeps it, and one who stays away carries none', () => {
  const night = aNight(['p1', 'p4', 'p9']);
  night.bust('p4', 'p3');
  expect(night.playedDownTo(1).column('points')).toEqual([13, 2, 11, 0]);
  expect(statesIn(night)).toEqual(['p1 kept', 'p4 knocked_out']);
  expect(aNight(['p9']).view.league.bounty).toBeNull();
});

test('a carrier who comes late carries it from then on', () => {
  const night = aNight(['p5']);
  night.buyIn();
  expect(statesIn(night)).toEqual(['p5 carrying']);
});

test('a bounty is won once, however often its carrier buys back in', () => {
  const night = aNight(['p4'], { rebuy: aFee(100) });
  night.bust('p4', 'p2');
  night.rebuy('p4');
  night.bust('p4', 'p3');
  expect(night.playedDownTo(1).column('points')).toEqual([3, 12, 1, 0]);
});

test('with no hitman nobody has the bounty, until one is named after the close', () => {
  const night = aNight(['p4']);
  const { action_id } = night.bust('p4');
  expect(night.playedDownTo(1).column('points')).toEqual([3, 2, 1, 0]);
  expect(statesIn(night)).toEqual(['p4 unclaimed']);
  night.do('hitmen', { action_id, player_id: 'p4', hitman_ids: ['p3'] });
  expect(night.column('points')).toEqual([3, 2, 11, 0]);
});

test('the carrier follows the standings until the start, and then only the TD moves the bounty', () => {
  const night = aTournament({ players: 3, season_id: 'season', points_formula: 'n - rank' });
  night.next_bounty = { on: 'leader', points: 10, player_ids: ['p2'] };
  night.buyIn();
  expect(statesIn(night)).toEqual(['p2 carrying']);
  expect(night.refusal('points-bounty', { player_ids: ['p3'], points: 5 }).code).toBe('not_started');
  night.started().next_bounty = { on: 'leader', points: 99, player_ids: ['p3'] };
  expect(night.view.league.bounty).toMatchObject({ points: 10, carriers: [{ player_id: 'p2' }] });

  night.bust('p4', 'p3');
  night.playedDownTo(1);
  const moved = night.do('points-bounty', { player_ids: ['p4'], points: 5 });
  expect(night.column('points')).toEqual([3, 2, 6, 0]);
  night.undo(moved);
  expect(night.column('points')).toEqual([3, 2, 1, 0]);
});

test('a bounty leaves with the season, and a night that joins one after its close gets none', () => {
  const night = aNight(['p1']).playedDownTo(1);
  const left = night.do('configure', { season_id: null });
  expect(night.column('points')).toEqual([3, 2, 1, 0]);
  night.undo(left);
  expect(night.column('points')).toEqual([13, 2, 1, 0]);

  const late = aNight(['p1'], { season_id: null }).playedDownTo(1);
  late.do('configure', { season_id: 'season' });
  expect(late.view.league.bounty).toBeNull();
  const in_play = aNight(['p1'], { season_id: null });
  in_play.do('configure', { season_id: 'season' });
  expect(statesIn(in_play)).toEqual(['p1 carrying']);
});

test("a double night doubles the formula, the entry's points and the bounty, but not the TD's penalty", () => {
  const night = aNight(['p4'], { buy_in: aFee(100, { points: 1 }), points_formula: '1 / rank' });
  night.bust('p4', 'p3');
  night.do('adjust-points', { player_id: 'p2', points: -1, reason: 'Late' });
  const plain = [2, 0.5, 11.33, 1.25];
  expect(night.playedDownTo(1).column('points')).toEqual(plain);
  const doubled = night.do('configure', { counts_double: true });
  expect(night.column('points')).toEqual([4, 2, 22.66, 2.5]);
  expect(night.view.league).toMatchObject({ counts_double: true, bounty: { points: 20 } });
  night.undo(doubled);
  expect(night.column('points')).toEqual(plain);
});
