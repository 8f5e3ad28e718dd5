import type { Database } from 'bun:sqlite';
import type { Action } from '../rules/tournament/events.ts';
import type { RecordAction } from './journal.ts';

/** A whole row of the journal, as it travels to a replica and to other systems. */
export type JournalRow = { position: number; request_digest: string | null; checksum: number } & (
  (Action & { tournament_id: string }) | (RecordAction & { tournament_id: null; seq: null; undoes: null })
);

/** The journal as one list, in order, whatever each row is about. */
export class JournalCopies {
  constructor(private readonly db: Database) {}

  after(position: number, limit: number): JournalRow[] {
    return this.db
      .query<{ events: string }, [number, number]>('SELECT * FROM journal WHERE position > ? ORDER BY position LIMIT ?')
      .all(position, limit)
      .map((row) => ({ ...row, events: JSON.parse(row.events) as unknown }) as JournalRow);
  }

  /** A retried request has one id on two boxes, but not one time, so a row that is the same vouches for all before it. */
  holds(row: JournalRow): boolean {
    return Bun.deepEquals(this.after(row.position - 1, 1)[0], row);
  }

  append(row: JournalRow): void {
    this.db
      .query(
        `INSERT INTO journal
         VALUES ($position, $action_id, $tournament_id, $seq, $at_ms, $operator_id, $command, $events, $undoes, $request_digest,
           $checksum)`,
      )
      .run({ ...row, events: JSON.stringify(row.events) });
  }
}
