import { expect, test } from 'bun:test';
import { aFee, tablesOf } from '../../../../tests/kit/config.ts';
import { MINUTE } from '../../../../tests/kit/fake-time.ts';
import {
  aBust,
  cardsOf,
  linkOf,
  phoneOf,
  report,
  reportBust,
  reportTrusted,
  statusesOf,
} from '../../../../tests/kit/table-reports.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { MAX_WAITING_REPORTS, MAX_WAITING_REPORTS_A_SOURCE } from '../../core/limits.ts';
import { requireFresh } from '../../core/stale-writes.ts';
import { requireStillFits } from '../../views/stale-writes/late-conflicts.ts';
import { tapBasisOf } from '../../views/stale-writes/tap-bases.ts';
import { updateBetween } from '../../views/tournament/staff-updates.ts';

function twoTables() {
  const night = aTournament({ players: 6, tables: tablesOf(4, 4), rebuy: aFee(100) }).started();
  const [link, other_link] = ['Table 1', 'Table 2'].map((name) => linkOf(night.table(name)));
  return { night, link, other_link, ids: night.playersAt('Table 1'), stranger: night.playerAt('Table 2') };
}

const countsOf = (ids, chips) => ({ kind: 'counts', counts: ids.map((player_id) => ({ player_id, chips })) });

test('a table reports only on its own players, a phone only on its owner, and no refusal names anyone', () => {
  const { night, link, other_link, ids, stranger } = twoTables();
  const refusals = [
    [link, aBust(stranger)],
    [link, aBust(ids[0], stranger)],
    [link, aBust(ids[0], ids[0])],
    [link, countsOf([stranger], 1)],
    [link, { kind: 'rebuy', player_id: stranger }],
    [link, { kind: 'button', seat: 5 }],
    [link, { kind: 'hand' }],
    [phoneOf(ids[0]), aBust(ids[1])],
    [phoneOf(ids[0]), { kind: 'floor' }],
    [phoneOf('p99'), aBust('p99')],
  ].map(([source, what]) => night.refusal('report/make', { source, report: what }));
  expect(refusals.filter(({ detail }) => detail.includes('Player'))).toEqual([]);
  const own = reportBust(night, ids[0]);
  expect(night.refusal('report/withdraw', { source: other_link, ...own }).code).toBe('report_not_found');
});

test('a newer button replaces the older one, and setting it by hand settles the card', () => {
  const { night, link } = twoTables();
  const [old, latest] = [1, 2].map((seat) => report(night, link, { kind: 'button', seat }));
  expect(night.refusal('report/accept', old).detail).toBe('A later report has replaced that one.');
  const accepted = night.do('report/accept', latest);
  expect(night.view.tables[0].button).toBe(2);
  night.undo(accepted);
  expect(cardsOf(night)).toMatchObject([{ seat: 2 }]);
  night.do('set-button', { table_id: link.table_id, seat: 3 });
  expect(statusesOf(night, link)).toEqual(['button accepted', 'button replaced']);
});

test('counts are as old as their report, and leave out whoever has been counted again or has bought chips since', () => {
  const { night, link, ids } = twoTables();
  const { at_ms } = night.time.now();
  const card = report(night, link, countsOf(ids, 500));
  report(night, link, countsOf([ids[0]], 700));
  night.wait(MINUTE).do('count-chips', { counts: [{ player_id: ids[1], chips: 900 }] });
  night.rebuy(ids[2]);
  const accepted = night.do('report/accept', card);
  expect(ids.map((id) => night.player(id).chips)).toEqual([700, 900, null]);
  expect(night.state.stacks.count_times.get(ids[0]).at_ms).toBe(at_ms);

  night.undo(accepted);
  night.bust(ids[0]);
  expect(cardsOf(night)[0].obstacle).toMatchObject({ kind: 'stale', code: 'counts_outdated' });
});

test('a call for the floor waits even from a trusted table, and is answered once', () => {
  const { night, link } = twoTables();
  const call = reportTrusted(night, link, { kind: 'floor' });
  report(night, link, { kind: 'floor', reason: 'ruling' });
  expect(cardsOf(night)).toMatchObject([{ text: 'Table 1 is calling the floor for a ruling.' }]);
  night.do('report/accept', call);
  expect([night.last_feed_text, statusesOf(night, link)]).toEqual([
    'The floor answered the call from Table 1.',
    ['floor accepted'],
  ]);
});

test('too many waiting reports of one kind keep out no other kind, and no other table', () => {
  const { night, link, other_link, ids } = twoTables();
  for (let sent = 0; sent < MAX_WAITING_REPORTS_A_SOURCE; sent++) {
    report(night, link, { kind: 'floor' });
    report(night, link, { kind: 'button', seat: 1 });
  }
  expect(night.refusal('report/make', { source: link, report: { kind: 'floor' } }).grounds).toBe('too_often');
  report(night, link, { kind: 'button', seat: 2 });
  report(night, other_link, { kind: 'floor' });
  reportBust(night, ids[0]);
  expect(cardsOf(night).map(({ kind }) => kind)).toEqual(['floor', 'button', 'floor', 'bust']);
});

test("copies of one player's bust do not keep out another player's", () => {
  const { night, link, ids } = twoTables();
  for (let sent = 0; sent < MAX_WAITING_REPORTS_A_SOURCE; sent++) reportBust(night, ids[0]);
  expect(night.refusal('report/make', { source: link, report: aBust(ids[0]) }).code).toBe('too_many_reports');
  reportBust(night, ids[1]);
  expect(cardsOf(night)).toHaveLength(2);
});

test("once the most that can wait are waiting, only a table's first report of a thing is let in", () => {
  const { night, link } = twoTables();
  const call = (link_id) => ({ source: { ...link, link_id }, report: { kind: 'floor' } });
  for (let sent = 0; sent <= MAX_WAITING_REPORTS; sent++) night.do('report/make', call(`link ${sent}`));
  expect(night.refusal('report/make', call('link 0')).code).toBe('too_many_reports');
});

test("the view shows 30 cards, the tables' before the phones', and an update leaves them out unless they change", () => {
  const night = aTournament({ players: 36, tables: tablesOf(9, 9, 9, 9) }).started();
  for (const { player_id } of night.view.players) report(night, phoneOf(player_id), aBust(player_id));
  report(night, linkOf(night.table('Table 1')), { kind: 'floor' });
  const before = night.view;
  expect([before.table_reports.card_count, cardsOf(night).length, cardsOf(night).at(-1).kind]).toEqual([
    37,
    30,
    'floor',
  ]);
  night.do('clock/pause');
  expect(updateBetween(before, night.view)).not.toHaveProperty('table_reports');
});

test('while the chips are bagged a count is stale, and after the close only busts and rebuys are shown', () => {
  const { night, link, ids } = twoTables();
  const counts = report(night, link, countsOf(ids, 500));
  const dismissed = night.do('report/dismiss', counts);
  report(night, link, { kind: 'floor' });
  const bagging = night.do('bag', { counts: night.view.players.map(({ player_id }) => ({ player_id, chips: 1000 })) });
  night.undo(dismissed);
  expect(night.refusal('report/accept', { ...counts, counts: countsOf(ids, 1).counts }).code).toBe('bagged');
  night.undo(bagging);
  report(night, phoneOf(ids[0]), aBust(ids[0]));
  night.deal('even', [], { ending: 'tie' });
  expect(cardsOf(night)).toMatchObject([{ kind: 'bust', obstacle: { kind: 'stale', code: 'tournament_completed' } }]);
  night.do('report/dismiss', { report_id: cardsOf(night)[0].report_id });
  expect([cardsOf(night), statusesOf(night, link)]).toEqual([[], ['floor stale', 'counts stale']]);
});

test('a tap on a card is stale once a wish to rebuy has joined it, but not for a report that says the same', () => {
  const { night, link, ids } = twoTables();
  const card = reportBust(night, ids[0], ids[1]);
  const basis = () => tapBasisOf('report/accept')(night.view, card);
  const seen = basis().values;
  report(night, phoneOf(ids[0]), aBust(ids[0]));
  expect(requireFresh(seen, basis())).toBeNull();
  report(night, link, { kind: 'rebuy', player_id: ids[0] });
  expect(requireFresh(seen, basis()).code).toBe('stale_write');
});

test("reports are not the staff's play, and neither they nor other answers make a late tap stale", () => {
  const { night, link, ids, stranger } = twoTables();
  const card = reportBust(night, ids[0]);
  const { seq, latest_play } = night.state;
  const late = { seq, at_ms: night.time.now().at_ms, sender: 'an offline phone' };
  reportBust(night.wait(MINUTE), stranger);
  const call = report(night, link, { kind: 'floor' });
  expect(night.state.latest_play).toEqual(latest_play);
  night.do('report/accept', call);
  const missed = { since: night.journal.slice(seq).reverse(), now_ms: late.at_ms + MINUTE, lookups: night.lookups };
  for (const tap of [
    { name: 'report/accept', input: card },
    { name: 'bust', input: { players: [{ player_id: stranger }] } },
  ])
    expect(requireStillFits(night.state, tap, late, missed)).toBeNull();
});
