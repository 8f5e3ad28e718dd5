import { expect, test } from 'bun:test';
import { aFee, knockout, tablesOf } from '../../../../tests/kit/config.ts';
import { MINUTE, SECOND } from '../../../../tests/kit/fake-time.ts';
import {
  aBust,
  cardsOf,
  phoneOf,
  report,
  reportTrusted,
  statusesOf,
  tableOf,
} from '../../../../tests/kit/table-reports.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const REBUYS = { ...knockout('fixed', 20), rebuy: aFee(100, { bounty: 20, through_round: 5 }) };
const waited = (minutes) => ({ waited_ms: minutes * MINUTE });

function oneTable(config) {
  const night = aTournament({ players: 5, tables: tablesOf(9), ...config }).started();
  return [night.wait(20 * MINUTE), tableOf(night, 'p1')];
}

test('busts that waited on a device go among the others by when they were tapped, in any order of accepting', () => {
  const [night, table] = oneTable();
  night.wait(2 * MINUTE).bust('p2');
  night.wait(2 * MINUTE);
  const cards = [
    report(night, table, aBust('p5'), waited(4)),
    report(night, table, aBust('p4'), waited(3)),
    report(night, table, aBust('p3'), waited(1)),
  ];
  for (const index of [1, 0, 2]) night.do('report/accept', cards[index]);
  expect(night.column('place')).toEqual([1, 3, 2, 4, 5]);
});

test("a report is dated no further back than ten minutes or its sender's last, and a phone's not at all", () => {
  const [night, table] = oneTable();
  const now_ms = night.time.now().at_ms;
  report(night, table, aBust('p5'), waited(15));
  report(night, table, aBust('p4'), waited(1));
  report(night, table, aBust('p3'), waited(2));
  report(night, phoneOf('p2'), aBust('p2'), waited(2));
  expect(cardsOf(night).map(({ at_ms }) => now_ms - at_ms)).toEqual([10 * MINUTE, MINUTE, MINUTE - 1, 0]);
});

test('a late wish is refused once the rebuy has been sold, whether its age or its page shows that', () => {
  const [night, source] = oneTable(REBUYS);
  night.bust('p5', 'p1');
  const seen_seq = night.state.seq;
  night.wait(MINUTE);
  for (const player_id of ['p5', 'p4']) {
    night.rebuy(player_id);
    const wish = { kind: 'rebuy', player_id };
    for (const late of [{ report: { ...wish, seen_seq } }, { report: wish, waited_ms: SECOND }])
      expect(night.refusal('report/make', { source, ...late }).code).toBe('no_rebuy');
  }
});

test.each([report, reportTrusted])(
  'a late bust keeps its knockout, but not a wish that the desk has sold since (%#)',
  (send) => {
    const [night, table] = oneTable(REBUYS);
    night.wait(MINUTE).rebuy('p5');
    const card = send(night.wait(MINUTE), table, aBust('p5', 'p1', { rebuy: true }), waited(2));
    expect(cardsOf(night)).toMatchObject([
      { kind: 'bust', players: [{ hitman_ids: ['p1'], rebuy: false }], obstacle: { kind: 'stale' } },
    ]);
    expect(statusesOf(night, table)).toEqual(['rebuy stale', 'bust stale']);
    expect([night.refusal('report/accept', card).code, night.player('p5').rebuys]).toEqual(['played_on', 1]);
  },
);

test('a bust dates from its earliest tap, even if that report was the last to arrive', () => {
  const [night, table] = oneTable();
  night.wait(2 * MINUTE).bust('p4');
  report(night.wait(MINUTE), { kind: 'personal_link', player_id: 'p5' }, aBust('p5'));
  night.do('report/accept', report(night.wait(MINUTE), table, aBust('p5'), waited(4)));
  expect(night.column('place')).toEqual([null, null, null, 4, 5]);
});

test('a late trusted bust does not put out a player who has rebought since', () => {
  const [night, source] = oneTable(REBUYS);
  const seen_seq = night.state.seq;
  night.wait(MINUTE).rebuy('p5');
  night.bustTogether({ player_id: 'p4', hitman_ids: ['p1'], rebuy: true });
  night.wait(MINUTE);
  for (const late of [{ report: aBust('p4'), ...waited(2) }, { report: { ...aBust('p5'), seen_seq } }])
    expect(night.refusal('report/make', { source, ...late }).code).toBe('seats_changed');
  reportTrusted(night, source, aBust('p5', 'p1'), waited(2));
  expect([night.view.players_left, cardsOf(night)]).toMatchObject([5, [{ obstacle: { kind: 'stale' } }]]);
});

test('a late trusted count does not replace a newer one', () => {
  const [night, table] = oneTable();
  night.wait(MINUTE).do('count-chips', { counts: [{ player_id: 'p1', chips: 5000 }] });
  const counts = ['p1', 'p2'].map((player_id) => ({ player_id, chips: 100 }));
  reportTrusted(night, table, { kind: 'counts', counts }, waited(1));
  expect(['p1', 'p2'].map((id) => night.state.stacks.counts.get(id))).toEqual([5000, 100]);
});

test('a button is refused if it waited long, or a player has left the table meanwhile', () => {
  const [night, source] = oneTable();
  const button = (waited_ms) =>
    night.attempt('report/make', { source, report: { kind: 'button', seat: 1 }, waited_ms });
  expect(button(2 * MINUTE).code).toBe('button_outdated');
  night.bust('p5');
  night.wait(10 * SECOND);
  expect([button(20 * SECOND).code, button(5 * SECOND).code]).toEqual(['button_outdated', undefined]);
});

test('a bust that was tapped before hand-for-hand play began ties with nobody on its first hand', () => {
  const night = aTournament({ players: 6, tables: tablesOf(5, 5) }).started();
  const [early, later] = ['Table 1', 'Table 2'].map((name) => night.playerAt(name));
  night.wait(2 * MINUTE).do('hand-for-hand/start');
  night.bust(later);
  night.do('report/accept', report(night, tableOf(night, early), aBust(early), waited(1)));
  expect([early, later].map((id) => night.player(id).place)).toEqual([6, 5]);
});
