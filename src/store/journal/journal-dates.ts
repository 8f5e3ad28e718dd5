import type { Database } from 'bun:sqlite';

/** This many rows reach back past a restart, and past a few sales under a wrong date. */
const RECENT_ROWS = 1000;

/** Says when the journal's rows were written. */
export class JournalDates {
  constructor(private readonly db: Database) {}

  /** Gives the latest time among the recent rows, or zero for an empty journal. */
  get latest_ms(): number {
    const sql = 'SELECT max(at_ms) AS at_ms FROM (SELECT at_ms FROM journal ORDER BY position DESC LIMIT ?)';
    return this.db.query<{ at_ms: number | null }, [number]>(sql).get(RECENT_ROWS)?.at_ms ?? 0;
  }

  /**
   * Gives the time of the first row after that position that is not dated before `earliest_ms`, if there is one. What a
   * series does by itself is left out, since it would do the same again after a restore.
   */
  firstAfter(position: number, earliest_ms: number): number | null {
    const sql = `SELECT at_ms FROM journal WHERE position > ? AND at_ms >= ?
      AND NOT (operator_id IS NULL AND command LIKE 'series/%') ORDER BY position LIMIT 1`;
    return this.db.query<{ at_ms: number }, [number, number]>(sql).get(position, earliest_ms)?.at_ms ?? null;
  }
}
