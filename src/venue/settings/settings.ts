import { z } from 'zod';
import type { Language } from '../../messages/languages.ts';
import { translatorFor } from '../../messages/server.ts';
import { BusinessDaySettings, DEFAULT_BUSINESS_DAY, type BusinessDayRule } from '../../rules/calendar/business-day.ts';
import type { Translate } from '../../rules/core/message.ts';
import type { Refusal } from '../../rules/core/refusal.ts';
import { because } from '../../rules/core/schema-messages.ts';
import { Money, Name } from '../../rules/core/units.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { LibraryRecords } from '../../store/records/library.ts';
import type { VenueRecords } from '../../store/records/venue.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import type { WriteOrigin, Requests } from '../core/requests.ts';
import { markLibraryPricedIn } from './library-currency.ts';
import { DIGITAL_RECEIPTS, ReceiptSettings } from './receipt-settings.ts';

/** Intl has no way to check a locale or a time zone, other than to try it. */
function intlAccepts(locale: string, timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat(locale, { timeZone });
    return Intl.DateTimeFormat.supportedLocalesOf(locale).length > 0;
  } catch {
    return false;
  }
}

export const VenueSettings = z
  .strictObject({
    name: Name,
    currency: z
      .string()
      .max(3)
      .refine((code) => Intl.supportedValuesOf('currency').includes(code), because('invalid.currency')),
    locale: z
      .string()
      .max(40)
      .refine((locale) => intlAccepts(locale, 'UTC'), because('invalid.locale')),
    time_zone: z
      .string()
      .max(60)
      .refine((zone) => intlAccepts('en', zone), because('invalid.time_zone')),
    rounding_unit: Money.min(1).describe('Prizes round down to this, in minor units'),
  })
  .meta({ id: 'VenueSettings' });
export type VenueSettings = z.infer<typeof VenueSettings>;

/** These apply until set-up. A folder made by `felt operator add` has an admin but has not been through it. */
const UNTIL_SET_UP: VenueSettings = {
  name: 'Felt',
  currency: 'USD',
  locale: 'en-US',
  time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  rounding_unit: 100,
};

interface SettingsDeps {
  venue_records: VenueRecords;
  library_records: LibraryRecords;
  requests: Requests;
  broadcaster: Broadcaster;
}

/** Keeps the venue's name, currency, locale and time zone, when its day ends, and how it gives receipts. */
export class Settings {
  readonly language: Language = 'en';

  #locale = UNTIL_SET_UP.locale;

  /**
   * Puts a message into the venue's language, with figures as the venue writes them. It never reads the data file, so
   * that Felt can refuse a flood cheaply, and can still explain a fault when the file is damaged or closed.
   */
  readonly translate: Translate = (message) => translatorFor(this.language, this.#locale)(message);

  constructor(private readonly deps: SettingsDeps) {
    this.reloadLocale();
  }

  get current(): VenueSettings {
    return this.deps.venue_records.read() ?? UNTIL_SET_UP;
  }

  writeTime(at_ms: number): string {
    const { locale, time_zone: timeZone } = this.current;
    const parts = { weekday: 'long', day: 'numeric', month: 'long', hour: 'numeric', minute: '2-digit' } as const;
    return new Date(at_ms).toLocaleString(locale, { ...parts, timeZone });
  }

  get are_chosen(): boolean {
    return this.deps.venue_records.read() !== null;
  }

  get receipts(): ReceiptSettings {
    return ReceiptSettings.default(DIGITAL_RECEIPTS).parse(this.deps.venue_records.readSettings('receipts'));
  }

  get business_day(): BusinessDayRule {
    const stored = this.deps.venue_records.readSettings('business_day');
    return { ...BusinessDaySettings.parse(stored ?? DEFAULT_BUSINESS_DAY), time_zone: this.current.time_zone };
  }

  /** Reads the locale that `translate` uses. The venue calls it whenever a change to its records is broadcast. */
  reloadLocale(): void {
    this.#locale = this.current.locale;
  }

  /** Saves the settings without journalling that, so call it only inside `Requests.changeRecord`. */
  save(settings: VenueSettings): void {
    this.deps.venue_records.save(settings);
  }

  changeReceipts(origin: WriteOrigin, settings: ReceiptSettings): RecordEvent | Refusal {
    const { venue_records, requests } = this.deps;
    return requests.changeRecord({ ...origin, command: 'venue/change-receipts', input: settings }, () => {
      venue_records.saveSettings('receipts', settings);
      return { type: 'venue.changed', id: 'receipts', fields: Object.keys(settings) };
    });
  }

  changeBusinessDay(origin: WriteOrigin, settings: BusinessDaySettings): RecordEvent | Refusal {
    const { venue_records, requests, broadcaster } = this.deps;
    const outcome = requests.changeRecord({ ...origin, command: 'venue/change-business-day', input: settings }, () => {
      venue_records.saveSettings('business_day', settings);
      return { type: 'venue.changed', id: 'business_day', fields: Object.keys(settings) };
    });
    broadcaster.recordsChanged();
    return outcome;
  }

  change(origin: WriteOrigin, settings: VenueSettings): RecordEvent | Refusal {
    const { library_records, requests } = this.deps;
    const outcome = requests.changeRecord({ ...origin, command: 'venue/change', input: settings }, () => {
      if (settings.currency !== this.current.currency)
        markLibraryPricedIn(library_records, this.current.currency, this.translate);
      this.save(settings);
      return { type: 'venue.changed', id: 'venue', fields: Object.keys(settings) };
    });
    this.deps.broadcaster.recordsChanged();
    return outcome;
  }
}
