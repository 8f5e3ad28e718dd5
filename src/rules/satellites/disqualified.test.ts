import { expect, test } from 'bun:test';
import { aFee, tablesOf } from '../../../tests/kit/config.ts';
import { aTournament } from '../../../tests/kit/tournament-driver.ts';

function aSatellite(players, price, { terms, ...config } = {}) {
  return aTournament({ players, buy_in: aFee(price), payouts: { ticket_value: 240, ...terms }, ...config }).started();
}

const disqualify = (satellite, player_id) => satellite.do('forfeit', { player_id, disqualified: true });
const resultsOf = (satellite, ...ids) =>
  ids.map((id) => satellite.player(id)).map(({ place, ticket, prize }) => [place, ticket, prize]);

test('a disqualified player finishes last and wins nothing, and the others move up until that is undone', () => {
  const satellite = aSatellite(26, 50).playedDownTo(6);
  const disqualification = disqualify(satellite, 'p6');
  expect(satellite.last_feed_text).toContain('Player 6 was disqualified and finished 26th.');
  expect(resultsOf(satellite, 'p5', 'p6', 'p7', 'p26')).toEqual([
    [1, 240, 0],
    [26, 0, 0],
    [6, 0, 100],
    [25, 0, 0],
  ]);
  satellite.undo(disqualification);
  expect([satellite.view.status, ...resultsOf(satellite, 'p7')]).toEqual(['running', [7, 0, 0]]);
});

test('with a ticket for everybody, the others share the value of a disqualified player’s, but one who forfeits keeps theirs', () => {
  const [strict, lenient] = [aSatellite(3, 240), aSatellite(3, 240)];
  disqualify(strict, 'p3');
  expect(resultsOf(strict, 'p1', 'p3')).toEqual([
    [1, 240, 120],
    [3, 0, 0],
  ]);
  lenient.do('forfeit', { player_id: 'p3' });
  expect(resultsOf(lenient, 'p3')).toEqual([[3, 240, 0]]);
});

test('the house makes up no ticket for a disqualified player', () => {
  const satellite = aSatellite(3, 50, { terms: { guaranteed_tickets: 6 } });
  disqualify(satellite, 'p3');
  expect([satellite.view.money.prize_pool, satellite.view.satellite.tickets]).toEqual([480, 2]);
});

test('a player who busts on the hand of a disqualification has the last ticket, and does not tie for it', () => {
  const satellite = aSatellite(6, 210, { tables: tablesOf(3, 3) });
  const [cheat, busted] = [satellite.playerAt('Table 1'), satellite.playerAt('Table 2')];
  satellite.do('hand-for-hand/start');
  disqualify(satellite, cheat);
  satellite.bust(busted);
  expect(resultsOf(satellite, busted, cheat)).toEqual([
    [5, 240, 12],
    [6, 0, 0],
  ]);
});

test('in a tournament for cash, a disqualified player takes the next place and its prize', () => {
  const night = aTournament({ players: 4, buy_in: aFee(100), payouts: { amounts: [200, 150, 50] } }).playedDownTo(3);
  disqualify(night, 'p3');
  expect(resultsOf(night, 'p3')).toEqual([[3, 0, 50]]);
});
