import type { Database } from 'bun:sqlite';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import { eventsOf } from '../../rules/tournament/events.ts';
import type { DerivedTable, Projection } from './projection.ts';

/** Counts the prints of the receipts of venue actions. A tournament counts those of its own receipts. */
export class ReceiptPrints implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'receipt_prints',
      key: ['number'],
      tournament_id: 'NULL',
      difference: 'its counts of printed receipts differ from the journal',
    },
  ];

  constructor(private readonly db: Database) {}

  projectVenueAction(action: VenueAction): void {
    for (const { number } of eventsOf(action, 'receipts.printed'))
      this.db
        .query('INSERT INTO receipt_prints VALUES (?, 1) ON CONFLICT DO UPDATE SET prints = prints + 1')
        .run(number);
  }

  of(number: number): number {
    const sql = 'SELECT prints FROM receipt_prints WHERE number = ?';
    return this.db.query<{ prints: number }, [number]>(sql).get(number)?.prints ?? 0;
  }
}
