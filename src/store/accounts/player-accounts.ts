import type { Database } from 'bun:sqlite';
import type { OpenSum } from '../../rules/accounts/player-account.ts';
import { present } from '../../rules/core/assert.ts';
import type { AccountRow, NamedTournament } from '../../rules/views/accounts/account-view.ts';

/** This SQL lists the ids in the parameter `$ids`, which is a JSON list. */
export const GIVEN_IDS = '(SELECT value FROM json_each($ids))';
const PLAYERS_KINDS = "('credit', 'debt', 'winnings')";

/** Reads players' accounts from the venue's ledger. */
export class PlayerAccounts {
  constructor(private readonly db: Database) {}

  /** Winnings that nobody marked as paid don't count, since many TDs hand over cash without tapping anything. */
  areInUse(): boolean {
    const sql = `SELECT 1 WHERE EXISTS (SELECT 1 FROM postings WHERE standing > 0)
      OR EXISTS (SELECT 1 FROM ledger_balances WHERE account_kind IN ('credit', 'debt'))`;
    return this.db.query(sql).get() !== null;
  }

  /** Says whether any money line has ever been in that currency. */
  isInBooks(currency: string): boolean {
    return this.db.query('SELECT 1 FROM money_totals WHERE currency = ?').get(currency) !== null;
  }

  currenciesOf(player_ids: readonly string[]): string[] {
    const sql = `SELECT DISTINCT currency FROM ledger_balances
      WHERE account_kind IN ${PLAYERS_KINDS} AND owner_id IN ${GIVEN_IDS} ORDER BY currency`;
    return this.db
      .query(sql)
      .values({ ids: JSON.stringify(player_ids) })
      .flat() as string[];
  }

  tournamentOf(id: string): NamedTournament {
    const sql = 'SELECT id, name FROM listings WHERE id = ?';
    return present(this.db.query<NamedTournament, [string]>(sql).get(id), 'a tournament that is in the ledger');
  }

  /** Gives a row for each player and currency, in order of name. Credit that is overdrawn counts as owed. */
  all(): AccountRow[] {
    return this.db
      .query<AccountRow, []>(
        `WITH totals AS (
           SELECT coalesce(merged_into, id) AS player_id, currency, sum(iif(account_kind = 'credit', amount, 0)) AS credit,
             sum(iif(account_kind = 'debt', -amount, 0)) AS debt,
             sum(iif(account_kind = 'winnings', amount, 0)) AS unpaid_winnings
           FROM ledger_balances CROSS JOIN players ON id = owner_id
           WHERE account_kind IN ${PLAYERS_KINDS} GROUP BY 1, 2)
         SELECT player_id, name, currency, credit - debt AS balance, max(credit, 0) AS credit,
           debt + max(-credit, 0) AS owed, unpaid_winnings
         FROM totals CROSS JOIN players ON id = player_id WHERE credit OR debt OR unpaid_winnings ORDER BY words`,
      )
      .all();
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
