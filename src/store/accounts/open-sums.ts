import type { Database } from 'bun:sqlite';
import type { OpenSum } from '../../rules/accounts/player-account.ts';
import { datedPartsOf, type DatedPart, type SumChange } from '../../rules/accounts/sum-ages.ts';
import { present } from '../../rules/core/assert.ts';

export type SumKind = 'debt' | 'winnings';

export interface DatedSum {
  sum: OpenSum;
  currency: string;
  /** The oldest part comes first, and gives the sum its date. */
  parts: DatedPart[];
}

type Row = Omit<OpenSum, 'since_ms'> & { currency: string; changes: string };

/**
 * `sign` makes a sum's amount positive, and `indexed` is the condition of the index that has its entries. Reopening a night
 * for a correction takes all of its winnings back, so winnings that return always get their old date.
 */
const KINDS = {
  debt: { sign: -1, indexed: "IN ('credit', 'debt')", is_restoration: 'undoes NOT NULL' },
  winnings: { sign: 1, indexed: "= 'winnings'", is_restoration: 'TRUE' },
};

function sqlFor(kind: SumKind, condition: string): string {
  const { sign, indexed, is_restoration } = KINDS[kind];
  const is_payment = `EXISTS (
    SELECT 1 FROM money_lines AS paid WHERE (paid.at_ms, paid.position) = (entry.at_ms, entry.position)
      AND player_id = entry.owner_id AND subject = iif(entry.purpose = 'dues', 'dues_owed', entry.purpose))`;
  return `SELECT nullif(tournament_id, '') AS tournament_id, owner_id AS player_id, currency, purpose,
      ${sign} * amount AS amount, (
        SELECT json_group_array(json_object(
          'at_ms', entry.at_ms, 'position', position, 'amount', ${sign} * entry.amount,
          'cause', iif(${is_payment}, 'payment', iif(${is_restoration}, 'restoration', 'charge'))) ORDER BY position)
        FROM ledger_entries AS entry CROSS JOIN journal USING (position)
        WHERE entry.account_kind ${indexed} AND entry.owner_id = total.owner_id AND entry.tournament_id = total.tournament_id
          AND (entry.account_kind, entry.currency, entry.purpose) = (total.account_kind, total.currency, total.purpose)
      ) AS changes
    FROM ledger_totals AS total WHERE account_kind = '${kind}' AND ${sign} * amount > 0 AND ${condition}
    ORDER BY purpose != 'fees', purpose`;
}

/** Reads the debts or the unpaid winnings whose rows in `ledger_totals` meet a condition, oldest first. */
export function readOpenSums(db: Database, kind: SumKind, condition: string, ...values: string[]): DatedSum[] {
  return db
    .query<Row, string[]>(sqlFor(kind, condition))
    .all(...values)
    .map(({ changes, currency, ...open }) => {
      const parts = datedPartsOf(JSON.parse(changes) as [SumChange, ...SumChange[]]);
      const { at_ms, position } = present(parts[0], 'an entry of an open sum');
      return { sum: { ...open, since_ms: at_ms } as OpenSum, currency, parts, position };
    })
    .sort((a, b) => a.sum.since_ms - b.sum.since_ms || a.position - b.position);
}
