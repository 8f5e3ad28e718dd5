import { expect, test } from 'bun:test';
import { leagueTable } from './league-table.ts';
import { SeasonRules } from './season.ts';

/** Each tournament is given as points by player, from the winner down. */
function tableOf(nights, rules = {}, adjustments = []) {
  const played = nights.map((points, at_ms) => ({
    tournament_id: `t${at_ms}`,
    name: '',
    at_ms,
    results: Object.entries(points).map(([player_id, points], index) => ({
      player_id,
      points,
      place: index + 1,
      knockouts: 0,
      prize: 0,
    })),
  }));
  return leagueTable(played, adjustments, SeasonRules.parse(rules), (id) => id);
}
const lines = (...args) => tableOf(...args).rows.map(({ rank, name, score }) => `${rank} ${name} ${score}`);

const TOURNAMENTS = [
  { ann: 10, bob: 6, cy: 1 },
  { bob: 10, cy: 2 },
  { ann: 9, bob: 4, cy: 3 },
];

test('a season goes by the sum, the best nights, the average or a formula', () => {
  expect(lines(TOURNAMENTS)).toEqual(['1 bob 20', '2 ann 19', '3 cy 6']);
  expect(lines(TOURNAMENTS, { scoring: 'best', best_count: 2 })).toEqual(['1 ann 19', '2 bob 16', '3 cy 5']);
  expect(lines(TOURNAMENTS, { scoring: 'average' })).toEqual(['1 ann 9.5', '2 bob 6.67', '3 cy 2']);
  expect(lines(TOURNAMENTS, { scoring: 'formula', formula: 'max(scores) + count(scores)' })).toEqual([
    '1 bob 13',
    '2 ann 12',
    '3 cy 6',
  ]);
});

test('"best 5 of 7" counts all five results of a player who missed two nights', () => {
  const nights = [1, 2, 3, 4, 5, 6, 7].map((points) => (points > 2 ? { ann: 1, bob: points } : { bob: points }));
  expect(lines(nights, { scoring: 'best', best_count: 5 })).toEqual(['1 bob 25', '2 ann 5']);
});

test('players level after the tie-breaks stay tied, and are never ordered by name', () => {
  const nights = [{ zed: 0.1, ann: 0.3, bob: 0.3, cy: 0 }, { zed: 0.2 }];
  expect(lines(nights)).toEqual(['1 zed 0.3', '1 ann 0.3', '1 bob 0.3', '4 cy 0']);
  expect(lines(nights, { tie_breaks: ['knockouts', 'wins'] })).toEqual([
    '1 zed 0.3',
    '2 ann 0.3',
    '2 bob 0.3',
    '4 cy 0',
  ]);
});

test('a guest, and a player short of the minimum of nights, are listed last with no rank', () => {
  expect(lines(TOURNAMENTS, { min_nights: 3, guest_ids: ['bob'] })).toEqual(['1 cy 6', 'null bob 20', 'null ann 19']);
});

test('a penalty counts on top of the best nights', () => {
  expect(lines(TOURNAMENTS, { scoring: 'best', best_count: 1 }, [{ player_id: 'ann', points: -8, at_ms: 0 }])).toEqual([
    '1 bob 10',
    '2 cy 3',
    '3 ann 2',
  ]);
});

test('movement is since the night before the last, and the chart follows each leader', () => {
  const { rows, chart } = tableOf([...TOURNAMENTS, { cy: 14.5, di: 1 }]);
  expect(rows.map(({ name, movement }) => [name, movement])).toEqual([
    ['cy', 2],
    ['bob', -1],
    ['ann', -1],
    ['di', null],
  ]);
  expect(chart[0]).toEqual({ name: 'cy', scores: [1, 3, 6, 20.5] });
});

test('the chart of a very long season skips nights only where a formula scores it, and ends on the last', () => {
  const nights = Array.from({ length: 121 }, () => ({ ann: 2, bob: 1 }));
  expect(tableOf(nights).charted_nights).toHaveLength(121);
  const { charted_nights, chart } = tableOf(nights, { scoring: 'formula', formula: 'sum(scores)' });
  expect(charted_nights).toEqual(Array.from({ length: 41 }, (_, index) => 1 + 3 * index));
  expect(chart[0].scores).toEqual(charted_nights.map((night) => 2 * night));
});

test('a formula that gives no number scores 0, and says so', () => {
  expect(tableOf([{ ann: 0 }], { scoring: 'formula', formula: '1 / sum(scores)' }).rows).toMatchObject([
    { score: 0, is_unscored: true },
  ]);
});

test("a season's formula counts all of its nights as n, so a missed night can be the one that is dropped", () => {
  for (const formula of ['sum(top(numberOfTournaments - 1, scores))', 'assign("t", n - 1); sum(top(t, listPoints))'])
    expect(lines(TOURNAMENTS, { scoring: 'formula', formula })).toEqual(['1 ann 19', '2 bob 16', '3 cy 5']);
});

test('a season drops the worst of the nights so far, and a missed night is the worst', () => {
  const { rows } = tableOf(TOURNAMENTS, { drop_worst: 1 });
  expect(rows.map(({ name, score, dropped }) => [name, score, dropped])).toEqual([
    ['ann', 19, [{ night: 1, points: null }]],
    ['bob', 16, [{ night: 2, points: 4 }]],
    ['cy', 5, [{ night: 0, points: 1 }]],
  ]);
});

test('a missed night is dropped even before a score below zero', () => {
  expect(lines([{ ann: -5, bob: -5 }, { bob: 1 }, { ann: 9, bob: 9 }], { drop_worst: 1 })).toEqual([
    '1 bob 10',
    '2 ann 4',
  ]);
});

test('each way of scoring sees only the nights that are left after the drop', () => {
  const scores = (rules) => lines(TOURNAMENTS, { drop_worst: 1, ...rules });
  expect(scores({ scoring: 'best', best_count: 3 })).toEqual(['1 ann 19', '2 bob 16', '3 cy 5']);
  expect(scores({ scoring: 'average' })).toEqual(['1 ann 9.5', '2 bob 8', '3 cy 2.5']);
  expect(scores({ scoring: 'formula', formula: 'min(scores) + n' })).toEqual(['1 ann 11', '2 bob 8', '3 cy 4']);
  expect(scores({ min_nights: 3 })).toEqual(['1 bob 16', '2 cy 5', 'null ann 19']);
});

test('while every night is dropped, the scores are zero and the points give the order', () => {
  expect(lines(TOURNAMENTS, { drop_worst: 3 })).toEqual(['1 bob 0', '2 ann 0', '3 cy 0']);
  expect([3, 2].map((drop_worst) => tableOf(TOURNAMENTS, { drop_worst }).goes_by_points)).toEqual([true, false]);
});

test('the figure and the chart have the points while every night is dropped', () => {
  const { rows, chart } = tableOf(TOURNAMENTS, { drop_worst: 3 });
  expect([rows[0].figure, chart[0].scores]).toEqual([20, [6, 16, 20]]);
});

test("a night that gave nobody's points is played, but is in no score and uses up no drop", () => {
  const nights = [
    { ann: 10, bob: 8, cy: 1 },
    { ann: null, cy: null },
    { bob: 6, cy: null },
  ];
  expect(lines(nights, { scoring: 'average' })).toEqual(['1 ann 10', '2 bob 7', '3 cy 1']);
  expect(lines(nights, { drop_worst: 1, min_nights: 2 })).toEqual(['1 ann 10', '2 bob 8', '3 cy 1']);
  expect(lines(nights, { scoring: 'formula', formula: 'n + count(scores)' })[0]).toBe('1 bob 4');
  expect(tableOf(nights, { drop_worst: 2 }).goes_by_points).toBe(true);
});
