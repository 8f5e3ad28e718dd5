import { expect, test } from 'bun:test';
import { aFee, tablesOf } from '../../../../tests/kit/config.ts';
import { SECOND } from '../../../../tests/kit/fake-time.ts';
import {
  aBust,
  asLinked,
  cardsOf,
  linkOf,
  report,
  reportBust,
  reportTrusted,
  statusesOf,
} from '../../../../tests/kit/table-reports.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const HAND = { kind: 'hand' };

/** Eight players sit at two tables, and five of them are paid. */
function twoTables(config = { prizes: [300, 200, 150, 100, 50] }) {
  const night = aTournament({ players: 8, tables: tablesOf(5, 5), ...config }).started();
  const [one, two] = ['Table 1', 'Table 2'].map((name) => ({
    link: linkOf(night.table(name)),
    ids: night.playersAt(name),
  }));
  const finish = ({ link }) => night.do('hand-for-hand/table', { table_id: link.table_id });
  return { night, one, two, finish, placesOf: (...ids) => ids.map((id) => night.player(id).place) };
}

test('the answer to the last bust that waits ends the hand, and its undo goes back to that hand', () => {
  const { night, one, two, finish, placesOf } = twoTables();
  night.do('hand-for-hand/start');
  const cards = [one, two].map(({ ids }) => reportBust(night, ids[0]));
  [one, two].forEach(finish);
  expect(night.last_feed_text).toBe('Table 2 finished hand 1. The hand ends once the reported bust has been answered.');
  night.do('report/accept', cards[1]);
  const [hand, clock] = [night.view.hand, night.clock];
  const last = night.do('report/accept', cards[0]);
  expect(night.last_feed_text).toContain('Deal the next hand.');
  expect([placesOf(one.ids[0], two.ids[0]), night.view.hand.number]).toEqual([[7, 7], 2]);

  const undone = night.undo(last);
  expect([night.view.hand, night.clock, cardsOf(night).length]).toEqual([hand, clock, 1]);
  night.undo(undone);
  expect([night.view.hand.number, cardsOf(night)]).toEqual([2, []]);
});

test('a hand does not end while a bust on it waits, so the bubble bursts on the right hand', () => {
  const { night, one, two, finish } = twoTables();
  night.bust(one.ids[3]);
  night.bust(two.ids[3]);
  night.do('hand-for-hand/start');
  const card = reportBust(night, one.ids[0]);
  [one, two].forEach(finish);
  expect(night.view.hand.number).toBe(1);
  const dismissed = night.do('report/dismiss', card);
  expect([night.view.hand.number, night.last_feed_text]).toEqual([2, expect.stringContaining('Deal the next hand.')]);
  night.undo(dismissed);
  night.do('report/accept', card);
  expect([night.view.hand, night.clock.state]).toEqual([null, 'running']);
  expect(night.last_feed_text).toContain('The bubble has burst');
});

test('two who are reported out at one table on one hand tie, unless the second report gives both stacks', () => {
  for (const send of [report, reportTrusted]) {
    const { night, one, placesOf } = twoTables();
    const [small, big] = one.ids;
    night.do('hand-for-hand/start');
    send(night, one.link, aBust(small));
    const without_stacks = reportBust(night, big);
    expect(cardsOf(night).at(-1).wants_stacks).toBe(true);
    night.do('report/withdraw', { source: asLinked(night.state, one.link), ...without_stacks });
    send(night, one.link, { ...aBust(big, null, { stack: 900 }), earlier_stacks: [{ player_id: small, stack: 100 }] });
    for (const { report_id } of cardsOf(night)) night.do('report/accept', { report_id });
    expect(placesOf(small, big)).toEqual([8, 7]);
  }
});

test('a report keeps its own hand across the start and the end of hand-for-hand play', () => {
  const { night, one, two, placesOf } = twoTables();
  const before = reportBust(night, one.ids[0]);
  night.do('hand-for-hand/start');
  const during = reportBust(night, one.ids[1]);
  night.bust(two.ids[0]);
  night.do('hand-for-hand/stop');
  night.bust(two.ids[1]);
  night.do('report/accept', during);
  night.do('report/accept', before);
  expect(placesOf(one.ids[0], one.ids[1], two.ids[0], two.ids[1])).toEqual([8, 6, 6, 5]);
});

test('a bust that is sent just after its hand ended counts on that hand', () => {
  const { night, one, two, finish, placesOf } = twoTables();
  night.do('hand-for-hand/start');
  [one, two].forEach(finish);
  const next_hand = reportBust(night.wait(SECOND), two.ids[0]);
  const late = report(night.wait(SECOND), one.link, { ...aBust(one.ids[0]), hand_number: 1 });
  expect(night.refusal('report/make', { source: one.link, report: { ...HAND, hand_number: 1 } }).code).toBe(
    'hand_over',
  );
  night.do('report/accept', next_hand);
  night.do('report/accept', late);
  expect([placesOf(one.ids[0], two.ids[0]), night.state.hands.current.finished_table_ids]).toEqual([[8, 7], []]);
});

test("marking a table by hand settles its report, and a trusted table's counts at once", () => {
  const { night, one, two, finish } = twoTables();
  night.do('hand-for-hand/start');
  report(night, one.link, HAND);
  finish(one);
  reportTrusted(night, two.link, HAND);
  expect([statusesOf(night, one.link), night.view.hand.number]).toEqual([['hand accepted'], 2]);
});

test("a table's waiting report shows that its hand is under way, so no table is broken and the last hand stays ended", () => {
  const { night, one, two, finish } = twoTables({ tables: tablesOf(9, 9) });
  night.do('hand-for-hand/start');
  const [, ending] = [one, two].map(finish);
  report(night, one.link, HAND);
  expect(night.refusal('break-table', { table_id: two.link.table_id }).code).toBe('mid_hand');
  expect(night.refusalToUndo(ending).code).toBe('hand_over');
});

test('a bust from before hand-for-hand play holds up a hand too', () => {
  const { night, one, two, finish } = twoTables();
  const card = reportBust(night, one.ids[0]);
  night.do('hand-for-hand/start');
  [one, two].forEach(finish);
  expect(night.view.hand.number).toBe(1);
  night.do('report/accept', card);
  expect(night.view.hand.number).toBe(2);
});

test('a satellite stays open while a bust that came before its last one waits', () => {
  const { night, one, two } = twoTables({ buy_in: aFee(50), late_registration: null, payouts: { ticket_value: 80 } });
  const [first, second] = [one, two].map(({ ids }) => reportBust(night, ids[0]));
  night.bustTogether(one.ids[1], one.ids[2]);
  night.do('report/accept', first);
  expect(night.view.status).toBe('running');
  const dismissed = night.do('report/dismiss', second);
  expect(night.view.status).toBe('completed');
  night.undo(dismissed);
  night.do('report/accept', second);
  expect([night.view.status, night.player(two.ids[0]).place]).toEqual(['completed', 7]);
});

test("a satellite's last ticket is not decided while a bust on its last hand waits", () => {
  const { night, one, two, finish, placesOf } = twoTables({
    buy_in: aFee(70),
    late_registration: null,
    payouts: { ticket_value: 80 },
  });
  night.do('hand-for-hand/start');
  const cards = [one, two].map(({ ids }) => reportBust(night, ids[0]));
  [one, two].forEach(finish);
  night.do('report/accept', cards[1]);
  expect(night.view.status).toBe('running');
  night.do('report/accept', cards[0]);
  expect([night.view.status, placesOf(one.ids[0], two.ids[0])]).toEqual(['completed', [7, 7]]);
});
