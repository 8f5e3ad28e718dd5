import { expect, test } from 'bun:test';
import { aFee, knockout, rakeOf } from '../../../tests/kit/config.ts';
import { english } from '../../../tests/kit/english.ts';
import { MINUTE } from '../../../tests/kit/fake-time.ts';
import { aTournament } from '../../../tests/kit/tournament-driver.ts';
import { printedReceiptOf } from '../receipts/printed-receipt.ts';
import { ledgerSpreadsheet } from '../views/exports/ledger-spreadsheet.ts';
import { resultsSpreadsheet } from '../views/exports/spreadsheets.ts';

const flows = ({ cash_up }) => Object.fromEntries(cash_up.methods.map((one) => [one.method, [one.in, one.out]]));
const ledger = (tournament) => {
  const minutesIn = (at_ms) => (at_ms - tournament.state.created_at_ms) / MINUTE;
  return ledgerSpreadsheet(tournament.state, tournament.lookups, minutesIn, [])
    .slice(1)
    .map((row) => row.slice(0, 5).join(' '));
};
const totalOf = (receipt) =>
  printedReceiptOf(
    { venue_name: '', tournament_name: '', when: '', is_copy: false, receipt },
    (amount) => `$${amount}`,
    english,
  ).total;

test('a refund is money out, and a line of its own at its own time', () => {
  const tournament = aTournament({ players: 4, buy_in: aFee(5000) });
  tournament.wait(7 * MINUTE).undo(tournament.buyInOf('p4'));
  expect(flows(tournament).cash).toEqual([20_000, 5000]);
  expect(ledger(tournament).slice(3)).toEqual(['0 Player 4 buy-in cash 50', '7 Player 4 refund of buy-in cash -50']);
});

test('a card payment is refunded by card, and says so, unless notes are handed over', () => {
  const tournament = aTournament({ players: 2, buy_in: aFee(50) });
  tournament.undo(tournament.buyIn({ method: 'card' }));
  expect(tournament.last_feed_text).toEndWith('Refund $50 to Player 3 by card.');
  tournament.undo(tournament.buyIn({ method: 'card' }), { method: 'cash' });
  expect(tournament.last_feed_text).toEndWith('Refund $50 to Player 4 in cash.');
  expect(flows(tournament)).toMatchObject({ cash: [100, 50], card: [100, 50] });
  expect(tournament.cash_up.cash.expected).toBe(50);
});

test('a correction moves no money, and its receipt does not say that any was paid out', () => {
  const tournament = aTournament({ players: 2, buy_in: aFee(50) });
  tournament.editFirstPayment('p1', { method: 'later' });
  expect(totalOf(tournament.receipts.at(-1))).toEqual(['Record corrected by', '$0']);
  expect(flows(tournament).cash).toEqual([50, 0]);
});

test('a cancellation gives each player back what the night has cost them', () => {
  const tournament = aTournament({ players: 2, ...knockout('fixed', 50) });
  tournament.buyIn({ method: 'later' });
  tournament.started().settle('p3');
  tournament.bust('p2', 'p1');
  tournament.settle('p1');
  const before = tournament.cash_up;
  const cancel = tournament.wait(9 * MINUTE).do('cancel');
  expect([tournament.column('refund'), tournament.column('due')]).toEqual([
    [50, 100, 100],
    [0, 0, 0],
  ]);
  expect([tournament.view.money.refunded, flows(tournament).cash]).toEqual([250, [300, 300]]);
  expect(
    tournament.receipts
      .slice(-3)
      .map(totalOf)
      .map(([, total]) => total),
  ).toEqual(['$50', '$100', '$100']);
  expect(ledger(tournament)).toContain('9 Player 2 refund of buy-in cash -1');
  tournament.undo(cancel);
  expect(tournament.cash_up).toEqual(before);
});

test('a cancellation returns a tab the way it was paid, and asks nobody to pay in order to be refunded', () => {
  const tournament = aTournament({ players: 5, ...knockout('fixed', 50), add_on: aFee(100) }).started();
  tournament.do('add-on', { player_id: 'p1', method: 'card' });
  for (const id of ['p3', 'p4', 'p5']) tournament.bust(id, 'p1');
  tournament.settle('p1');
  tournament.do('add-on', { player_id: 'p2', method: 'later' });
  tournament.do('settle', { players: [{ player_id: 'p2' }], method: 'transfer' });
  const before = tournament.cash_up;
  const cancel = tournament.do('cancel');
  expect(tournament.column('refund')).toEqual([50, 200, 100, 100, 100]);
  expect(flows(tournament)).toEqual({ cash: [500, 550], card: [100, 50], transfer: [100, 100] });
  tournament.undo(cancel);
  expect(tournament.cash_up).toEqual(before);
});

test('someone who was paid more than they bought is left owing the rest of it', () => {
  const tournament = aTournament({ players: 5, ...knockout('fixed', 50) }).started();
  for (const id of ['p3', 'p4', 'p5']) tournament.bust(id, 'p1');
  tournament.settle('p1');
  tournament.do('cancel');
  expect(tournament.player('p1')).toMatchObject({ refund: 0, due: -50 });
});

test('the results export shows a tab as paid only once it has been', () => {
  const tournament = aTournament({ players: 1, buy_in: aFee(5000) });
  tournament.buyIn({ method: 'later' });
  const row = () => {
    const [header, , cells] = resultsSpreadsheet(tournament.state, tournament.lookups);
    return ['Paid', 'On the slate'].map((name) => cells[header.indexOf(name)]);
  };
  expect(row()).toEqual([0, 50]);
  tournament.settle('p2');
  expect(row()).toEqual([50, 0]);
});

function aPaidTournament() {
  const tournament = aTournament({ players: 4, prizes: [500, 300, 200] }).playedDownTo(1);
  tournament.settle('p1', 'p2', 'p3');
  return tournament;
}

test('reordering a paid night says what must change hands', () => {
  const tournament = aPaidTournament();
  const [action_id, before_action_id] = ['p2', 'p3'].map((id) => tournament.player(id).bust_action_id);
  tournament.do('reorder', { action_id, before_action_id });
  expect(tournament.last_feed_text).toEndWith('Take back $100 from Player 2. Pay Player 3 $100 more.');
});

test('correcting a paid night bust by bust says only the net', () => {
  const tournament = aPaidTournament();
  const said = [];
  for (const id of ['p2', 'p3']) {
    tournament.undo({ action_id: tournament.player(id).bust_action_id });
    said.push(tournament.last_feed_text);
  }
  expect(said.join(' ')).not.toContain('Take back');
  expect(tournament.column('advance')).toEqual([500, 300, 200, 0]);
  tournament.bust('p2');
  expect(tournament.last_feed_text).toEndWith('Take back $100 from Player 2.');
  tournament.bust('p3');
  expect(tournament.last_feed_text).toEndWith('Player 1 has been paid already. Pay Player 3 $100 more.');
});

test.each([
  ['cancel', () => ({})],
  ['undo', (tournament) => ({ action_id: tournament.buyInOf('p3').action_id })],
  ['edit-payment', (tournament) => ({ payment_id: tournament.statementOf('p3').payments[0].payment_id, rake: [] })],
])("%s cannot take back what has gone from the season's reserve into a final", (name, inputFor) => {
  const buy_in = aFee(500, { rake: rakeOf({ season_reserve: 100 }) });
  const tournament = aTournament({ players: 3, buy_in, season_id: 'season' });
  tournament.reserve = 0;
  expect(tournament.refusal(name, inputFor(tournament)).code).toBe('reserve_short');
  tournament.reserve = 300;
  tournament.do(name, inputFor(tournament));
});
