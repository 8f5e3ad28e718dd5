import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import type { MoneyLines } from '../../store/projections/money-lines.ts';
import { checkLedger } from '../../rules/accounts/ledger-invariant.ts';
import { requireFloorAfterClose } from '../../rules/commands/tills/shift-guards.ts';
import type { Refusal } from '../../rules/core/refusal.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { VenueLedger } from '../../store/projections/venue-ledger.ts';
import type { WriteRequest } from '../core/requests.ts';

export interface BooksToCheck {
  ledger: VenueLedger;
  money_lines: MoneyLines;
  accounts: AccountLookups;
}

/**
 * Checks the money that a transaction has moved since `start_position` in the journal. It refuses an overdraft or a
 * forbidden change to a closed shift, and throws if the books do not add up.
 */
export function checkBooks(
  { ledger, money_lines, accounts }: BooksToCheck,
  start_position: number,
  changed: Tournament[],
  request: WriteRequest | null,
): Refusal | null {
  const forbidden = requireFloorAfterClose(
    money_lines.inClosedShiftsAfter(start_position),
    request?.late !== undefined,
  );
  if (forbidden) return forbidden;
  const entries = ledger.entriesAfter(start_position);
  // The end of a level or a clock's recovery moves no money, and damage to the ledger must not stop a clock.
  const to_reconcile = request === null && entries.length === 0 ? [] : changed;
  return checkLedger({
    entries,
    changed_totals: ledger.totalsChangedAfter(start_position),
    reconciliations: to_reconcile.map((tournament) => ledger.reconciliationOf(tournament)),
    balanceOf: accounts.balanceOf,
    venueTotalIn: (currency) => ({ taken: money_lines.takenIn(currency), held: ledger.heldIn(currency) }),
  });
}
