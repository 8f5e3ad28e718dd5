import type { Database } from 'bun:sqlite';

/** What this folder knows of itself. */
export class BoxRecord {
  constructor(private readonly db: Database) {}

  /** Made with the folder. A backup keeps it. */
  get venue_id(): string {
    return (this.db.query('SELECT venue_id FROM box').get() as { venue_id: string }).venue_id;
  }
}
