import type { Database } from 'bun:sqlite';

/** Says whether the venue's books have any sign of players' credit. */
export class CreditUse {
  constructor(private readonly db: Database) {}

  /** The balances are added up, since a merged player may hold credit under one id and have spent it under another. */
  get is_held(): boolean {
    const sql = "SELECT 1 FROM ledger_balances WHERE account_kind = 'credit' GROUP BY currency HAVING sum(amount) > 0";
    return this.db.query(sql).get() !== null;
  }

  /** Says whether anything has ever been paid from an account, or to one. */
  get was_a_method(): boolean {
    return this.db.query("SELECT 1 FROM money_totals WHERE method = 'account'").get() !== null;
  }
}
