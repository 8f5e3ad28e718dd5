import { createHash } from 'node:crypto';
import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import { balanceIn } from '../../rules/accounts/player-account.ts';
import { currencyOf, paymentRequestFor, type PaymentRequest } from '../../rules/accounts/requests/payment-requests.ts';
import type { Settings } from '../settings/settings.ts';
import type { AccountUse } from './account-use.ts';

/** People copy a reference by hand, so it has no 0, 1, I or O to mistake. */
const REFERENCE_LETTERS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const REFERENCE_LENGTH = 8;

/** A reference follows from the player's id alone, so it never changes and tells a bank nothing about them. */
function referenceOf(player_id: string): string {
  const bytes = createHash('sha256').update(player_id).digest().subarray(0, REFERENCE_LENGTH);
  const letters = Array.from(bytes, (byte) => REFERENCE_LETTERS[byte % REFERENCE_LETTERS.length]).join('');
  return `${letters.slice(0, REFERENCE_LENGTH / 2)}-${letters.slice(REFERENCE_LENGTH / 2)}`;
}

interface PaymentRequestsDeps {
  accounts: AccountLookups;
  account_use: AccountUse;
  settings: Settings;
}

/** Words a request for what a player owes. Nothing is stored or sent. */
export class PaymentRequests {
  constructor(private readonly deps: PaymentRequestsDeps) {}

  /** Gives each row its player's reference, by which the staff can tell whose a transfer is. */
  withReferences<Row extends { player_id: string }>(rows: Row[]): (Row & { reference?: string })[] {
    if (!this.deps.account_use.settings.payee) return rows;
    return rows.map((row) => ({ ...row, reference: referenceOf(row.player_id) }));
  }

  /** Gives null if the venue has no payee, or if the player's credit covers all that they owe. */
  of(player_id: string): PaymentRequest | null {
    const { accounts, account_use, settings } = this.deps;
    const { payee } = account_use.settings;
    if (!payee) return null;
    const { name, currency: venue_currency } = settings.current;
    const currency = currencyOf(payee, venue_currency);
    const amount = -balanceIn(accounts.accountOf(player_id, currency));
    const debt = { amount, currency, reference: referenceOf(player_id) };
    const request = paymentRequestFor(payee, debt, name);
    return request && { kind: payee.kind, ...debt, code: request.code, text: settings.translate(request.line) };
  }
}
