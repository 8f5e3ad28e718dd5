import type { Database } from 'bun:sqlite';
import type { OpenSum } from '../../rules/accounts/player-account.ts';

const GIVEN_IDS = '(SELECT value FROM json_each($ids))';

/** Reads players' accounts from the venue's ledger. */
export class PlayerAccounts {
  constructor(private readonly db: Database) {}

  /** Winnings that nobody marked as paid don't count, since many TDs hand over cash without tapping anything. */
  areInUse(): boolean {
    const sql = `SELECT 1 WHERE EXISTS (SELECT 1 FROM postings WHERE standing > 0)
      OR EXISTS (SELECT 1 FROM ledger_balances WHERE account_kind IN ('credit', 'debt'))`;
    return this.db.query(sql).get() !== null;
  }

  /**
   * Gives the debts or the unpaid winnings under these ids, oldest first. A tournament's are as old as the tournament, and
   * dues are as old as the first of them that is not yet paid in full.
   */
  openSums(kind: 'debt' | 'winnings', player_ids: readonly string[], currency: string): OpenSum[] {
    return this.db
      .query<OpenSum, Record<string, string>>(
        `SELECT nullif(tournament_id, '') AS tournament_id, owner_id AS player_id, purpose, abs(amount) AS amount,
           coalesce((SELECT created_at_ms FROM listings WHERE id = tournament_id), (
             SELECT min(at_ms) FROM (
               SELECT at_ms, sum(entry.amount) OVER (ORDER BY at_ms DESC, position DESC) - entry.amount AS later
               FROM ledger_entries AS entry
               WHERE entry.account_kind IN ('credit', 'debt') AND entry.account_kind = 'debt'
                 AND entry.owner_id = total.owner_id AND entry.currency = $currency AND entry.purpose = 'dues'
                 AND entry.amount < 0)
             WHERE later > total.amount)) AS since_ms
         FROM ledger_totals AS total
         WHERE account_kind = $kind AND owner_id IN ${GIVEN_IDS} AND currency = $currency
         ORDER BY since_ms, tournament_id, purpose != 'fees', purpose`,
      )
      .all({ kind, ids: JSON.stringify(player_ids), currency });
  }
}
