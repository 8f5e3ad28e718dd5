import type { Database } from 'bun:sqlite';
import type { PrintStatus } from '../../rules/receipts/receipts.ts';

/** A range of receipt numbers includes both of its ends. */
export interface NumberRange {
  from: number;
  through: number;
}

export interface WaitingReceipts extends NumberRange {
  count: number;
  /** The printer was sent this many of the receipts, and did not answer for them. */
  unconfirmed: number;
}

const IS_WAITING = "state IN ('queued', 'unconfirmed')";

/**
 * Stores the network printer's queue, and its count of what it has printed. Neither can be derived from the journal.
 */
export class PrintQueue {
  constructor(private readonly db: Database) {}

  queue(number: number): void {
    this.db.query("INSERT INTO papers VALUES (?, 0, 'queued') ON CONFLICT DO UPDATE SET state = 'queued'").run(number);
  }

  /** Gives the lowest number that is queued. */
  next(): number | null {
    const sql = "SELECT number FROM papers WHERE state = 'queued' ORDER BY number LIMIT 1";
    return this.db.query<{ number: number }, []>(sql).get()?.number ?? null;
  }

  of(number: number): PrintStatus {
    const row = this.db
      .query<{ taken: number; is_waiting: number }, [number]>(
        `SELECT taken, ${IS_WAITING} AS is_waiting FROM papers WHERE number = ?`,
      )
      .get(number);
    return { taken: row?.taken ?? 0, is_waiting: row?.is_waiting === 1 };
  }

  waiting(): WaitingReceipts {
    const row = this.db
      .query<WaitingReceipts, []>(
        `SELECT count(*) AS count, total(state = 'unconfirmed') AS unconfirmed,
           coalesce(min(number), 0) AS "from", coalesce(max(number), 0) AS through
         FROM papers WHERE ${IS_WAITING}`,
      )
      .get();
    return row ?? { count: 0, unconfirmed: 0, from: 0, through: 0 };
  }

  markTaken(number: number, is_wanted_again: boolean): void {
    this.db
      .query('UPDATE papers SET taken = taken + 1, state = ? WHERE number = ?')
      .run(is_wanted_again ? 'queued' : 'done', number);
  }

  /** Notes, during a restore, that another file has seen the printer take a receipt this many times. */
  catchUp(number: number, taken: number): void {
    this.db.query("UPDATE papers SET taken = ?2, state = 'done' WHERE number = ?1 AND taken < ?2").run(number, taken);
  }

  /** Holds back the queued receipts after a restore, since any of them may have come out after the backup was made. */
  markQueuedUnconfirmed(): void {
    this.db.query("UPDATE papers SET state = 'unconfirmed' WHERE state = 'queued'").run();
  }

  markUnconfirmed(number: number): void {
    this.db.query("UPDATE papers SET state = 'unconfirmed' WHERE number = ? AND state = 'queued'").run(number);
  }

  /** Takes a receipt out of the queue because it has been printed some other way. */
  markDone(number: number): void {
    this.db.query(`UPDATE papers SET state = 'done' WHERE number = ? AND ${IS_WAITING}`).run(number);
  }

  drop({ from, through }: NumberRange): void {
    this.db
      .query(`UPDATE papers SET state = 'dropped' WHERE ${IS_WAITING} AND number BETWEEN ? AND ?`)
      .run(from, through);
  }

  queueUnconfirmed(): void {
    this.db.query("UPDATE papers SET state = 'queued' WHERE state = 'unconfirmed'").run();
  }

  queueDropped({ from, through }: NumberRange): void {
    this.db
      .query("UPDATE papers SET state = 'queued' WHERE state = 'dropped' AND number BETWEEN ? AND ?")
      .run(from, through);
  }
}
