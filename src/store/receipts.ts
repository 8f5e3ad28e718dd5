import type { Database } from 'bun:sqlite';

/** Derived from the journal. Its key keeps a receipt's number unique across all tournaments. */
export class ReceiptNumbers {
  constructor(private readonly db: Database) {}

  next(): number {
    return (
      this.db.query<{ next: number }, []>('SELECT coalesce(max(number), 0) + 1 AS next FROM receipts').get()?.next ?? 1
    );
  }

  take(number: number, action_id: string): void {
    this.db.query('INSERT INTO receipts VALUES (?, ?)').run(number, action_id);
  }
}
