import type { Database } from 'bun:sqlite';
import type { TillName } from '../../rules/tills/till-names.ts';

/** Says what a money line's `till_id` stands for. It only reads, so it works on any connection. */
export class TillNames {
  constructor(private readonly db: Database) {}

  of(till_id: string | null): TillName | null {
    return this.db
      .query<TillName, [string | null]>(
        `SELECT 'till' AS kind, tills.id, name FROM shifts JOIN tills ON tills.id = till_id WHERE shifts.id = ?1
         UNION ALL SELECT 'box', id, name FROM listings WHERE id = ?1`,
      )
      .get(till_id);
  }
}
