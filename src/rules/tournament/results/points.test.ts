import { expect, test } from 'bun:test';
import { aFee } from '../../../../tests/kit/config.ts';
import { aMysteryBounty, openFor } from '../../../../tests/kit/mystery.ts';
import { aHeadsUp, aShootout, playToTheEnd } from '../../../../tests/kit/shootouts.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const out = (tournament, ...player_ids) =>
  tournament.do('bust', { players: player_ids.map((player_id) => ({ player_id, hitman_ids: ['p1'] })) });
const points = (tournament) => tournament.view.players.map((row) => row.points);

function played(config, finish = (tournament) => ['p4', 'p3', 'p2'].forEach((id) => out(tournament, id))) {
  const payouts = { brackets: [{ min_entries: 2, basis_points: [7500, 2500] }] };
  const tournament = aTournament({ players: 4, buy_in: aFee(1000), payouts, season_id: 'season', ...config }).started();
  finish(tournament);
  return tournament;
}

test("points from buy-ins and rebuys are added to the formula's, which reads money in major units", () => {
  const fees = { buy_in: aFee(1000, { points: 1 }), rebuy: aFee(500, { points: 2 }) };
  const tournament = played({ ...fees, points_formula: 'tc + 100 * nh + 1000 * tnr' }, (tournament) => {
    tournament.do('rebuy', { player_id: 'p2' });
    for (const id of ['p4', 'p3', 'p2']) out(tournament, id);
  });
  expect(points(tournament)).toEqual([1311, 1018, 1011, 1011]);
});

test('players who tie share the points of the places that they cover', () => {
  expect(
    points(
      played({ points_formula: 'lswitch(r, 10, 6, 3, 1)' }, (tournament) => [
        out(tournament, 'p4'),
        out(tournament, 'p2', 'p3'),
      ]),
    ),
  ).toEqual([10, 4.5, 4.5, 1]);
});

test("points follow places, never a deal's money or a bubble prize", () => {
  const points_formula = 'pw + 100 * inTheMoney + mr';
  const dealt = played({ points_formula }, (tournament) => {
    tournament.do('bubble-prize', { amount: 500 });
    out(tournament, 'p4');
    tournament.do('deal/propose', {
      kind: 'even',
      ending: 'play_on',
      players: ['p1', 'p2', 'p3'].map((player_id) => ({ player_id })),
    });
    tournament.do('deal/confirm');
    for (const id of ['p3', 'p2']) out(tournament, id);
  });
  expect([points(dealt), points(played({ points_formula }))]).toEqual(Array(2).fill([132, 112, 2, 2]));
});

test('a freeroll that divides by its buy-in scores 0, is shown to the TD, and still closes', () => {
  const { view } = played({ buy_in: aFee(0), points_formula: 'sqrt(n * bc * bc / tc) / (r + 1)' });
  expect([view.status, view.players[0].points, view.unscored_ids.length]).toEqual(['completed', 0, 4]);
});

test("a finished night takes a bonus and its undo, and only an admin's new formula", () => {
  const tournament = played({ points_formula: 'n - r' });
  tournament.role = 'floor';
  const bonus = tournament.do('adjust-points', { player_id: 'p4', points: 2.5, reason: 'Dealt the final' });
  expect(points(tournament)).toEqual([3, 2, 1, 2.5]);
  tournament.undo(bonus);
  expect(tournament.refusal('configure', { points_formula: 'r' }).code).toBe('admin_only');
  tournament.role = 'admin';
  tournament.do('configure', { points_formula: 'r' });
  expect(points(tournament)).toEqual([1, 2, 3, 4]);
});

test('tied players whom the formula tells apart keep their own points', () => {
  const tournament = played({ points_formula: 'lswitch(r, 10, 6, 3, 1) + 100 * nh' }, (tournament) => {
    tournament.do('bust', { players: [{ player_id: 'p4', hitman_ids: ['p3'] }] });
    out(tournament, 'p2', 'p3');
  });
  expect(points(tournament).toSorted((a, b) => a - b)).toEqual([1, 4.5, 104.5, 210]);
});

test.each([
  ['br + 10 * tr + 100 * totalBuyinsRake + 1000 * defaultBuyinRake', [1411, 1411, 1411, 1411]],
  ['bcc + 10 * nbc + 100 * bountyTotal', [812, 812, 812, 812]],
  ['nb + 10 * nbk + 100 * bmk', [213, 0, 0, 0]],
  ['defaultBuyinFee + 10 * totalFixedRake + 100 * fixedRake', [148, 148, 148, 148]],
  ['houseContribution + 10 * houseAdds + 1000 * preGuaranteedPot', [29_265, 29_265, 29_265, 29_265]],
  ['guaranteedPot + 100 * (nm - leagueRank + inLeague)', [450, 350, 250, 150]],
])('a formula reads the rake, the bounties and what the house put in: %s', (points_formula, expected) => {
  const tournament = played({
    ...{ points_formula, bounty: { mode: 'fixed' }, kept_by_house: 400, added_money: 500 },
    ...{ guarantee: 5000, guarantee_covers: 'prizes' },
    buy_in: aFee(1000, { bounty: 200, rake: [{ category: 'house', amount: 100 }] }),
  });
  expect(points(tournament)).toEqual(expected);
});

test("a shootout's final table is its last round", () => {
  const scoring = { season_id: 'season', points_formula: 'finalTable' };
  const sorted = (tournament) => points(playToTheEnd(tournament.started())).sort().reverse();
  expect(sorted(aHeadsUp(5, scoring))).toEqual([1, 1, 0, 0, 0]);
  expect(sorted(aShootout(9, { seats: 3 }, scoring))).toEqual([1, 1, 1, 0, 0, 0, 0, 0, 0]);
});

test('a mystery envelope is a bounty won, opened or not, and nobody keeps one', () => {
  const scoring = { season_id: 'season', points_formula: 'nb + 10 * nbk + bmk' };
  const tournament = aMysteryBounty({ players: 5, bounty: { from_players_left: 4 }, ...scoring }).started();
  for (const id of ['p5', 'p4']) out(tournament, id);
  openFor(tournament, 'p1');
  for (const id of ['p3', 'p2']) out(tournament, id);
  expect(points(tournament)).toEqual([3, 0, 0, 0, 0]);
});
