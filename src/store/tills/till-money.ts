import type { Database } from 'bun:sqlite';
import { PAYMENT_METHODS } from '../../rules/money/purchases.ts';
import type { TillLine } from '../../rules/tills/till-lines.ts';

/**
 * This condition picks the money that went through the till `?1` for anything but the tournament of that id. A shift is
 * no tournament, so it picks all of a shift's. The second term lets SQLite use the partial index.
 */
const THROUGH_TILL = `till_id = ?1 AND till_id != tournament_id
  AND method IN (${PAYMENT_METHODS.map((method) => `'${method}'`).join()})`;

export interface TillReceipt {
  number: number;
  at_ms: number;
  player_id: string | null;
  operator_id: string | null;
  currency: string;
  total: number;
  /** The methods are joined by commas. */
  methods: string;
  is_correction: 0 | 1;
}

/** Reads the money lines by the till that they went through. */
export class TillMoney {
  constructor(private readonly db: Database) {}

  /** Gives the money that has gone through a till, or had before an action. */
  linesThrough(till_id: string, before_action_id: string | null = null): TillLine[] {
    return this.db
      .query<Omit<TillLine, 'is_void'> & { is_void: 0 | 1 }, [string, string | null]>(
        `SELECT nullif(tournament_id, '') AS tournament_id, receipt_number, currency, subject, method, amount, is_void
         FROM money_lines WHERE ${THROUGH_TILL}
           AND (?2 IS NULL OR position < (SELECT position FROM journal WHERE action_id = ?2))
         ORDER BY position, line`,
      )
      .all(till_id, before_action_id)
      .map((line) => ({ ...line, is_void: line.is_void === 1 }));
  }

  /** Says whether any line names a shift, even one that moved no money. */
  isNamedByLines(shift_id: string): boolean {
    const sql = 'SELECT 1 FROM money_lines WHERE till_id = ? AND till_id != tournament_id LIMIT 1';
    return this.db.query(sql).get(shift_id) !== null;
  }

  /** Gives a page of a shift's receipts, newest first, each with as much of its total as went through the shift. */
  receiptsOf(shift_id: string, limit: number, offset: number): TillReceipt[] {
    return this.db
      .query<TillReceipt, [string, number, number]>(
        `SELECT receipt_number AS number, min(at_ms) AS at_ms, player_id, operator_id, currency, sum(amount) AS total,
           group_concat(DISTINCT method) AS methods, max(is_void) AS is_correction
         FROM money_lines WHERE ${THROUGH_TILL} AND receipt_number NOT NULL
         GROUP BY receipt_number ORDER BY receipt_number DESC LIMIT ?2 OFFSET ?3`,
      )
      .all(shift_id, limit, offset);
  }
}
