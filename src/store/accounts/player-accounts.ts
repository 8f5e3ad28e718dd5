import type { Database } from 'bun:sqlite';
import { creditAndDebtOf } from '../../rules/accounts/credit-and-debt.ts';
import type { OpenSum } from '../../rules/accounts/player-account.ts';
import { present } from '../../rules/core/assert.ts';
import type { AccountRow, NamedTournament } from '../../rules/views/accounts/account-view.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';
import { readOpenSums, type SumKind } from './open-sums.ts';

const PLAYERS_KINDS = "('credit', 'debt', 'winnings')";

type Balances = Pick<AccountRow, 'player_id' | 'name' | 'currency' | 'credit' | 'unpaid_winnings'> & { debt: number };

/** Reads players' accounts from the venue's ledger. */
export class PlayerAccounts {
  constructor(private readonly db: Database) {}

  /**
   * Winnings that nobody marked as paid don't count, since many TDs hand over cash without tapping anything. Nor does a
   * debt for a game that has been played since `today_ms` and is not over, since its own cash-up will collect that.
   */
  areInUse(today_ms: number): boolean {
    const sql = `SELECT 1 WHERE EXISTS (SELECT 1 FROM postings WHERE standing > 0)
      OR EXISTS (SELECT 1 FROM ledger_balances WHERE account_kind = 'credit')
      OR EXISTS (
        SELECT 1 FROM ledger_totals AS owed WHERE account_kind = 'debt' AND NOT EXISTS (
          SELECT 1 FROM listings WHERE id = owed.tournament_id AND ended_at_ms IS NULL
            AND (SELECT at_ms FROM journal WHERE tournament_id = id ORDER BY seq DESC LIMIT 1) >= ?))`;
    return this.db.query(sql).get(today_ms) !== null;
  }

  /** Says whether any money line has ever been in that currency. */
  isInBooks(currency: string): boolean {
    return this.db.query('SELECT 1 FROM money_totals WHERE currency = ?').get(currency) !== null;
  }

  currenciesOf(player_ids: readonly string[]): string[] {
    const sql = `SELECT DISTINCT currency FROM ledger_balances
      WHERE account_kind IN ${PLAYERS_KINDS} AND owner_id IN ${GIVEN_IDS} ORDER BY currency`;
    return this.db.query(sql).values(JSON.stringify(player_ids)).flat() as string[];
  }

  firstEntryMs(player_ids: readonly string[]): number {
    const sql = `SELECT min(at_ms) AS at_ms FROM ledger_entries
      WHERE account_kind IN ('credit', 'debt') AND owner_id IN ${GIVEN_IDS}`;
    const first = this.db.query<{ at_ms: number | null }, [string]>(sql).get(JSON.stringify(player_ids));
    return present(first?.at_ms, 'an entry in an account that holds something');
  }

  tournamentOf(id: string): NamedTournament {
    const sql = 'SELECT id, name FROM listings WHERE id = ?';
    return present(this.db.query<NamedTournament, [string]>(sql).get(id), 'a tournament that is in the ledger');
  }

  /** Gives a row for each currency in which a player has anything, for the players in a range of numbers. */
  rows(from = 1, to = Number.MAX_SAFE_INTEGER): AccountRow[] {
    return this.db
      .query<Balances, [number, number]>(
        `WITH kept AS MATERIALIZED (
           SELECT number, id, name FROM players WHERE number BETWEEN ? AND ? AND merged_into IS NULL
         ), owners AS MATERIALIZED (
           SELECT *, id AS owner_id FROM kept
           UNION ALL SELECT kept.*, players.id FROM kept CROSS JOIN players ON merged_into = kept.id)
         SELECT id AS player_id, name, currency, sum(iif(account_kind = 'credit', amount, 0)) AS credit,
           sum(iif(account_kind = 'debt', amount, 0)) AS debt,
           sum(iif(account_kind = 'winnings', amount, 0)) AS unpaid_winnings
         FROM owners CROSS JOIN ledger_balances USING (owner_id) WHERE account_kind IN ${PLAYERS_KINDS}
         GROUP BY number, currency HAVING credit OR debt OR unpaid_winnings ORDER BY number, currency`,
      )
      .all(from, to)
      .map(({ credit, debt, ...row }) => ({ ...row, balance: credit + debt, ...creditAndDebtOf({ credit, debt }) }));
  }

  /** Gives the debts or the unpaid winnings under these ids, oldest first. */
  openSums(kind: SumKind, player_ids: readonly string[], currency: string): OpenSum[] {
    const condition = `owner_id IN ${GIVEN_IDS} AND currency = ?2`;
    return readOpenSums(this.db, kind, condition, JSON.stringify(player_ids), currency).map(({ sum }) => sum);
  }
}
