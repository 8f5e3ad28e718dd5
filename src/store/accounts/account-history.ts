import type { Database } from 'bun:sqlite';
import { POSTING_PART_COMMAND } from '../../rules/commands/accounts/posting-parts.ts';
import type { StatedLine } from '../../rules/views/accounts/statement.ts';
import { listedIn } from '../encoding/json-lists.ts';

/** A movement is what one action did to a player's account, together with the parts that its postings had elsewhere. */
export interface Movement {
  position: number;
  /** The action's last part is at this position of the journal. */
  last_position: number;
  action_id: string;
  at_ms: number;
  operator_id: string | null;
  command: string;
  amount: number;
  balance: number;
  tournament_ids: string[];
}

export type ReceiptedLine = StatedLine & { receipt_number: number | null };

export interface AccountKey {
  player_ids: readonly string[];
  currency: string;
}

/** Reads what has happened to one player's account, from the ledger's entries. */
export class AccountHistory {
  constructor(private readonly db: Database) {}

  /**
   * Gives the movements before that position, newest first. Paying out old winnings leaves the balance alone, but counts
   * as a movement so that it can be found and undone. A posting's parts follow its action in the journal.
   */
  movements({ player_ids, currency }: AccountKey, before: number, limit: number): Movement[] {
    return this.db
      .query<Omit<Movement, 'tournament_ids'> & { tournament_ids: string }, Record<string, string | number>>(
        `WITH entries AS (
           SELECT position, tournament_id, amount FROM ledger_entries
           WHERE account_kind IN ('credit', 'debt') AND owner_id IN ${listedIn('$ids')} AND currency = $currency
           UNION ALL
           SELECT position, entry.tournament_id, 0 FROM ledger_entries AS entry CROSS JOIN journal USING (position)
           WHERE account_kind = 'winnings' AND owner_id IN ${listedIn('$ids')} AND currency = $currency AND command = $part
             AND EXISTS (
               SELECT 1 FROM money_lines AS paid
               WHERE (paid.at_ms, paid.position) = (entry.at_ms, entry.position) AND method != 'settled')
         ), movements AS (
           SELECT (
               SELECT position FROM journal WHERE journal.position <= entries.position AND command != $part
               ORDER BY position DESC LIMIT 1
             ) AS first_position,
             max(position) AS last_position, sum(amount) AS amount,
             json_group_array(DISTINCT tournament_id) FILTER (WHERE tournament_id != '') AS tournament_ids
           FROM entries GROUP BY 1
         ), balances AS (
           SELECT *, sum(amount) OVER (ORDER BY first_position) AS balance FROM movements
         )
         SELECT position, last_position, action_id, at_ms, operator_id, command, amount, balance, tournament_ids
         FROM balances CROSS JOIN journal ON position = first_position
         WHERE first_position < $before ORDER BY first_position DESC LIMIT $limit`,
      )
      .all({ ids: JSON.stringify(player_ids), currency, part: POSTING_PART_COMMAND, before, limit })
      .map((row) => ({ ...row, tournament_ids: JSON.parse(row.tournament_ids) as string[] }));
  }

  linesOf({ player_ids, currency }: AccountKey, { position, last_position }: Movement): ReceiptedLine[] {
    return this.db
      .query<Omit<ReceiptedLine, 'is_void'> & { is_void: number }, Record<string, string | number>>(
        `SELECT subject, code, method, amount, is_void, receipt_number
         FROM journal CROSS JOIN money_lines USING (at_ms, position)
         WHERE position BETWEEN $position AND $last_position AND player_id IN ${listedIn('$ids')} AND currency = $currency
         ORDER BY money_lines.tournament_id = '', position, line`,
      )
      .all({ ids: JSON.stringify(player_ids), currency, position, last_position })
      .map((line) => ({ ...line, is_void: line.is_void === 1 }));
  }
}
