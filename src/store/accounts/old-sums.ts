import type { Database } from 'bun:sqlite';
import { POSTING_PART_COMMAND } from '../../rules/commands/accounts/posting-parts.ts';
import type { OldSum } from '../../rules/commands/accounts/settle-old.ts';
import { totalOf } from '../../rules/core/sums.ts';
import { readOpenSums, type SumKind } from './open-sums.ts';

/** Finds the debts and the unpaid winnings from before a time, and the actions that have settled such sums. */
export class OldSums {
  constructor(private readonly db: Database) {}

  /**
   * Gives the tournaments that ended before that time with sums open, or that were abandoned in play before it. One that
   * has not started may be planned for much later, and its debts are not yet due. A clock that runs on by itself
   * is no sign of play.
   */
  tournamentIds(before_ms: number): string[] {
    const sql = `SELECT id FROM listings
      WHERE status != 'registering'
        AND EXISTS (SELECT 1 FROM ledger_totals WHERE tournament_id = id AND account_kind IN ('debt', 'winnings'))
        AND coalesce(ended_at_ms, (
          SELECT at_ms FROM journal WHERE tournament_id = id AND operator_id NOT NULL AND command != ?
          ORDER BY seq DESC LIMIT 1)) < ?
      ORDER BY date_ms`;
    return this.db.query(sql).values(POSTING_PART_COMMAND, before_ms).flat() as string[];
  }

  inTournament(tournament_id: string, before_ms: number): OldSum[] {
    return (['debt', 'winnings'] as const).flatMap((kind) =>
      this.#before(before_ms, kind, 'tournament_id = ?', tournament_id),
    );
  }

  owingDues(): string[] {
    const sql = "SELECT DISTINCT owner_id FROM ledger_totals WHERE tournament_id = '' AND account_kind = 'debt'";
    return this.db.query(sql).values().flat() as string[];
  }

  duesOf(player_id: string, before_ms: number): OldSum[] {
    return this.#before(before_ms, 'debt', "tournament_id = '' AND owner_id = ?", player_id);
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

  /** Gives as much of each sum as arose before that time. */
  #before(before_ms: number, kind: SumKind, condition: string, id: string): OldSum[] {
    return readOpenSums(this.db, kind, condition, id)
      .map(({ sum, currency, parts }) => {
        return { ...sum, kind, currency, amount: totalOf(parts.filter(({ at_ms }) => at_ms < before_ms)) };
      })
      .filter(({ amount }) => amount > 0);
  }
}
