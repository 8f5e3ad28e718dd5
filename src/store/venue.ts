import type { Database } from 'bun:sqlite';

export interface VenueRow {
  name: string;
  currency: string;
  locale: string;
  time_zone: string;
  rounding_unit: number;
}

export class VenueRecord {
  constructor(private readonly db: Database) {}

  /** Null until the venue has been set up. */
  read(): VenueRow | null {
    return this.db.query<VenueRow, []>('SELECT name, currency, locale, time_zone, rounding_unit FROM venue').get();
  }

  save(row: VenueRow): void {
    this.db
      .query('INSERT OR REPLACE INTO venue VALUES (1, $name, $currency, $locale, $time_zone, $rounding_unit)')
      .run({ ...row });
  }

  /** Undefined until they have been chosen. */
  readReceiptSettings(): unknown {
    const row = this.db.query<{ settings: string }, []>('SELECT settings FROM receipt_settings').get();
    return row ? JSON.parse(row.settings) : undefined;
  }

  saveReceiptSettings(settings: object): void {
    this.db.query('INSERT OR REPLACE INTO receipt_settings VALUES (1, ?)').run(JSON.stringify(settings));
  }

  /** The secret of that name, which is `fresh` if there was none yet. */
  secret(name: string, fresh: Uint8Array): Uint8Array {
    this.db.query('INSERT OR IGNORE INTO secrets VALUES (?, ?)').run(name, fresh);
    const row = this.db.query<{ value: Uint8Array }, [string]>('SELECT value FROM secrets WHERE name = ?').get(name);
    return row?.value ?? fresh;
  }
}
