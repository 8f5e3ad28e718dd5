import type { Database } from 'bun:sqlite';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import { eventsOf, type Action } from '../../rules/tournament/events.ts';
import type { DerivedTable, Projection } from './projection.ts';

/**
 * This SQL gives the highest number that may have been issued: the journal's, or the one that a restore or a promotion
 * skipped to.
 */
export const LAST_RECEIPT_SQL = `SELECT max(
  coalesce((SELECT max(number) FROM receipts), 0),
  coalesce((SELECT settings ->> 'skipped_to' FROM settings WHERE subject = 'receipt_numbers'), 0)) AS last`;

const BLOCK = 10_000;

interface Issuer {
  action_id: string;
  tournament_id: string | null;
}

/**
 * Keeps each receipt's number unique across all tournaments. The numbers are derived from the journal, but a skip is
 * not.
 */
export class ReceiptNumbers implements Projection {
  readonly since_format = 1;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'receipts',
      key: ['number'],
      tournament_id: '(SELECT tournament_id FROM journal WHERE journal.action_id = derived.action_id)',
      difference: 'its receipt numbers differ from its journal',
    },
  ];

  constructor(private readonly db: Database) {}

  next(): number {
    return (this.db.query<{ last: number }, []>(LAST_RECEIPT_SQL).get()?.last ?? 0) + 1;
  }

  /** Finds the action that issued a receipt, and its tournament if it has one. */
  issuerOf(number: number): Issuer | null {
    const sql = 'SELECT action_id, tournament_id FROM receipts JOIN journal USING (action_id) WHERE number = ?';
    return this.db.query<Issuer, [number]>(sql).get(number);
  }

  projectAction({ action }: AppliedAction, onConflict: (fault: string) => void): void {
    this.#number(action, onConflict);
  }

  projectVenueAction(action: VenueAction, onConflict: (fault: string) => void): void {
    this.#number(action, onConflict);
  }

  #number(action: Action | VenueAction, onConflict: (fault: string) => void): void {
    for (const { receipt } of eventsOf(action, 'receipts.issued')) {
      const insert = this.db.query('INSERT INTO receipts VALUES (?, ?) ON CONFLICT DO NOTHING');
      if (insert.run(receipt.number, action.action_id).changes === 0)
        onConflict(`receipt number ${receipt.number} is used twice`);
    }
  }

  /**
   * Makes sure that no number up to this one is issued. The skip is a record, so it reaches replicas and backups, and
   * outlasts a rebuild.
   */
  skipTo(skipped_to: number): void {
    if (skipped_to < this.next()) return;
    this.db
      .query("INSERT OR REPLACE INTO settings (subject, settings) VALUES ('receipt_numbers', ?)")
      .run(JSON.stringify({ skipped_to }));
  }

  /** Skips at least a whole block of numbers, which another box whose last receipts are not known may have used. */
  beginBlock(): void {
    this.skipTo((Math.ceil(this.next() / BLOCK) + 1) * BLOCK);
  }
}
