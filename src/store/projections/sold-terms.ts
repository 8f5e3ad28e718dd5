import type { Database } from 'bun:sqlite';
import { postingEventsIn } from '../../rules/accounts/postings.ts';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import type { Action } from '../../rules/tournament/events.ts';
import type { DerivedTable, Projection } from './projection.ts';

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

  constructor(private readonly db: Database) {}

  projectAction({ action }: AppliedAction): void {
    this.projectVenueAction(action);
  }

  projectVenueAction(action: Action | VenueAction): void {
    for (const { posting } of postingEventsIn(action))
      for (const { player_id, term } of posting.items)
        if (term && !posting.refund_of)
          this.db
            .query('INSERT OR IGNORE INTO sold_terms VALUES (?, ?, ?, ?, ?)')
            .run(player_id, posting.posting_id, term.kind_id, term.first_day, term.last_day);
  }
}
