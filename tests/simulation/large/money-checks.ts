// Checks everything that Felt says about a tournament's money against the model of its receipts.
import { printedReceiptOf } from '../../../src/rules/receipts/printed-receipt.ts';
import { ledgerSpreadsheet } from '../../../src/rules/views/exports/ledger-spreadsheet.ts';
import { resultsSpreadsheet } from '../../../src/rules/views/exports/spreadsheets.ts';
import { cashUp } from '../../../src/rules/views/money/cash-up.ts';
import { assertEqual } from '../../kit/audit.ts';
import { english } from '../../kit/english.ts';

const total = (items, of) => items.reduce((sum, item) => sum + of(item), 0);
const NOTHING_WON = { prize: 0, bounty_won: 0 };

/** Returns what the side pots pay to one player, or with none named, to all of them. */
function fromSidePots({ side_pots }, player_id) {
  const shares = side_pots.flatMap(({ outcome }) => (outcome ? [...outcome.won, ...outcome.returned] : []));
  return total(shares, (share) => (share.player_id === (player_id ?? share.player_id) ? share.amount : 0));
}

/** Returns a spreadsheet's rows as objects keyed by heading, with their money in minor units. */
function rowsOf([headings, ...rows], money_headings, { minor_units }) {
  const is_money = headings.map((heading) => money_headings.includes(heading));
  return rows.map((cells) => {
    const row = {};
    cells.forEach((cell, index) => (row[headings[index]] = is_money[index] ? Math.round(cell * minor_units) : cell));
    return row;
  });
}

/** Checks a receipt's methods and total. `asked` is the method that the operator chose, if they chose one. */
export function checkReceipt(receipt, asked) {
  const { number, lines } = receipt;
  const handed = lines.filter(({ item, method }) => method !== 'later' && !item.startsWith('void: '));
  const mismatched = asked ? handed.filter(({ method }) => method !== asked) : [];
  assertEqual(mismatched, [], `receipt ${number} has the method that was chosen`);
  const [words, amount] = printedReceiptOf({ receipt }, (minor) => minor, english).total;
  const printed_total = { Total: amount, 'Paid to the player': -amount, 'Paid out': -amount }[words];
  if (printed_total === undefined) return;
  assertEqual(
    printed_total - total(handed, (line) => line.amount),
    0,
    `the total of receipt ${number} is what changed hands`,
  );
}

function checkMethods({ model }, { methods, cash }) {
  const expected = Object.entries(model.methods).map(([method, flow]) => ({ method, ...flow }));
  assertEqual(methods, expected, "the cash-up's money in and out is that on the receipts");
  assertEqual(
    methods.filter((flow) => flow.in < 0 || flow.out < 0),
    [],
    'no more is voided than was written down',
  );
  const in_box = cash.float + model.methods.cash.in - model.methods.cash.out;
  assertEqual(cash.expected, in_box, 'the box should hold the float and the cash on the receipts');
  assertEqual(cash.difference, cash.counted === null ? null : cash.counted - in_box, 'a count is set against that');
}

function checkDues({ model, view }, cash_up) {
  const rows = new Map(view.players.map((row) => [row.player_id, row]));
  const accounts = new Map(cash_up.accounts.map((account) => [account.player_id, account]));
  const owed = { to: 0, by: 0 };
  for (const player_id of new Set([...rows.keys(), ...accounts.keys(), ...model.accounts.keys()])) {
    const [row, own] = [rows.get(player_id), model.accountOf(player_id)];
    const { prize, bounty_won } = row ?? NOTHING_WON;
    const side_pots = fromSidePots(view, player_id);
    const due = {
      fees: 0 - own.tab,
      prize: prize - own.prize,
      bounty: bounty_won - own.bounty,
      side_pot: side_pots - own.side_pot,
    };
    const listed = accounts.get(player_id)?.due ?? { fees: 0, prize: 0, bounty: 0, side_pot: 0 };
    assertEqual(listed, due, `the cash-up has what is due with ${player_id}`);
    const net = prize + bounty_won + side_pots - own.purchases - own.stakes + own.handed;
    assertEqual(row?.due ?? net, net, `the row of ${player_id} has what is due`);
    const bought = row && view.status !== 'cancelled' ? row.paid : 0;
    assertEqual(bought, own.purchases, `${player_id} has receipts for just the purchases that stand`);
    const pots = view.status === 'cancelled' ? [] : view.side_pots.filter((pot) => pot.player_ids.includes(player_id));
    assertEqual(
      total(pots, ({ price }) => price),
      own.stakes,
      `${player_id} has receipts for just the stakes that stand`,
    );
    owed[net > 0 ? 'to' : 'by'] += Math.abs(net);
  }
  assertEqual([cash_up.owed_to_players, cash_up.owed_by_players], [owed.to, owed.by], 'the totals owed are those dues');
}

function checkPool({ model, view }, { still_to_win, rolled_over, house_keeps, owed_in_deductions }) {
  const { money, payees, players, status } = view;
  const purchases = model.totalOf('purchases');
  const won = total(players, ({ prize, ticket, bounty_won }) => prize + ticket + bounty_won);
  assertEqual(money.collected, purchases, 'what was collected is the purchases on the receipts');
  const deducted = model.all_paid_out + owed_in_deductions;
  assertEqual(
    won + fromSidePots(view) + still_to_win + rolled_over + deducted + house_keeps,
    purchases + model.totalOf('stakes'),
    "every coin is won, still to win, rolled over, deducted, or the house's",
  );
  for (const [payee, paid] of Object.entries(model.paid_out))
    assertEqual(
      payees.find(({ category }) => category === payee)?.paid ?? 0,
      paid,
      `what ${payee} was paid is on the receipts`,
    );
  if (status === 'completed' && !view.mystery?.draws.length)
    assertEqual(still_to_win, 0, 'a finished night has nothing left to win, once its envelopes are drawn');
}

function checkRefunds({ view, handed_before_cancelling }) {
  const owed = ({ player_id }) => Math.max(0, handed_before_cancelling?.get(player_id) ?? 0);
  const wrong = view.players.filter((row) => row.refund !== owed(row)).map((row) => [row.name, row.refund, owed(row)]);
  assertEqual(wrong, [], 'a cancellation refunds each player what the night had cost them');
  assertEqual(view.money.refunded, total(view.players, owed), 'the total refunded is that of the list');
}

function checkResultsExport(tournament, lookups) {
  const { model, view, state } = tournament;
  const money = ['Paid', 'On the slate', 'Prize', 'Bounties', 'Net'];
  const rows = rowsOf(resultsSpreadsheet(state, lookups), money, tournament);
  const by_name = new Map(rows.map((row) => [row.Player, row]));
  assertEqual(rows.length, view.players.length, 'the results have a row for each player');
  for (const { player_id, name, prize, ticket, bounty_won } of view.players) {
    const [row, { purchases, tab, bought }] = [by_name.get(name), model.accountOf(player_id)];
    const expected = [Math.max(0, purchases - tab), tab, prize, bounty_won, prize + ticket + bounty_won - purchases];
    assertEqual(
      money.map((heading) => row[heading]),
      expected,
      `the results have the money of ${name}`,
    );
    if (view.status === 'cancelled') continue;
    const counts = ['buy-in', 'rebuy', 're-entry', 'add-on'].map((item) => bought[item] ?? 0);
    assertEqual(
      [1, row.Rebuys, row['Re-entries'], row['Add-ons']],
      counts,
      `the results count the purchases of ${name}`,
    );
  }
}

function checkLedgerExport(tournament, lookups) {
  const { model, view, state } = tournament;
  const money = ['Amount', 'On the slate', 'To prizes', 'Rake', 'Bounty'];
  const rows = rowsOf(ledgerSpreadsheet(state, lookups, String, []), money, tournament);
  const exported = rows.map(({ Time, Player, Item, Method, Amount, 'On the slate': slate }) =>
    [Time, Player, Item, Method, Method === 'later' ? slate : Amount].join(),
  );
  const on_receipts = model.lines.map(({ at_ms, player_id, player_name, item, method, amount }) =>
    [at_ms, player_id === null ? player_name : lookups.playerName(player_id), item, method, amount].join(),
  );
  assertEqual(exported.sort(), on_receipts.sort(), 'the ledger has the lines of the receipts, at their times');
  const [held, slate, to_prizes, rake, bounty] = money.map((heading) => total(rows, (row) => row[heading]));
  assertEqual(
    [held, slate, to_prizes + rake + bounty, bounty],
    [
      model.totalOf('handed') - model.all_paid_out,
      model.totalOf('tab'),
      model.totalOf('purchases'),
      view.money.bounty_pool,
    ],
    "the ledger's columns add up to the receipts",
  );
}

export function checkMoney(tournament) {
  const cash_up = cashUp(tournament.state, tournament.lookups);
  checkMethods(tournament, cash_up);
  checkDues(tournament, cash_up);
  checkPool(tournament, cash_up);
  checkRefunds(tournament);
  return cash_up;
}

export function checkExports(tournament) {
  const { lookups } = tournament;
  checkResultsExport(tournament, lookups);
  checkLedgerExport(tournament, lookups);
}

/** Checks the totals of a tournament in which nothing is due with anyone. */
export function checkSettled({ model, view }, { house_keeps, tickets_won, rolled_over }) {
  const rows = new Map(view.players.map((row) => [row.player_id, row]));
  for (const [player_id, { handed, purchases, stakes }] of model.accounts) {
    const { prize, bounty_won } = rows.get(player_id) ?? NOTHING_WON;
    assertEqual(
      0 - handed,
      prize + bounty_won + fromSidePots(view, player_id) - purchases - stakes,
      `${player_id} has had their winnings less their purchases`,
    );
  }
  assertEqual(
    model.totalOf('handed') - model.all_paid_out,
    house_keeps + tickets_won + rolled_over,
    'all that is left at the desk is what the house keeps, what is kept for tickets, and what has rolled over',
  );
}
