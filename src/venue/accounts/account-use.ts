import { z } from 'zod';
import { Payee } from '../../rules/accounts/requests/payment-requests.ts';
import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import type { CreditUse } from '../../store/accounts/credit-use.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { VenueRecords } from '../../store/records/venue.ts';
import type { Requests, WriteOrigin } from '../core/requests.ts';

export const AccountUseSettings = z
  .strictObject({
    is_on: z
      .boolean()
      .describe("Whether the staff's screens offer Account as a way to pay. The API takes it either way"),
    payee: Payee.nullable().describe('Where payment requests ask for the money to be sent. With none, there are none'),
  })
  .meta({ id: 'AccountUse' });
export type AccountUseSettings = z.infer<typeof AccountUseSettings>;

interface AccountUseDeps {
  venue_records: VenueRecords;
  credit_use: CreditUse;
  requests: Requests;
}

/** Keeps whether the venue uses players' accounts, so that one that doesn't is never shown them. */
export class AccountUse {
  constructor(private readonly deps: AccountUseDeps) {}

  /** Accounts come on by themselves with the first credit, and stay on until an admin turns them off. */
  get is_on(): boolean {
    const { credit_use } = this.deps;
    return (this.#chosen?.is_on ?? credit_use.was_a_method) || credit_use.is_held;
  }

  get settings(): AccountUseSettings {
    return { is_on: this.is_on, payee: this.#chosen?.payee ?? null };
  }

  change(origin: WriteOrigin, settings: AccountUseSettings): RecordEvent | Refusal {
    const { venue_records, credit_use, requests } = this.deps;
    return requests.changeRecord({ ...origin, command: 'venue/change-account-use', input: settings }, () => {
      if (!settings.is_on && credit_use.is_held) return refuse('credit_is_held');
      venue_records.saveSettings('account_use', settings);
      return { type: 'venue.changed', id: 'account_use', fields: Object.keys(settings) };
    });
  }

  get #chosen(): AccountUseSettings | undefined {
    return this.deps.venue_records.readSettings('account_use') as AccountUseSettings | undefined;
  }
}
