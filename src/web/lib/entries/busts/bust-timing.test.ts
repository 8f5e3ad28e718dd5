import { expect, test } from 'bun:test';
import { aFee } from '../../../../../tests/kit/config.ts';
import { aTournament } from '../../../../../tests/kit/tournament-driver.ts';
import { bustedByPlace, mayHaveLastedTo, movableBusts } from './bust-timing.ts';

/** Players 8 to 5 bust in that order, and then player 4 is disqualified. */
function aNight(payouts) {
  const night = aTournament({ players: 8, buy_in: aFee(100), payouts }).playedDownTo(4);
  night.do('forfeit', { player_id: 'p4', disqualified: true });
  return night;
}

const idsOf = (rows) => rows.map(({ player_id }) => player_id);

test('a player who was disqualified from a satellite has no part in the order of busts, but can be a hitman', () => {
  const satellite = aNight({ ticket_value: 240 });
  expect(idsOf(bustedByPlace(satellite.view.players))).toEqual(['p5', 'p6', 'p7', 'p8']);
  expect(['p4', 'p7'].map((id) => mayHaveLastedTo(5, satellite.player(id)))).toEqual([true, false]);
  const [action_id, before_action_id] = movableBusts(satellite.view.players).slice(-2);
  satellite.do('reorder', { action_id, before_action_id });
  expect(['p5', 'p6', 'p8', 'p7', 'p4'].map((id) => satellite.player(id).place)).toEqual([4, 5, 6, 7, 8]);
});

test('in a tournament for cash, a disqualification has its turn among the busts', () => {
  expect(idsOf(bustedByPlace(aNight({ amounts: [800] }).view.players))).toEqual(['p4', 'p5', 'p6', 'p7', 'p8']);
});
