import type { Database } from 'bun:sqlite';
import { postingEventsIn } from '../../rules/accounts/postings.ts';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import { receiptNumbersIn } from '../../rules/receipts/issue.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import type { Action } from '../../rules/tournament/events.ts';
import type { DerivedTable, Projection } from './projection.ts';

/** An undo and a redo have receipts too. A rebuild may meet them first, so the sale's is known by being the lowest. */
const INSERT_TERM = `INSERT INTO sold_terms VALUES (?, ?, ?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET receipt_number = min(receipt_number, excluded.receipt_number)`;

/** Lists each term of membership that was ever sold. Whether it counts now is read from its posting. */
export class SoldTerms implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'sold_terms',
      key: ['player_id', 'posting_id'],
      tournament_id: 'NULL',
      difference: 'the memberships that were sold differ from the journal',
    },
  ];
  /** This number rises whenever dues are paid, refunded or undone, so that a cache knows when it is out of date. */
  version = 0;

  constructor(private readonly db: Database) {}

  projectAction({ action }: AppliedAction): void {
    this.projectVenueAction(action);
  }

  projectVenueAction(action: Action | VenueAction): void {
    const postings = postingEventsIn(action).map(({ posting }) => posting);
    if (postings.some(({ items, refund_of }) => refund_of ?? items.some(({ term }) => term))) this.version += 1;
    for (const posting of postings)
      for (const { player_id, term } of posting.items)
        if (term && !posting.refund_of)
          this.db
            .query(INSERT_TERM)
            .run(
              player_id,
              posting.posting_id,
              term.kind_id,
              term.first_day,
              term.last_day,
              receiptNumbersIn(action).get(posting.player_id) ?? null,
            );
  }
}
