import type { Amount } from '../../rules/core/message.ts';
import type { Refusal } from '../../rules/core/refusal.ts';
import { creditLimitIn } from '../../rules/accounts/credit-limit.ts';
import type { Money } from '../../rules/core/units.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { VenueRecords } from '../../store/records/venue.ts';
import type { Requests, WriteOrigin } from '../core/requests.ts';
import type { Settings } from '../settings/settings.ts';

interface CreditLimitSettingDeps {
  venue_records: VenueRecords;
  requests: Requests;
  settings: Settings;
}

/** Keeps the most that a player may owe before Later needs an admin. It keeps its figure if the venue's currency changes. */
export class CreditLimitSetting {
  constructor(private readonly deps: CreditLimitSettingDeps) {}

  get current(): Amount | null {
    const { venue_records, settings } = this.deps;
    const stored = venue_records.readSettings('credit_limit') as { limit: Amount | null } | undefined;
    return stored?.limit ? creditLimitIn(settings.current.currency, stored.limit) : null;
  }

  change(origin: WriteOrigin, amount: Money | null): RecordEvent | Refusal {
    const { venue_records, requests, settings } = this.deps;
    return requests.changeRecord({ ...origin, command: 'venue/change-credit-limit', input: amount }, () => {
      const limit = amount === null ? null : { amount, currency: settings.current.currency };
      venue_records.saveSettings('credit_limit', { limit });
      return { type: 'venue.changed', id: 'credit_limit', fields: ['amount'] };
    });
  }
}
