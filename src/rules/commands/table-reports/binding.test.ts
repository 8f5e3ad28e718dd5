import { expect, test } from 'bun:test';
import { aFee, knockout, round, tablesOf } from '../../../../tests/kit/config.ts';
import { MINUTE, SECOND } from '../../../../tests/kit/fake-time.ts';
import { aBust, cardsOf, phoneOf, report, reportBust, tableOf } from '../../../../tests/kit/table-reports.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const oneTable = (config) => aTournament({ players: 5, tables: tablesOf(9), ...config }).started();
const REBUYS = {
  ...knockout('fixed', 20),
  levels: [round(3600), round(3600)],
  rebuy: aFee(100, { bounty: 20, through_round: 1 }),
};
const tapOut = (night, player_id, ...more) => report(night, phoneOf(player_id), aBust(player_id, ...more));
const textsOf = (night) => cardsOf(night).map(({ text }) => text);

test("a phone's report that is accepted by itself counts whole, as of when it was made", () => {
  const night = oneTable(REBUYS);
  const [out, rebuying] = [tapOut(night, 'p5', 'p1'), tapOut(night, 'p3', 'p2', { rebuy: true })];
  night.wait(61 * MINUTE).bust('p4');
  expect(night.refusal('rebuy', { player_id: 'p3' }).code).toBe('window_closed');
  night.do('report/accept', out);
  night.do('report/accept', rebuying);
  expect(night.column('place')).toEqual([null, null, null, 4, 5]);
  expect([night.column('bounty_won'), night.player('p3').rebuys]).toEqual([[20, 20, 0, 0, 0], 1]);
});

test("once a table reports the same bust, the phone's time and hitman don't count, and its wish is a card of its own", () => {
  const night = oneTable(REBUYS);
  const tap = tapOut(night, 'p5', 'p2', { rebuy: true });
  night.wait(MINUTE).bust('p4');
  reportBust(night.wait(MINUTE), 'p5');
  expect(textsOf(night)).toEqual(['Player 5 wants to rebuy.', 'Player 5 is out.']);
  night.do('report/accept', tap);
  expect([night.column('place').slice(3), night.player('p2').bounty_won]).toEqual([[5, 4], 0]);
  expect([night.view.money.collected, textsOf(night)]).toEqual([500, ['Player 5 wants to rebuy.']]);
});

test("a table's wish to rebuy does not take a phone's bust along", () => {
  const night = oneTable(REBUYS);
  tapOut(night, 'p5', 'p2', { rebuy: true });
  night.do('report/accept', report(night, tableOf(night, 'p5'), { kind: 'rebuy', player_id: 'p5' }));
  expect([night.state.field.busts, night.player('p5').rebuys]).toEqual([[], 1]);
});

test("a table's wish lets a rebuy be sold by hand after the cut-off, for ten minutes", () => {
  const night = oneTable(REBUYS).wait(59 * MINUTE);
  for (const player_id of ['p4', 'p5']) report(night, tableOf(night, player_id), { kind: 'rebuy', player_id });
  night.wait(5 * MINUTE).rebuy('p4');
  expect(night.wait(6 * MINUTE).refusal('rebuy', { player_id: 'p5' }).code).toBe('window_closed');
});

test("a stale report holds up neither a hand nor the last bust, and does not spoil the table's true one", () => {
  const night = oneTable({ prizes: [500] });
  reportBust(night, 'p1');
  reportBust(night, 'p4');
  night.bustTogether({ player_id: 'p5', hitman_ids: ['p1', 'p4'] });
  night.do('report/accept', reportBust(night, 'p4'));
  night.do('hand-for-hand/start');
  night.do('hand-for-hand/table', { table_id: night.table('Table 1') });
  expect([night.player('p4').place, night.view.hand.number]).toEqual([4, 2]);
  night.do('hand-for-hand/stop');
  expect(night.playedDownTo(1).view.status).toBe('completed');
});

test('reports of a bust with a rebuy are one card, however they are worded and whoever is slow to send theirs', () => {
  const night = oneTable(REBUYS);
  report(night, { kind: 'personal_link', player_id: 'p5' }, aBust('p5', 'p1', { rebuy: true }));
  reportBust(night.wait(70 * SECOND), 'p5', 'p1', { rebuy: true });
  reportBust(night.wait(5 * SECOND), 'p5', 'p2');
  reportBust(night.wait(2 * SECOND), 'p5', 'p2');
  tapOut(night.wait(5 * MINUTE), 'p5', 'p1', { rebuy: true });
  expect(textsOf(night)).toEqual(['Player 5 is out, knocked out by Player 2, and wants to rebuy.']);
});

test('the report of a second bust is stale if the first was entered by hand as a later one', () => {
  const night = oneTable(REBUYS);
  reportBust(night, 'p5', 'p1', { rebuy: true });
  reportBust(night.wait(2 * MINUTE), 'p5', 'p2', { rebuy: true });
  night.wait(11 * MINUTE).bustTogether({ player_id: 'p5', hitman_ids: ['p1'], rebuy: true });
  expect(cardsOf(night)[0].obstacle).toMatchObject({ kind: 'stale', text: expect.stringContaining('a later bust') });
});

test("a forfeit that ends play, a deal and the bags wait for a table's bust, and not for a phone's", () => {
  const night = oneTable({ players: 2, late_registration: null });
  const counts = ['p1', 'p2'].map((player_id) => ({ player_id, chips: 1000 }));
  const calls = [
    ['forfeit', { player_id: 'p1' }],
    ['bag', { counts }],
    ['deal/confirm'],
    ['deal/propose', { kind: 'even', players: night.dealEntries() }],
  ];
  night.propose('even');
  const card = reportBust(night, 'p2');
  for (const [name, input] of calls) expect(night.refusal(name, input).code).toBe('earlier_report');
  night.do('report/dismiss', card);
  tapOut(night, 'p2');
  night.deal('even');
});
