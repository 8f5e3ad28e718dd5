import { assert } from '../core/assert.ts';
import type { Refusal } from '../core/refusal.ts';
import { addTo, sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { PAYEES } from '../money/deduction-categories.ts';
import { ACCOUNT_KINDS, RESERVE_KINDS, type Account, type AccountKind } from './account.ts';
import { ledgerEntriesOf, negated, totalsOf, type LedgerEntry, type Transfer } from './transfers.ts';

/** Gives all that an account holds in one currency. */
export type BalanceOf = (account: Account, currency: string) => Money;

/**
 * A reconciliation pairs two independent records of what one tournament has given to the venue's accounts, or taken
 * from them.
 */
export interface Reconciliation {
  /** The tournament's own payments and prizes add up to these totals, in the accounts of `RECONCILED_KINDS`. */
  readonly in_books: readonly LedgerEntry[];
  /** They leave this much in its pool. */
  readonly pool: Money;
  /** The ledger holds these totals for the tournament, with those of the tournament's own account. */
  readonly in_ledger: readonly LedgerEntry[];
}

/** The other accounts depend on how each sum was paid, which only the money lines say. `VenueTotal` checks those. */
const RECONCILED_KINDS: readonly AccountKind[] = [
  ...RESERVE_KINDS,
  ...PAYEES,
  'rollover',
  'event',
  'debt',
  'winnings',
  'house',
];

/** These are two independent records of all the venue's money in one currency. */
export interface VenueTotal {
  /** This is all money in less all money out, from the lines of the receipts. */
  readonly taken: Money;
  /** This is what the pools, the players' accounts, the reserves and the house hold, from the ledger. */
  readonly held: Money;
}

/** This is the ledger as a transaction is about to commit it. */
interface PendingLedger {
  /** The transaction has added these entries. */
  readonly entries: readonly LedgerEntry[];
  /** There is one reconciliation for each tournament that the transaction has changed. */
  readonly reconciliations: readonly Reconciliation[];
  /** The entries have changed these totals, each of which is one account's, for one tournament and one purpose. */
  readonly changed_totals: readonly LedgerEntry[];
  readonly balanceOf: BalanceOf;
  readonly venueTotalIn: (currency: string) => VenueTotal;
}

function checkBalanced(entries: readonly LedgerEntry[]): void {
  const totals = new Map<string, Money>();
  for (const { currency, amount } of entries) {
    assert(Number.isSafeInteger(amount) && amount !== 0, 'an entry is a whole amount other than zero');
    addTo(totals, currency, amount);
  }
  for (const total of totals.values()) assert(total === 0, 'what leaves one account arrives in another');
}

export function checkReconciled({ in_books, pool, in_ledger }: Reconciliation): void {
  const differences = totalsOf([...in_books, ...in_ledger.map(negated)]);
  const in_pool = sum(in_ledger.map(({ account, amount }) => (account.kind === 'tournament' ? amount : 0)));
  assert(
    in_pool === pool && !differences.some(({ account }) => RECONCILED_KINDS.includes(account.kind)),
    "the venue's ledger agrees with the tournament's books",
  );
}

function checkSign({ account: { kind }, amount }: LedgerEntry): void {
  assert(kind !== 'debt' || amount <= 0, 'no more of a debt is paid than was owed');
  assert(kind !== 'winnings' || amount >= 0, 'no more of any winnings is paid out than was won');
}

export function checkVenueTotal({ taken, held }: VenueTotal): void {
  assert(taken === held, 'all money in, less all money out, is what the venue holds');
}

const MAY_OVERDRAW: readonly LedgerEntry['purpose'][] = ['overdraft', 'ticket_change'];

/**
 * Refuses entries that take from an account and leave it below zero, unless its kind may go there. `balanceOf` counts
 * the entries already. Money may still come into an account that is below zero, as a reserve of format 1 can be.
 * Taking back the payment of an overdraft only brings the overdraft back, so it needs no funds. Nor does taking back
 * what a ticket left as credit, since a cancellation may do that after the player has spent it.
 */
function requireFunds(entries: readonly LedgerEntry[], balanceOf: BalanceOf): Refusal | null {
  const overdrafts = entries.filter(({ purpose, amount }) => MAY_OVERDRAW.includes(purpose) && amount < 0);
  const others = entries.filter((entry) => !overdrafts.includes(entry));
  for (const { account, currency, amount } of others) {
    const { refuseOverdraft } = ACCOUNT_KINDS[account.kind];
    if (!refuseOverdraft || amount > 0 || changeIn(account, currency, others) >= 0) continue;
    const balance = balanceOf(account, currency) - changeIn(account, currency, overdrafts);
    if (balance < 0) return refuseOverdraft({ amount: -balance, currency });
  }
  return null;
}

/** Gives what these entries add to an account in one currency, whatever their purposes. */
function changeIn({ kind, owner_id }: Account, currency: string, entries: readonly LedgerEntry[]): Money {
  const own = entries.filter(({ account }) => account.kind === kind && account.owner_id === owner_id);
  return sum(own.filter((entry) => entry.currency === currency).map(({ amount }) => amount));
}

/**
 * Checks the invariant over all of the venue's money. It runs before every commit, in production too. Entries that do
 * not balance, or that disagree with a tournament's books, are a bug or damage, and throw. An overdraft is something
 * that a person can ask for, so it is a refusal.
 */
export function checkLedger(pending: PendingLedger): Refusal | null {
  const { entries, reconciliations, changed_totals, balanceOf, venueTotalIn } = pending;
  checkBalanced(entries);
  changed_totals.forEach(checkSign);
  reconciliations.forEach(checkReconciled);
  for (const currency of new Set(entries.map((entry) => entry.currency))) checkVenueTotal(venueTotalIn(currency));
  return requireFunds(totalsOf(entries), balanceOf);
}

/** Gives the refusal that `checkLedger` would give if these transfers were made, for a preview that writes nothing. */
export function requireFundsFor(transfers: readonly Transfer[], balanceOf: BalanceOf): Refusal | null {
  const entries = totalsOf(transfers.flatMap(ledgerEntriesOf));
  return requireFunds(
    entries,
    (account, currency) => balanceOf(account, currency) + changeIn(account, currency, entries),
  );
}
