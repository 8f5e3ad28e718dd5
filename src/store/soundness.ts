import type { Database } from 'bun:sqlite';

/** What `felt verify` asks of a file, beyond SQLite's own check. */
export class Soundness {
  constructor(private readonly db: Database) {}

  faults(): string[] {
    const gaps = this.db.query('SELECT count(*) FROM journal HAVING count(*) != max(position)').get();
    const tables = this.db.query('SELECT DISTINCT "table" FROM pragma_foreign_key_check').values().flat();
    return [
      ...(gaps ? ['The journal has a gap.'] : []),
      ...tables.map((table) => `A row of ${String(table)} refers to one that is missing.`),
    ];
  }

  /** Those in the journal, and those in the list. */
  tournamentIds(): string[] {
    const sql = 'SELECT tournament_id FROM journal WHERE tournament_id NOT NULL UNION SELECT id FROM listings';
    return this.db.query(sql).values().flat() as string[];
  }

  listed(id: string): unknown {
    return this.db.query('SELECT status, field_size, prize_pool, winner_id FROM listings WHERE id = ?').get(id);
  }
}
