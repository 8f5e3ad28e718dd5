// Keeps the venue's books a second way, from the receipts and the cash-ups, and holds the ledger and the reports to that.
import { businessDayOf, endOfBusinessDay, startOfBusinessDay } from '../../../src/rules/calendar/business-day.ts';
import { addTo, sum } from '../../../src/rules/core/sums.ts';
import { takingsOf } from '../../../src/rules/reports/takings.ts';
import { isOver } from '../../../src/rules/tournament/tournament.ts';
import { cashUp } from '../../../src/rules/views/money/cash-up.ts';
import { ReportReader } from '../../../src/store/reports/report-reader.ts';
import { assertEqual } from '../../kit/audit.ts';
import { english } from '../../kit/english.ts';
import { TicketsModel } from './random-tickets.ts';
import { checkDesk, checkOverAndShort, checkTills } from './random-tills.ts';

const CURRENCY = 'EUR';
const CREDIT_CODES = ['deposit', 'withdrawal', 'deposit_refunded', 'ticket_change', 'ticket_change_returned'];

/** The names in a report follow renamings, but these amounts stand. */
const lastingPartOf = ({ methods, figures }) => [methods, figures.over_and_short.amount];

export class BooksModel {
  #position = 0;
  #credit = new Map();
  #dues_owed = new Map();
  /** These tournaments have had their boxes counted. */
  #counted_ids = new Set();
  /** This maps each tournament to what its cash-up says that its players owe and are owed. */
  #open_sums = new Map();
  /** This maps a day and a method to the total of that day's receipts. */
  #taken = new Map();
  /** This maps each day that has ended to its report, as it was first given. */
  #past_days = new Map();
  #tickets = new TicketsModel();

  constructor(box) {
    this.box = box;
  }

  /** Takes in the journal's new rows, and checks every account if any of them could have changed one. */
  check() {
    const rows = this.box.store.journal_copies.after(this.#position, -1);
    if (rows.length === 0) return;
    this.#position = rows.at(-1).position;
    for (const row of rows) for (const event of row.events) this.#takeIn(event, row.at_ms);
    for (const id of new Set(rows.flatMap(({ tournament_id }) => tournament_id ?? []))) this.#readCashUp(id);
    this.#checkAccounts();
    this.#tickets.check(this.box);
  }

  /** Checks the report of a day that is ending, and notes it, since it must never change. */
  endDay(at_ms) {
    const day = businessDayOf(at_ms, this.box.venue.settings.business_day);
    const report = this.#reportOf(day);
    const { methods } = report;
    assertEqual(
      methods.map((flow) => flow.in - flow.out),
      methods.map(({ method }) => this.#taken.get(`${day} ${method}`) ?? 0),
      "a day's money in less its money out is the total of its receipts",
    );
    this.#past_days.set(day, lastingPartOf(report));
    checkTills(this.box);
    this.#checkOverAndShort();
  }

  checkPastDays() {
    for (const [day, then] of this.#past_days)
      assertEqual(lastingPartOf(this.#reportOf(day)), then, `the money and the counts of ${day} never change`);
    this.#checkOverAndShort();
  }

  #checkOverAndShort() {
    const in_boxes = [...this.#counted_ids].map((id) => this.#cashUpOf(id).cash.difference ?? 0);
    checkOverAndShort(this.box, CURRENCY, sum(in_boxes));
  }

  #cashUpOf(id) {
    const tournament = this.box.find(id);
    return cashUp(tournament, this.box.venue.lookupsFor(tournament));
  }

  #reportOf(day) {
    const rule = this.box.venue.settings.business_day;
    const scope = { start_ms: startOfBusinessDay(day, rule), end_ms: endOfBusinessDay(day, rule), currency: CURRENCY };
    return takingsOf(new ReportReader(this.box.store.file.db).batches(scope, rule, 'by_kind'), rule, english);
  }

  #takeIn(event, at_ms) {
    const { type, receipt, posting } = event;
    this.#tickets.takeIn(event);
    // What an admin settles has no receipt.
    if (posting?.method === 'settled')
      for (const { player_id, amount } of posting.items)
        addTo(this.#dues_owed, player_id, type === 'accounts.posted' ? -amount : amount);
    if (type !== 'receipts.issued') return;
    const day = businessDayOf(at_ms, this.box.venue.settings.business_day);
    for (const { code, params, method, amount } of receipt.lines) {
      addTo(this.#taken, `${day} ${method}`, amount);
      if (method === 'account') addTo(this.#credit, receipt.player_id, -amount);
      if (CREDIT_CODES.includes(code)) addTo(this.#credit, receipt.player_id, amount);
      if (code === 'dues' && method === 'later') addTo(this.#dues_owed, receipt.player_id, amount);
      if (code === 'dues_paid' || (code === 'debt_refunded' && !params.tournament_id))
        addTo(this.#dues_owed, receipt.player_id, -amount);
    }
  }

  #readCashUp(id) {
    const tournament = this.box.find(id);
    const cash_up = this.#cashUpOf(id);
    if (tournament.cash.count) this.#counted_ids.add(id);
    checkDesk(cash_up);
    this.#tickets.noteCashUp(id, cash_up);
    const sums = cash_up.accounts.map(({ player_id, due, advance }) => ({
      player_id,
      owed: sum(Object.values(due).map((amount) => Math.max(0, -amount))) - advance,
      // Until the close, winnings are the night's own business.
      unpaid_winnings: sum((isOver(tournament) ? Object.values(due) : [due.fees]).map((amount) => Math.max(0, amount))),
    }));
    this.#open_sums.set(
      id,
      sums.filter(({ owed, unpaid_winnings }) => owed || unpaid_winnings),
    );
  }

  #checkAccounts() {
    const { players, books } = this.box.venue;
    const by_id = new Map();
    const add = (player_id, key, amount) => {
      if (!by_id.has(player_id)) by_id.set(player_id, { credit: 0, owed: 0, unpaid_winnings: 0 });
      by_id.get(player_id)[key] += amount;
    };
    this.#credit.forEach((amount, id) => add(id, 'credit', amount));
    this.#dues_owed.forEach((amount, id) => add(id, 'owed', amount));
    for (const sums of this.#open_sums.values())
      for (const open of sums) for (const key of ['owed', 'unpaid_winnings']) add(open.player_id, key, open[key]);

    const expected = [...Map.groupBy(by_id, ([id]) => players.find(id).id)]
      .map(([id, own]) => [
        id,
        ...['credit', 'owed', 'unpaid_winnings'].map((key) => sum(own.map(([, one]) => one[key]))),
      ])
      .filter(([, ...amounts]) => amounts.some(Boolean));
    const in_ledger = this.box.store.player_accounts
      .rows()
      .map(({ player_id, credit, owed, unpaid_winnings }) => [player_id, credit, owed, unpaid_winnings])
      .filter(([, ...amounts]) => amounts.some(Boolean));
    assertEqual(in_ledger.sort(), expected.sort(), "each player's account is what the receipts and the cash-ups give");

    // One statement is read each time, so that all of them are read in turn.
    const [id, credit, owed] = expected[this.#position % expected.length] ?? [];
    if (id === undefined) return;
    const [latest] = books.statements.of(id, { currency: CURRENCY, limit: 2 }).items;
    assertEqual(latest?.balance ?? 0, credit - owed, 'a statement ends with the balance');
    assertEqual(books.accounts.totals(id, CURRENCY).balance, credit - owed, 'a balance is the credit less the debts');
  }
}
