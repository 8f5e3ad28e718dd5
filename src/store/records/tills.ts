import type { Database } from 'bun:sqlite';
import { presenceIs } from './removals.ts';

export interface TillRecord {
  id: string;
  name: string;
}

export class TillRecords {
  constructor(private readonly db: Database) {}

  save({ id, name }: TillRecord): void {
    this.db.query('INSERT INTO tills VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET name = ?2').run(id, name);
  }

  /** Gives the tills that have not been removed, oldest first. */
  all(): TillRecord[] {
    return this.db.query<TillRecord, []>(`SELECT * FROM tills WHERE ${presenceIs('present')} ORDER BY rowid`).all();
  }

  find(id: string): (TillRecord & { is_removed: boolean }) | undefined {
    const sql = `SELECT *, ${presenceIs('removed')} AS removed FROM tills WHERE id = ?`;
    const row = this.db.query<TillRecord & { removed: 0 | 1 }, [string]>(sql).get(id);
    return row ? { id, name: row.name, is_removed: row.removed === 1 } : undefined;
  }
}
