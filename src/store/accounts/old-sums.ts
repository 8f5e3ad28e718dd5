import type { Database } from 'bun:sqlite';
import { POSTING_PART_COMMAND } from '../../rules/commands/accounts/posting-parts.ts';
import type { OldSum } from '../../rules/commands/accounts/settle-old.ts';

/** Finds the debts and the unpaid winnings from before a time, and the actions that have settled such sums. */
export class OldSums {
  constructor(private readonly db: Database) {}

  /** Gives the tournaments that ended before that time with sums open, or that were left unfinished before it. */
  tournamentIds(before_ms: number): string[] {
    const sql = `SELECT id FROM listings
      WHERE EXISTS (SELECT 1 FROM ledger_totals WHERE tournament_id = id AND account_kind IN ('debt', 'winnings'))
        AND coalesce(ended_at_ms, (
          SELECT at_ms FROM journal WHERE tournament_id = id AND command != ? ORDER BY seq DESC LIMIT 1)) < ?
      ORDER BY created_at_ms`;
    return this.db.query(sql).values(POSTING_PART_COMMAND, before_ms).flat() as string[];
  }

  inTournament(tournament_id: string): OldSum[] {
    return this.db
      .query<OldSum, [string]>(
        `SELECT account_kind AS kind, tournament_id, owner_id AS player_id, total.currency, purpose, abs(amount) AS amount,
           created_at_ms AS since_ms
         FROM ledger_totals AS total JOIN listings ON id = tournament_id
         WHERE tournament_id = ? AND account_kind IN ('debt', 'winnings')`,
      )
      .all(tournament_id);
  }

  owingDues(): string[] {
    const sql = "SELECT DISTINCT owner_id FROM ledger_totals WHERE tournament_id = '' AND account_kind = 'debt'";
    return this.db.query(sql).values().flat() as string[];
  }

  /** A payment clears the oldest dues first, so what is old is what a player owes beyond the dues charged since. */
  duesOf(player_id: string, before_ms: number): OldSum[] {
    return this.db
      .query<OldSum, Record<string, string | number>>(
        `SELECT * FROM (
           SELECT 'debt' AS kind, NULL AS tournament_id, owner_id AS player_id, currency, purpose, $before_ms AS since_ms,
             -amount - (
               SELECT max(0, total(charge.amount)) FROM money_lines AS charge
               WHERE (at_ms, position) IN (
                   SELECT at_ms, position FROM ledger_entries
                   WHERE account_kind IN ('credit', 'debt') AND owner_id = $player_id AND at_ms >= $before_ms)
                 AND player_id = $player_id AND currency = owed.currency AND subject = 'dues' AND method = 'later'
             ) AS amount
           FROM ledger_totals AS owed WHERE tournament_id = '' AND account_kind = 'debt' AND owner_id = $player_id)
         WHERE amount > 0`,
      )
      .all({ player_id, before_ms });
  }

  /** Gives that action's id, and the ids of its further steps, which are that id with a space and a number. */
  stepIdsOf(action_id: string): string[] {
    const sql = "SELECT action_id FROM journal WHERE action_id >= ?1 AND action_id < ?1 || '!' ORDER BY position";
    return this.db.query(sql).values(action_id).flat() as string[];
  }

  /** Gives the ids of the venue's actions that have this command, newest first. */
  actionIdsOf(command: string): string[] {
    const sql = 'SELECT action_id FROM journal WHERE tournament_id IS NULL AND command = ? ORDER BY position DESC';
    return this.db.query(sql).values(command).flat() as string[];
  }
}
