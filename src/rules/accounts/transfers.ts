import type { Money } from '../core/units.ts';
import type { HandoverPurpose } from '../money/cash-book.ts';
import type { Account } from './account.ts';

/**
 * A transfer's purpose says why the money moved. Money that is moved back keeps its purpose, so the total of a purpose
 * is what still stands of it.
 */
export type TransferPurpose =
  | HandoverPurpose
  | 'credit'
  | 'overdraft'
  | 'dues'
  | 'rake'
  | 'kept_from_the_pool'
  | 'overlay'
  | 'added_money'
  | 'carried'
  | 'held_back'
  | 'paid_into_pool'
  | 'deduction'
  | 'deduction_paid'
  | 'rolled_over'
  | 'rolled_in'
  | 'rollover_released'
  | 'ticket'
  | 'ticket_cashed'
  | 'ticket_change'
  | 'ticket_released';

/** A transfer moves money between two accounts. The amount is above zero. */
export interface Transfer {
  readonly from: Account;
  readonly to: Account;
  readonly currency: string;
  readonly amount: Money;
  readonly purpose: TransferPurpose;
}

/**
 * A ledger entry is one side of a transfer, or a total of several. The amount is below zero for money that has left the
 * account.
 */
export interface LedgerEntry {
  readonly account: Account;
  readonly currency: string;
  readonly amount: Money;
  readonly purpose: TransferPurpose;
}

export function ledgerEntriesOf({ from, to, currency, amount, purpose }: Transfer): LedgerEntry[] {
  return [
    { account: from, currency, amount: -amount, purpose },
    { account: to, currency, amount, purpose },
  ];
}

export function negated(entry: LedgerEntry): LedgerEntry {
  return { ...entry, amount: -entry.amount };
}

/** Adds up the entries of each account, currency and purpose, and leaves out the totals of zero. */
export function totalsOf(entries: readonly LedgerEntry[]): LedgerEntry[] {
  const totals = new Map<string, LedgerEntry>();
  for (const entry of entries) {
    const { account, currency, purpose, amount } = entry;
    const key = `${account.kind} ${currency} ${purpose} ${account.owner_id}`;
    totals.set(key, { ...entry, amount: amount + (totals.get(key)?.amount ?? 0) });
  }
  return [...totals.values()].filter(({ amount }) => amount !== 0);
}

/** Gives the transfer that puts an entry's amount into its account from `source`, or takes it back if it is below zero. */
export function transferFor(source: Account, { account, currency, amount, purpose }: LedgerEntry): Transfer {
  return amount > 0
    ? { from: source, to: account, currency, amount, purpose }
    : { from: account, to: source, currency, amount: -amount, purpose };
}

/**
 * Gives the transfers that change what `source` has put into other accounts from the totals `before` to the totals
 * `after`. An undo therefore needs no rule of its own: it restores the earlier totals, and the money moves back.
 */
export function transfersBetween(
  source: Account,
  before: readonly LedgerEntry[],
  after: readonly LedgerEntry[],
): Transfer[] {
  return totalsOf([...before.map(negated), ...after]).map((entry) => transferFor(source, entry));
}
