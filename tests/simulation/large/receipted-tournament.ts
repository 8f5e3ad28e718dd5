import { Refusal } from '../../../src/rules/core/refusal.ts';
import { addTo } from '../../../src/rules/core/sums.ts';
import { isOver } from '../../../src/rules/tournament/tournament.ts';
import { assertEqual } from '../../kit/audit.ts';
import { checkExports, checkMoney, checkReceipt } from './money-checks.ts';
import { ReceiptModel } from './receipt-model.ts';

/** Runs one tournament in the real venue, and hands each of its receipts to a model as it is issued. */
export class ReceiptedTournament {
  model = new ReceiptModel();
  journal = [];
  /** While the tournament is cancelled, this map holds what each player had handed over before the cancellation. */
  handed_before_cancelling = null;
  /**
   * This is the staff view at the last check. Commands are often chosen from it, as on a phone that has fallen behind.
   */
  view;
  #receipts = [];
  #books_before_last;

  /** `club` holds what outlasts a tournament: its `box`, `tally`, `minor_units` and `next_receipt`. */
  constructor(club, id, roster) {
    Object.assign(this, { club, id, roster, minor_units: club.minor_units });
    this.journal.push(...club.box.store.journal.actionsOf(id));
    this.check();
  }

  get state() {
    return this.club.box.find(this.id);
  }

  get rollover_ids() {
    return this.club.box.venue.books.rollovers.waitingFor(this.state).map(({ rollover_id }) => rollover_id);
  }

  get lookups() {
    return this.club.box.venue.lookupsFor(this.state);
  }

  /** Runs a command, and returns its action, or null if it was refused. */
  runCommand(operator, name, input) {
    const { box, tally } = this.club;
    this.club.current_step = () => `${operator.name} gives ${name} ${JSON.stringify(input)}`;
    box.time.stall(1000);
    const [books, was_over] = [JSON.stringify(this.model.methods), isOver(this.state)];
    const action = box.runCommand(this.id, name, input, box.origin(operator.id));
    if (box.faults.length > 0) throw box.faults[0];
    const is_refused = action instanceof Refusal;
    const { cancelled } = this.state;
    if (!cancelled) this.handed_before_cancelling = null;
    else this.handed_before_cancelling ??= new Map([...this.model.accounts].map(([id, { handed }]) => [id, handed]));
    // An undo's method is only for a refund. One that takes back a correction or a cancellation restores what was there.
    const has_method = name !== 'undo' || action.events?.some(({ type }) => type === 'ledger.refunded');
    this.#takeReceipts(is_refused ? null : action, has_method ? input.method : undefined);
    addTo(tally, is_refused ? 'refusal' : name, 1);
    if (is_refused) return null;
    if (was_over && name !== 'settle') addTo(tally, 'correction after the close', 1);
    if (this.#find(action.undoes)?.undoes) this.#checkRedo(action);
    this.#books_before_last = books;
    this.journal.push(action);
    return action;
  }

  #find(action_id) {
    return action_id && this.journal.findLast((action) => action.action_id === action_id);
  }

  #checkRedo({ undoes }) {
    const last = this.journal.at(-1);
    addTo(this.club.tally, 'undo of an undo', 1);
    if (last.action_id !== undoes || this.#find(last.undoes).undoes) return;
    assertEqual(
      JSON.stringify(this.model.methods),
      this.#books_before_last,
      'an undo that is taken back at once moves no money',
    );
  }

  #takeReceipts(action, method) {
    const { club, state } = this;
    for (let receipt; (receipt = state.receipts.get(club.next_receipt)); club.next_receipt++) {
      assertEqual(receipt.action_id, action?.action_id, 'a receipt is for the action that was just accepted');
      const shown = club.box.venue.books.receipts.find(receipt.number);
      checkReceipt(shown, method);
      this.model.take(shown);
      this.#receipts.push(JSON.stringify(receipt));
      addTo(club.tally, 'receipts', 1);
    }
    assertEqual(state.receipts.size, this.#receipts.length, 'receipts are numbered without gaps');
  }

  /** Checks the money against the model, and returns the cash-up. */
  check() {
    this.view = this.club.box.venue.views.staff(this.state);
    addTo(this.club.tally, 'checks', 1);
    return checkMoney(this);
  }

  checkWithExports() {
    const cash_up = this.check();
    checkExports(this);
    return cash_up;
  }

  /** Crashes the box, so that the tournament is read from its journal again. */
  crash() {
    const { box, tally } = this.club;
    this.club.current_step = () => 'a crash';
    box.restart({ is_crash: true, down_ms: 60_000 });
    const receipts = [...this.state.receipts.values()].map((receipt) => JSON.stringify(receipt));
    assertEqual(receipts, this.#receipts, 'a receipt never changes');
    addTo(tally, 'crash', 1);
  }
}
