import type { Database } from 'bun:sqlite';
import { postingEventsIn } from '../../rules/accounts/postings.ts';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import type { Action } from '../../rules/tournament/events.ts';
import type { DerivedTable, Projection } from './projection.ts';

/** Keeps track of which postings stand. One that has been voided does not, and nor does one whose refund stands. */
export class Postings implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'postings',
      key: ['posting_id'],
      tournament_id: 'NULL',
      difference: "the payments that stand in players' accounts differ from the journal",
    },
  ];

  constructor(private readonly db: Database) {}

  projectAction({ action }: AppliedAction): void {
    this.projectVenueAction(action);
  }

  projectVenueAction(action: Action | VenueAction): void {
    const add = this.db.query(
      'INSERT INTO postings VALUES (?, ?) ON CONFLICT DO UPDATE SET standing = standing + excluded.standing',
    );
    for (const { type, posting } of postingEventsIn(action)) {
      const change = type === 'accounts.posted' ? 1 : -1;
      add.run(posting.posting_id, change);
      if (posting.refund_of) add.run(posting.refund_of.posting_id, -change);
    }
  }

  isStanding(posting_id: string): boolean {
    return this.db.query('SELECT 1 FROM postings WHERE posting_id = ? AND standing > 0').get(posting_id) !== null;
  }
}
