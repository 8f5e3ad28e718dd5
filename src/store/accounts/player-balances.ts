import type { Database } from 'bun:sqlite';
import { creditAndDebtOf, type CreditAndDebt } from '../../rules/accounts/credit-and-debt.ts';
import type { Money } from '../../rules/core/units.ts';

/** Reads many players' totals at once, for lists. It never reads the ledger's entries, so years of them cost nothing. */
export class PlayerBalances {
  constructor(private readonly db: Database) {}

  /**
   * Gives each player's totals across all the ids that they have had, under the id that was given. Most players have
   * neither credit nor debts, and are left out.
   */
  of(player_ids: readonly string[], currency: string): Map<string, CreditAndDebt> {
    const rows = this.db
      .query<{ player_id: string; credit: Money; debt: Money }, [string, string]>(
        `WITH kept AS MATERIALIZED (
           SELECT value AS player_id, coalesce(merged_into, players.id) AS kept_id
           FROM json_each(?) CROSS JOIN players ON players.id = value
         ), owners AS (
           SELECT player_id, kept_id AS owner_id FROM kept
           UNION ALL SELECT player_id, id FROM kept CROSS JOIN players ON merged_into = kept_id
         )
         SELECT player_id, sum(iif(account_kind = 'credit', amount, 0)) AS credit,
           sum(iif(account_kind = 'debt', amount, 0)) AS debt
         FROM owners CROSS JOIN ledger_balances USING (owner_id)
         WHERE account_kind IN ('credit', 'debt') AND currency = ? GROUP BY player_id`,
      )
      .all(JSON.stringify(player_ids), currency);
    return new Map(rows.map(({ player_id, ...totals }) => [player_id, creditAndDebtOf(totals)]));
  }

  /** Gives what is owed for one tournament, under the ids that it knows its players by. */
  owedTo(tournament_id: string): Map<string, Money> {
    const rows = this.db
      .query<{ owner_id: string; owed: Money }, [string]>(
        `SELECT owner_id, -sum(amount) AS owed FROM ledger_totals
         WHERE tournament_id = ? AND account_kind = 'debt' GROUP BY owner_id`,
      )
      .all(tournament_id);
    return new Map(rows.map(({ owner_id, owed }) => [owner_id, owed]));
  }
}
