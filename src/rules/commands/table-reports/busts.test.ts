import { expect, test } from 'bun:test';
import { aFee, knockout, round, tablesOf } from '../../../../tests/kit/config.ts';
import { MINUTE, SECOND } from '../../../../tests/kit/fake-time.ts';
import {
  aBust,
  cardsOf,
  phoneOf,
  report,
  reportBust,
  reportTrusted,
  statusesOf,
  tableOf,
  toldTo,
} from '../../../../tests/kit/table-reports.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { activityBrief } from '../../views/activity/activity.ts';

const oneTable = (config) => aTournament({ players: 5, tables: tablesOf(9), ...config }).started();
const REBUYS = { ...knockout('fixed', 20), rebuy: aFee(100, { bounty: 20, through_round: 1 }) };

test('a report changes nothing until it is accepted, and the feed says where the bust came from', () => {
  const night = oneTable();
  const table = tableOf(night, 'p5');
  const card = reportBust(night, 'p5', 'p1');
  expect(night.last_feed_text).toBe('Table 1 reported that Player 5 was knocked out by Player 1.');
  expect([night.view.players_left, statusesOf(night, table)]).toEqual([5, ['bust waiting']]);
  expect(cardsOf(night)).toMatchObject([{ text: 'Player 5 is out, knocked out by Player 1.', source_text: 'Table 1' }]);

  const accepted = night.do('report/accept', card);
  expect(night.last_feed_text).toBe(
    'Player 5 was knocked out by Player 1 and finished 5th. It was reported by Table 1.',
  );
  expect(activityBrief(night.state, accepted, night.lookups)).toEqual(['Player 5 is out, 5th']);
  expect([cardsOf(night), statusesOf(night, table)]).toEqual([[], ['bust accepted']]);
  expect(night.refusal('report/accept', card).detail).toBe('That report has been accepted already.');
});

test('busts keep the order of their reports, and a hitman who has since gone out keeps the knockout', () => {
  const night = oneTable(knockout('progressive', 40));
  const [first, second] = [reportBust(night, 'p5', 'p4'), reportBust(night, 'p4', 'p3')];
  night.bust('p3', 'p1');
  night.do('report/accept', second);
  night.do('report/accept', first);
  expect(night.column('place')).toEqual([null, null, 3, 4, 5]);
  expect(night.column('bounty_won')).toEqual([35, 0, 30, 20, 0]);
});

test('a bust counts at the time and the table of its report', () => {
  const night = aTournament({ players: 6, tables: tablesOf(6, 6), levels: [round(60), round(60)] }).started();
  const [loser] = night.playersAt('Table 1');
  const card = reportBust(night.wait(10 * SECOND), loser);
  const seat = [1, 2, 3, 4].find((one) => !night.state.seating.tables.get(night.table('Table 2')).occupants.has(one));
  night.wait(MINUTE).do('move', { player_id: loser, table_id: night.table('Table 2'), seat });
  night.do('report/accept', card);
  expect(night.state.field.busts).toMatchObject([
    { round_number: 1, elapsed_ms: 10 * SECOND, players: [{ dealt_at_table_id: night.table('Table 1') }] },
  ]);
});

test("two reports of one bust are one card, on which the table's hitman stands and the other is noted", () => {
  const night = oneTable();
  const own = report(night, phoneOf('p5'), aBust('p5', 'p2'));
  const tables = reportBust(night, 'p5', 'p1');
  expect(cardsOf(night)).toMatchObject([
    {
      ...tables,
      source_text: 'a phone following Player 5 and Table 1',
      players: [{ hitman_ids: ['p1'] }],
      notes: ['A phone following Player 5 said it was Player 2.'],
    },
  ]);
  night.do('report/accept', own);
  expect(statusesOf(night, phoneOf('p5'))).toEqual(['bust accepted']);
  expect(night.refusal('report/make', { source: phoneOf('p5'), report: aBust('p5') }).code).toBe('already_out');
});

test("a bust entered by hand settles its card and keeps the report's place, and its undo brings the card back", () => {
  const night = oneTable();
  const card = reportBust(night, 'p5');
  night.bust('p4');
  const by_hand = night.bust('p5');
  expect([night.column('place').slice(3), cardsOf(night)]).toEqual([[4, 5], []]);
  expect(night.last_feed_text).toEndWith('It was reported by Table 1.');
  expect(night.refusal('report/accept', card).detail).toBe('That has been recorded already.');
  night.undo(by_hand);
  expect(cardsOf(night)).toMatchObject([card]);
});

test('the rest of a reported hand ties with the player who was entered by hand', () => {
  const night = oneTable();
  const card = report(night, tableOf(night, 'p5'), {
    kind: 'bust',
    players: [{ player_id: 'p5' }, { player_id: 'p4' }],
  });
  expect(cardsOf(night)[0].wants_stacks).toBe(true);
  night.bust('p5');
  night.bust('p3');
  night.do('report/accept', card);
  expect(night.column('place')).toEqual([null, null, 3, 4, 4]);
});

test('a progressive bust with no hitman needs a change, which keeps its place', () => {
  const night = oneTable(knockout('progressive', 40));
  const table = tableOf(night, 'p5');
  const card = reportTrusted(night, table, aBust('p5'));
  night.bust('p4', 'p1');
  expect(cardsOf(night)[0].obstacle).toMatchObject({ kind: 'needs_change', code: 'hitman_needed' });
  expect(night.refusal('report/accept', card).code).toBe('hitman_needed');
  expect(night.refusal('report/accept', { ...card, seat: 1 }).grounds).toBe('invalid');
  night.do('report/accept', { ...card, players: [{ player_id: 'p5', hitman_ids: ['p4'] }] });
  expect(night.player('p5').place).toBe(5);
  expect(toldTo(night, table)).toMatchObject([{ status: 'accepted', is_changed: false }]);
});

test('a report is stale while its player has played on since, and says why', () => {
  const night = oneTable(REBUYS);
  const table = tableOf(night, 'p5');
  const card = reportBust(night, 'p5');
  for (const [playOn, why] of [
    [() => night.rebuy('p5', { stack: 50 }), 'Player 5 has bought chips since'],
    [() => night.bust('p4', 'p5'), 'Player 5 has knocked out Player 4 since'],
  ]) {
    const action = playOn();
    expect(cardsOf(night)[0].obstacle).toMatchObject({ kind: 'stale', text: expect.stringContaining(why) });
    expect(toldTo(night, table)).toMatchObject([{ status: 'stale', why: 'That player has played on since.' }]);
    expect(night.refusal('report/accept', card).detail).toContain(why);
    night.undo(action);
    expect(cardsOf(night)[0].obstacle).toBeNull();
  }
});

test('a bust and a wish to rebuy are one card, which keeps the seat and is sold even after the cut-off', () => {
  const night = oneTable({ ...REBUYS, levels: [round(60), round(60)] });
  const [table, seat] = [tableOf(night, 'p5'), night.seatOf('p5')];
  const card = reportBust(night, 'p5', 'p1');
  report(night, table, { kind: 'rebuy', player_id: 'p5' });
  night.wait(90 * SECOND).role = 'floor';
  expect(night.refusal('report/make', { source: table, report: { kind: 'rebuy', player_id: 'p4' } }).detail).toBe(
    'Rebuys have closed.',
  );
  expect(cardsOf(night)).toMatchObject([
    { text: 'Player 5 is out, knocked out by Player 1, and wants to rebuy.', obstacle: null },
  ]);
  const accepted = night.do('report/accept', { ...card, method: 'card' });
  expect(night.player('p5')).toMatchObject({ ...seat, rebuys: 1 });
  expect(night.statementOf('p5').payments.at(-1)).toMatchObject({ method: 'card', overridden: false });
  expect(night.refusal('rebuy', { player_id: 'p5' }).code).toBe('window_closed');

  night.undo(accepted);
  night.do('report/accept', { ...card, players: [{ player_id: 'p5', rebuy: false }] });
  expect([night.player('p5').place, statusesOf(night, table)]).toEqual([5, ['rebuy dismissed', 'bust accepted']]);
});

test('a bust still stands if its wish to rebuy comes too late, and the table is told why', () => {
  const night = oneTable({ ...REBUYS, levels: [round(60), round(60)] }).wait(90 * SECOND);
  const table = tableOf(night, 'p5');
  night.do('report/accept', reportBust(night, 'p5', 'p1', { rebuy: true }));
  expect(night.player('p5').place).toBe(5);
  expect(toldTo(night, table)).toMatchObject([{ status: 'stale', why: 'Rebuys have closed.' }, { status: 'accepted' }]);
});

test('a player who busts, rebuys and busts again has two cards, which are answered in turn', () => {
  const night = oneTable(REBUYS);
  const first = reportBust(night, 'p5', 'p1', { rebuy: true });
  reportBust(night, 'p5', 'p1', { rebuy: true });
  report(night, phoneOf('p5'), aBust('p5'));
  const second = reportBust(night.wait(MINUTE), 'p5', 'p2');
  expect(cardsOf(night)).toMatchObject([
    { obstacle: null },
    { obstacle: { kind: 'needs_earlier' }, notes: [expect.stringContaining('may be the same one')] },
  ]);
  expect(night.refusal('report/accept', second).code).toBe('earlier_report');
  night.do('report/accept', first);
  night.do('report/accept', second);
  expect([night.column('bounty_won'), night.player('p5').place]).toEqual([[20, 20, 0, 0, 0], 5]);
});

test('a report that comes just after a bust and rebuy may be the same bust, so it never counts at once', () => {
  const night = oneTable(REBUYS);
  night.bustTogether({ player_id: 'p5', hitman_ids: ['p1'], rebuy: true });
  const repeat = reportTrusted(night, tableOf(night, 'p5'), aBust('p5', 'p1'));
  expect(cardsOf(night)[0].notes).toEqual([expect.stringContaining('may be the same one')]);
  night.do('report/dismiss', repeat);
  reportTrusted(night.wait(2 * MINUTE), tableOf(night, 'p5'), aBust('p5', 'p1'));
  expect(night.player('p5').place).toBe(5);
});

test('no bust ends the tournament over an earlier report', () => {
  const night = oneTable({ ...REBUYS, players: 2 });
  const [first, last] = [reportBust(night, 'p1', 'p2', { rebuy: true }), reportBust(night, 'p2', 'p1')];
  const why = 'That would end play while an earlier report about Player 1 is waiting. Answer that first.';
  expect(night.refusal('report/accept', last).detail).toBe(why);
  expect(night.refusal('bust', { players: [{ player_id: 'p2' }] }).detail).toBe(why);
  night.do('report/accept', first);
  night.do('report/accept', last);
  expect([night.view.status, night.view.money.collected]).toEqual(['completed', 300]);
});

test('nor does it over a report that came before a bust which is recorded already', () => {
  const night = oneTable({ ...REBUYS, players: 3 });
  const [first] = [reportBust(night, 'p3', 'p1'), reportBust(night, 'p1', 'p2', { rebuy: true })];
  night.bust('p2', 'p1');
  expect(night.refusal('report/accept', first).code).toBe('earlier_report');
});

test("a shootout's table is not won over an earlier report, and a later one is stale", () => {
  const night = aTournament({ players: 4, shootout: { seats: 2 } }).started();
  const [loser, winner] = night.playersAt('Table 1');
  const [first, second] = [reportBust(night, loser, winner), reportBust(night, winner, loser)];
  expect(night.refusal('report/accept', second).code).toBe('earlier_report');
  night.do('report/accept', first);
  expect(cardsOf(night)[0].obstacle).toMatchObject({ kind: 'stale', code: 'already_through' });
});

test('a trusted bust counts at once, while its rebuy waits and its bounty is left for the staff to pay', () => {
  const night = oneTable(REBUYS);
  const [table, seat] = [tableOf(night, 'p5'), night.seatOf('p5')];
  report(night, phoneOf('p5'), aBust('p5', 'p2'));
  reportTrusted(night, table, aBust('p5', 'p1', { rebuy: true }));
  const { action_id } = night.journal.at(-1);
  expect(night.last_feed_text).toContain('It was reported by Table 1, whose link is trusted.');
  expect([night.player('p5').place, night.view.money.collected, night.state.cash.handovers]).toEqual([5, 500, []]);
  expect(night.view.table_reports).toMatchObject({
    cards: [{ kind: 'rebuy' }],
    trusted_busts: [{ action_id, is_latest: true }],
    to_pay: [{ player_id: 'p1', amount: 20, action_id }],
  });
  night.settle('p1');
  night.role = 'cashier';
  night.do('report/accept', { report_id: cardsOf(night)[0].report_id });
  expect([night.seatOf('p5'), night.view.table_reports.to_pay]).toEqual([seat, []]);
});

test('a trusted bust waits if an alternate would take the seat of a player who wants to rebuy', () => {
  const night = oneTable({ ...REBUYS, tables: tablesOf(4) });
  reportTrusted(night, tableOf(night, 'p4'), aBust('p4', 'p1', { rebuy: true }));
  expect(cardsOf(night)).toMatchObject([{ kind: 'bust', players: [{ rebuy: true }] }]);
  night.role = 'cashier';
  expect(night.refusal('report/accept', { report_id: cardsOf(night)[0].report_id }).grounds).toBe('forbidden');
});

test('an undo brings the card back, and a redo is refused once the card has had another answer', () => {
  const night = oneTable();
  const card = reportBust(night, 'p5');
  const accepted = night.do('report/accept', card);
  const redone = night.undo(night.undo(accepted));
  expect([night.player('p5').place, cardsOf(night)]).toEqual([5, []]);
  const undone = night.undo(redone);
  const dismissed = night.do('report/dismiss', card);
  expect(night.last_feed_text).toBe('The report of the bust of Player 5 from Table 1 was dismissed.');
  expect(night.refusalToUndo(undone).detail).toBe('That report has been dismissed.');
  night.undo(dismissed);
  expect(cardsOf(night)).toMatchObject([card]);
});

test('an accepted bust can be corrected like any other', () => {
  const night = oneTable(REBUYS);
  const { action_id } = night.do('report/accept', reportBust(night, 'p5', 'p1'));
  night.bust('p4', 'p1');
  night.do('hitmen', { action_id, player_id: 'p5', hitman_ids: ['p2'] });
  night.do('reorder', { action_id });
  expect([night.column('bounty_won'), night.player('p5').place]).toEqual([[20, 20, 0, 0, 0], 4]);
});

test('a dismissed report does not come back once its bust has been entered by hand', () => {
  const night = oneTable();
  const dismissed = night.do('report/dismiss', reportBust(night, 'p5'));
  night.bust('p5');
  expect(night.refusalToUndo(dismissed).detail).toBe('That has been recorded already.');
});
