import type { Database } from 'bun:sqlite';
import { randomBytes } from 'node:crypto';
import { fromJson, type Versioned } from '../encoding/json-values.ts';
import { presentVersionOf } from '../encoding/versions.ts';

interface VenueRow {
  name: string;
  currency: string;
  locale: string;
  time_zone: string;
  rounding_unit: number;
}

export interface Logo {
  id: string;
  type: string;
  bytes: Uint8Array;
}

type Subject = 'account_use' | 'business_day' | 'club_link' | 'club_page' | 'credit_limit' | 'receipts' | 'look';

export class VenueRecords {
  constructor(private readonly db: Database) {}

  /** Gives null until the venue has been set up. */
  read(): VenueRow | null {
    return this.db.query<VenueRow, []>('SELECT name, currency, locale, time_zone, rounding_unit FROM venue').get();
  }

  save(row: VenueRow): void {
    this.db
      .query('INSERT OR REPLACE INTO venue VALUES (1, $name, $currency, $locale, $time_zone, $rounding_unit)')
      .run({ ...row });
  }

  /** Gives undefined until the subject's settings have been chosen. */
  readSettings(subject: Subject): unknown {
    const row = this.db
      .query<Versioned<{ settings: string }>, [string]>('SELECT settings, json_version FROM settings WHERE subject = ?')
      .get(subject);
    return row ? fromJson('settings', row.json_version, row.settings) : undefined;
  }

  saveSettings(subject: Subject, settings: object): void {
    this.db
      .query('INSERT OR REPLACE INTO settings VALUES (?, ?, ?)')
      .run(subject, JSON.stringify(settings), presentVersionOf('settings'));
  }

  logo(): Logo | null {
    return this.db.query<Logo, []>('SELECT * FROM logo').get();
  }

  logoId(): string | null {
    return this.db.query<{ id: string }, []>('SELECT id FROM logo').get()?.id ?? null;
  }

  saveLogo(logo: Logo | null): void {
    this.db.query('DELETE FROM logo').run();
    if (logo) this.db.query('INSERT INTO logo VALUES (?, ?, ?)').run(logo.id, logo.type, logo.bytes);
  }

  /** Gives the key of the venue's keyed hashes, which all of its boxes share. It is stored under the name of its first use. */
  hashKey(): Uint8Array {
    return this.secret('request_digest', randomBytes(32));
  }

  /** Gives the secret of that name, and stores `fresh` as that secret if there was none yet. */
  secret(name: string, fresh: Uint8Array): Uint8Array {
    const find = this.db.query<{ value: Uint8Array }, [string]>('SELECT value FROM secrets WHERE name = ?');
    // The secret is looked for before any write, so that a box with a full disk still starts.
    if (!find.get(name)) this.db.query('INSERT OR IGNORE INTO secrets VALUES (?, ?)').run(name, fresh);
    return find.get(name)?.value ?? fresh;
  }
}
