import { expect, test } from 'bun:test';
import { aFee, tablesOf } from '../../../../tests/kit/config.ts';
import { aBust, cardsOf, linkOf, report, reportTrusted, tableOf } from '../../../../tests/kit/table-reports.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';

/** Five players pay 100 each, and play for two tickets. */
function aSatellite(...tables) {
  const buy_in = aFee(100);
  return aTournament({ players: 5, tables: tablesOf(...tables), buy_in, payouts: { ticket_value: 250 } }).started();
}

test('a report counts at once only while the link that sent it is trusted', () => {
  const night = aTournament({ players: 5, tables: tablesOf(9) }).started();
  const table = tableOf(night, 'p5');
  const by_older_link = report(night, table, aBust('p4'));
  night.do('table-links/make');
  const card = report(night, table, aBust('p5'));
  expect(night.refusal('report/trusted', card).code).toBe('report_needs_staff');
  night.do('table-links/trust');
  night.do('report/trusted', card);
  expect(night.refusal('report/trusted', by_older_link).code).toBe('report_needs_staff');
});

test("the bust that decides a satellite's tickets waits for the staff", () => {
  const night = aSatellite(9);
  const cards = ['p5', 'p4', 'p3'].map((id) => reportTrusted(night, tableOf(night, id), aBust(id)));
  expect([night.view.status, night.view.players_left]).toEqual(['running', 3]);
  night.do('report/accept', cards[2]);
  expect(night.view.status).toBe('completed');
});

test('so does the finished hand that would end a satellite', () => {
  const night = aSatellite(4, 4);
  const [long, short] = ['Table 1', 'Table 2'].sort((a, b) => night.playersAt(b).length - night.playersAt(a).length);
  const losers = night.playersAt(long);
  night.do('hand-for-hand/start');
  for (const id of losers) night.bust(id);
  const card = reportTrusted(night, linkOf(night.table(short)), { kind: 'hand' });
  expect([night.view.status, cardsOf(night)]).toMatchObject(['running', [{ kind: 'hand' }]]);
  night.do('report/accept', card);
  expect(night.view.status).toBe('completed');
});
