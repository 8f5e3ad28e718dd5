import type { Database } from 'bun:sqlite';
import { itemLinesOf } from '../../rules/accounts/posting-lines.ts';
import { postingEventsIn } from '../../rules/accounts/postings.ts';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import type { Money } from '../../rules/core/units.ts';
import { linesSince, type MoneyLine } from '../../rules/money/money-lines.ts';
import { PAYMENT_METHODS } from '../../rules/money/purchases.ts';
import { receiptNumbersIn } from '../../rules/receipts/issue.ts';
import type { LineAfterClose, LineRecord } from '../../rules/tills/till-lines.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import { findEvent, type Action } from '../../rules/tournament/events.ts';
import { isFromImportedFile } from '../../rules/tournament/money/contributions.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { DerivedTable, Projection } from './projection.ts';

interface BookedLine extends Omit<MoneyLine, 'seq' | 'at_ms'> {
  tournament_id: string;
  currency: string;
  receipt_number: number | null;
}

function postedLinesIn(action: Action | VenueAction): BookedLine[] {
  return postingEventsIn(action).flatMap((event) => {
    const { player_id, currency, till_id } = event.posting;
    const receipt_number = receiptNumbersIn(action).get(player_id) ?? null;
    return itemLinesOf(event).map((line) => ({ ...line, tournament_id: '', currency, till_id, receipt_number }));
  });
}

/** Keeps all the venue's money lines in one table, for the tills and the reports. Only an erasure changes a row. */
export class MoneyLines implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'money_lines',
      key: ['at_ms', 'position', 'line'],
      tournament_id: "nullif(derived.tournament_id, '')",
      difference: 'its money in and out differs from the journal',
    },
    {
      name: 'money_totals',
      key: ['currency', 'method'],
      tournament_id: 'NULL',
      difference: 'its totals of money in and out differ from the journal',
    },
  ];

  constructor(private readonly db: Database) {}

  projectAction({ action, tournament: { id, currency, money_lines } }: AppliedAction): void {
    if (isFromImportedFile(action)) return;
    const numbers = receiptNumbersIn(action);
    const of_posting = findEvent(action, 'cash.part_of_posting')?.receipt_number ?? null;
    const own = linesSince(money_lines, action.seq).map((line) => {
      return { ...line, tournament_id: id, currency, receipt_number: numbers.get(line.player_id) ?? of_posting };
    });
    this.#add(action, [...own, ...postedLinesIn(action)]);
  }

  projectVenueAction(action: VenueAction): void {
    this.#add(action, postedLinesIn(action));
  }

  /** Follows an erasure, which can change the name of a rake category without adding to the journal. */
  renameRake({ id, money_lines }: Tournament): void {
    const rename = this.db.query(
      `UPDATE money_lines SET rake = ? WHERE line = ? AND rake NOT NULL
         AND (at_ms, position) = (SELECT at_ms, position FROM journal WHERE tournament_id = ? AND seq = ?)`,
    );
    for (const [seq, lines] of Map.groupBy(money_lines, (line) => line.seq))
      lines.forEach(({ rake }, index) => rename.run(JSON.stringify(rake), index + 1, id, seq));
  }

  /** Gives all money in less all money out. What an admin has settled counts, since it did change hands. */
  takenIn(currency: string): Money {
    const sql = `SELECT coalesce(sum(amount), 0) AS taken FROM money_totals
      WHERE currency = ? AND method IN (SELECT value FROM json_each(?))`;
    const methods = JSON.stringify([...PAYMENT_METHODS, 'settled']);
    return this.db.query<{ taken: Money }, [string, string]>(sql).get(currency, methods)?.taken ?? 0;
  }

  /** Says who recorded each of a tournament's lines, and on which receipt. A line that came from an imported file has no record. */
  recordsOf(tournament_id: string): LineRecord[] {
    return this.db
      .query<LineRecord, [string]>(
        `SELECT seq, line, operators.name AS operator_name, receipt_number
         FROM journal JOIN money_lines USING (at_ms, position) LEFT JOIN operators ON operators.id = journal.operator_id
         WHERE journal.tournament_id = ?1 AND money_lines.tournament_id = ?1`,
      )
      .all(tournament_id);
  }

  /** Gives the lines of the journal's rows after that position which are in a shift that has closed. */
  inClosedShiftsAfter(position: number): LineAfterClose[] {
    return this.db
      .query<Omit<LineAfterClose, 'is_void'> & { is_void: 0 | 1 }, [number]>(
        `SELECT tills.name AS till_name, role, is_void
         FROM journal CROSS JOIN money_lines USING (at_ms, position) CROSS JOIN shifts ON shifts.id = money_lines.till_id
           JOIN tills ON tills.id = shifts.till_id LEFT JOIN operators ON operators.id = journal.operator_id
         WHERE journal.position > ? AND closed_at_ms NOT NULL`,
      )
      .all(position)
      .map((line) => ({ ...line, is_void: line.is_void === 1 }));
  }

  #add({ action_id, operator_id }: Action | VenueAction, lines: BookedLine[]): void {
    const insert = this.db.query(
      `INSERT INTO money_lines SELECT at_ms, position, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM journal WHERE action_id = ?`,
    );
    const addToTotal = this.db.query(
      'INSERT INTO money_totals VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET amount = amount + excluded.amount',
    );
    for (const [index, line] of lines.entries()) {
      const { tournament_id, till_id, player_id, receipt_number, currency, subject, code, method, amount } = line;
      const whose = [tournament_id, till_id, operator_id, player_id, receipt_number];
      const parts = [line.rake.length > 0 ? JSON.stringify(line.rake) : null, line.bounty, line.is_void];
      insert.run(
        index + 1,
        ...whose,
        currency,
        subject,
        code,
        method,
        amount,
        ...parts,
        line.ticket_id ?? null,
        action_id,
      );
      addToTotal.run(currency, method, amount);
    }
  }
}
