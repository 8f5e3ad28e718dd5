import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import { sum } from '#rules/core/sums.ts';
import { moneyFormatter } from '#rules/money/currency.ts';
import { isPaymentMethod, PAYMENT_METHODS, type SettlementMethod } from '#rules/money/purchases.ts';
import type { AccountView } from '#rules/views/accounts/account-view.ts';
import type { FormatMoney } from './account-text.ts';

export interface AccountHolder {
  id: string;
  name: string;
  state: string;
}

/** A task is one thing that the staff can do with an account. Unpaid winnings are paid one night at a time. */
export type AccountTask = { kind: 'take' | 'withdraw' | 'write_off' } | { kind: 'winnings'; won_in: string };

/** Holds what has been entered for one task, and sends it with the figures that the cashier saw. */
export class AccountDraft {
  /** The figures stay as they were when the sheet opened, so that none changes under a finger, until Felt refuses them. */
  #was_refused = $state(false);
  readonly #opened: AccountView;
  readonly money: FormatMoney;
  method: SettlementMethod = $state('cash');
  reason = $state('');
  against_debts = $state(true);
  uses_credit = $state(true);
  amount: number;

  constructor(
    private readonly session: StaffSession,
    private readonly player: AccountHolder,
    private readonly task: AccountTask,
    private readonly latest: () => AccountView,
  ) {
    this.#opened = latest();
    this.money = moneyFormatter(this.#opened.currency, session.venue.locale);
    const { credit, owed } = this.#opened;
    if (task.kind === 'take' && owed > 0 && credit >= owed) this.method = 'account';
    this.amount = $derived(this.#suggested);
  }

  get account(): AccountView {
    return this.#was_refused ? this.latest() : this.#opened;
  }

  get title(): string {
    const { kind } = this.task;
    return t(`accounts.task.${kind === 'take' && this.account.owed === 0 ? 'deposit' : kind}`, {
      name: this.player.name,
    });
  }

  /** Credit that covers all the debts is a way to pay. Any less can go towards a payment in money. */
  get may_use_credit(): boolean {
    const { credit, owed } = this.account;
    return this.task.kind === 'take' && isPaymentMethod(this.method) && credit > 0 && credit < owed;
  }

  get from_credit(): number {
    return this.may_use_credit && this.uses_credit ? this.account.credit : 0;
  }

  /** These are the debts that the amount goes towards. */
  get to_clear(): number {
    return this.account.owed - this.from_credit;
  }

  /** This is the most that the amount can be. Whatever is paid in beyond the debts is credit, so that has no limit. */
  get most(): number {
    const { task, method } = this;
    const { credit, owed, winnings } = this.account;
    if (task.kind === 'winnings')
      return sum(winnings.map(({ tournament, amount }) => (tournament?.id === task.won_in ? amount : 0)));
    if (task.kind === 'withdraw') return credit;
    if (task.kind === 'write_off' || this.player.state === 'erased') return this.to_clear;
    return method === 'account' ? Math.min(credit, owed) : Infinity;
  }

  get methods(): readonly SettlementMethod[] {
    const { credit, owed } = this.account;
    const may_use_account =
      this.task.kind === 'take'
        ? credit > 0 && owed > 0
        : this.task.kind === 'winnings' && this.session.uses_accounts && this.player.state !== 'erased';
    return may_use_account ? [...PAYMENT_METHODS, 'account'] : PAYMENT_METHODS;
  }

  /** This much of the winnings would go to pay the player's debts. */
  get set_off(): number {
    return this.task.kind === 'winnings' && this.against_debts ? Math.min(this.amount, this.account.owed) : 0;
  }

  /** This is the text of the button that sends it. */
  get action(): string {
    const { task, method, set_off, account } = this;
    const amount = this.money(this.amount - set_off);
    if (task.kind === 'write_off') return t('accounts.write_off_amount', { amount });
    if (task.kind === 'take' && method === 'account') return t('accounts.pay_from_credit', { amount });
    if (task.kind === 'take') return t(account.owed > 0 ? 'accounts.take' : 'accounts.deposit_amount', { amount });
    if (set_off > 0 && set_off === this.amount) return t('accounts.set_off', { amount: this.money(set_off) });
    return t(method === 'account' ? 'accounts.put_to_account' : 'accounts.pay_out', { amount });
  }

  async send(): Promise<boolean> {
    const done = await this.#request();
    if (!done) this.#was_refused = true;
    return Boolean(done);
  }

  get #suggested(): number {
    const { balance } = this.account;
    if (this.task.kind === 'withdraw') return balance > 0 ? balance : this.most;
    return this.task.kind === 'take' ? Math.min(this.to_clear, this.most) : this.most;
  }

  #request(): Promise<unknown> {
    const { task, amount, method, reason, against_debts, from_credit } = this;
    const { currency, credit, owed, unpaid_winnings } = this.account;
    const { venue_actions } = this.session;
    const parts = { id: this.player.id, seen: { credit, owed, unpaid_winnings } };
    const label = { title: this.action, detail: this.player.name, holder_id: this.player.id };
    if (task.kind === 'write_off') {
      const body = { amount, currency, reason };
      return venue_actions.send('POST /players/{id}/account/write-offs', { ...parts, body }, label);
    }
    const body = { amount, currency, method };
    const handed_over = amount - from_credit - this.set_off;
    const paid = {
      ...label,
      money: handed_over > 0 ? { price: { amount: handed_over, currency }, method } : undefined,
    };
    if (task.kind === 'take') {
      const payment = from_credit > 0 ? { ...body, from_credit } : body;
      return venue_actions.send('POST /players/{id}/account/payments', { ...parts, body: payment }, paid);
    }
    const from = task.kind === 'winnings' && ({ source: 'winnings', won_in: task.won_in, against_debts } as const);
    return venue_actions.send('POST /players/{id}/account/withdrawals', { ...parts, body: { ...body, ...from } }, paid);
  }
}
