import { expect, test } from 'bun:test';
import { aFee, knockout, tablesOf } from '../../../../tests/kit/config.ts';
import { MINUTE, SECOND } from '../../../../tests/kit/fake-time.ts';
import {
  aBust,
  cardsOf,
  phoneOf,
  report,
  reportBust,
  reportTrusted,
  tableOf,
  toldTo,
} from '../../../../tests/kit/table-reports.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

const FEE = aFee(100, { bounty: 20 });

function oneTable(config) {
  const sales = { rebuy: FEE, re_entry: FEE, add_on: FEE };
  return aTournament({ players: 5, tables: tablesOf(9), ...knockout('fixed', 20), ...sales, ...config }).started();
}

test.each([true, false])("the desk's rebuy records the reported bust and its bounty (wish: %p)", (rebuy) => {
  const night = oneTable();
  const [card, seat] = [reportBust(night, 'p5', 'p1', { rebuy }), night.seatOf('p5')];
  night.role = 'cashier';
  const sale = night.rebuy('p5');
  expect(night.last_feed_text).toMatch(/^Player 5 was knocked out by Player 1 and rebought.*\$20.*by Table 1\.$/);
  const outcome = () => [
    night.player('p5'),
    night.state.field.busts.length,
    night.player('p1').bounty_won,
    cardsOf(night),
  ];
  expect(outcome()).toMatchObject([{ ...seat, rebuys: 1 }, 1, 20, []]);
  const undone = night.undo(sale);
  expect(outcome()).toMatchObject([{ ...seat, rebuys: 0 }, 0, 0, [card]]);
  night.undo(undone);
  expect(outcome()).toMatchObject([{ ...seat, rebuys: 1 }, 1, 20, []]);
});

test("the desk's rebuy leaves the others on the card to the floor", () => {
  const night = oneTable();
  const players = ['p5', 'p4'].map((player_id) => ({ player_id, hitman_ids: ['p1'] }));
  const card = report(night, tableOf(night, 'p5'), { kind: 'bust', players });
  night.rebuy('p5');
  expect(night.last_feed_text).toContain('Pay Player 1 $20');
  night.do('report/accept', card);
  expect([night.column('place'), night.player('p1').bounty_won]).toEqual([[null, null, null, 5, null], 40]);
});

test("the desk's rebuy leaves a report of over ten minutes ago to the floor", () => {
  const night = oneTable();
  for (const id of ['p5', 'p4']) reportBust(night, id, 'p1');
  night.wait(10 * MINUTE).rebuy('p5');
  expect(night.wait(MINUTE).refusal('rebuy', { player_id: 'p4' }).code).toBe('reported_out');
  expect(night.player('p1').bounty_won).toBe(20);
});

test("accepting a phone's wish beside the table's bust says who sent which", () => {
  const night = oneTable();
  const wish = report(night, phoneOf('p5'), { kind: 'rebuy', player_id: 'p5' });
  reportBust(night, 'p5', 'p1');
  night.do('report/accept', wish);
  expect(night.last_feed_text).toEndWith('by a phone following Player 5. The bust was reported by Table 1.');
});

test('a sale that has to wait for the floor names the card', () => {
  const night = oneTable(knockout('progressive', 20));
  reportBust(night, 'p5');
  for (const name of ['rebuy', 're-entry'])
    expect(night.refusal(name, { player_id: 'p5' }).detail).toBe(
      'Player 5 has been reported out, and the floor has to answer that card first.',
    );
});

test("the desk records no bust on a phone's word or for a player with chips, and the card then sells no second rebuy", () => {
  const night = oneTable();
  const cards = [report(night, phoneOf('p5'), aBust('p5', 'p1', { rebuy: true })), reportBust(night, 'p4', 'p1')];
  night.rebuy('p5');
  night.rebuy('p4', { stack: 50 });
  expect(night.state.field.busts).toEqual([]);
  for (const [index, player_id] of ['p5', 'p4'].entries())
    expect(night.refusal('report/accept', { ...cards[index], players: [{ player_id, rebuy: true }] }).code).toBe(
      'played_on',
    );
});

test('a report that comes just after the desk has sold a rebuy warns of it, and never counts at once', () => {
  const night = oneTable();
  const table = tableOf(night, 'p5');
  for (const id of ['p5', 'p4', 'p3']) night.rebuy(id);
  reportTrusted(night, table, aBust('p5', 'p1'));
  report(night, table, { kind: 'rebuy', player_id: 'p4' });
  report(night.wait(MINUTE), table, { kind: 'rebuy', player_id: 'p3' });
  const warningOf = (number) => [`Player ${number} had rebought less than a minute before this was reported.`];
  expect(cardsOf(night).map(({ notes }) => notes)).toEqual([warningOf(5), warningOf(4), []]);
});

test('a trusted bust that is sent again just after its rebuy waits', () => {
  const night = oneTable();
  const table = tableOf(night, 'p5');
  reportTrusted(night, table, aBust('p5', 'p1'));
  night.wait(10 * SECOND).rebuy('p5');
  reportTrusted(night.wait(10 * SECOND), table, aBust('p5', 'p1'));
  expect([night.view.players_left, night.player('p1').bounty_won]).toEqual([5, 20]);
  expect(cardsOf(night)).toMatchObject([{ notes: [expect.stringContaining('had rebought')] }]);
});

test('the bounty to pay leaves out what the player has bought since their bust was reported', () => {
  const night = oneTable();
  const card = reportBust(night, 'p5', 'p1', { rebuy: true });
  night.do('add-on', { player_id: 'p5' });
  const { events } = night.do('report/accept', card);
  expect(events.filter(({ type }) => /bounties.announced|winnings_changed/.test(type))).toMatchObject([
    { awards: [{ player_id: 'p1', cash: 20, to_pay: 20 }] },
  ]);
  expect(night.player('p1').bounty_won).toBe(20);
});

test('a place is said to be provisional while an earlier bust waits', () => {
  const night = oneTable();
  const [first, second] = [reportBust(night, 'p5'), reportBust(night, 'p4')];
  night.do('report/accept', second);
  expect(night.last_feed_text).toContain('finished 5th. That place may change, since an earlier bust is waiting.');
  night.do('report/accept', first);
  expect(night.last_feed_text).not.toContain('may change');
});

test('a bust or a forfeit that is entered without the reported hitman says whom the table had named', () => {
  const night = oneTable();
  const table = tableOf(night, 'p5');
  for (const id of ['p5', 'p4']) reportBust(night, id, 'p1');
  night.bust('p5');
  expect(night.last_feed_text).toEndWith('and changed by the staff. Table 1 said that Player 1 knocked out Player 5.');
  night.do('forfeit', { player_id: 'p4' });
  expect(night.last_feed_text).toEndWith('Table 1 said that Player 1 knocked out Player 4.');
  expect(toldTo(night, table)).toMatchObject([{ is_changed: true }, { is_changed: true }]);
});

test('a bust by hand leaves the place of its report if its hitman was not in then', () => {
  const night = oneTable();
  reportBust(night, 'p5');
  night.bust('p4');
  night.buyIn();
  night.bust('p5', 'p6');
  expect([night.player('p4').place, night.player('p5').place]).toEqual([6, 5]);
});

test("a report that is left over from a shootout's last round does not bust its player in the next", () => {
  const night = aTournament({ players: 4, shootout: { seats: 2 } }).started();
  const [loser, winner] = night.playersAt('Table 1');
  night.bust(night.playerAt('Table 2'));
  const [first, slip] = [reportBust(night, loser), reportBust(night, winner)];
  night.do('report/accept', first);
  night.do('shootout/draw');
  expect(cardsOf(night)).toMatchObject([{ obstacle: { kind: 'stale' } }]);
  night.refusal('report/accept', slip);
  const [other] = night.view.players.filter(({ status, player_id }) => status === 'active' && player_id !== winner);
  night.bust(other.player_id);
  expect(night.player(winner).place).toBe(1);
});
