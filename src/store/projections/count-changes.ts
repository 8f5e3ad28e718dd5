import type { Database } from 'bun:sqlite';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import { boxCountChange, shiftCountChanges, type CountChange } from '../../rules/tills/count-changes.ts';
import { tillEventsIn } from '../../rules/tills/shifts.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import { findEvent } from '../../rules/tournament/events.ts';
import { ownCashInBox } from '../../rules/tournament/money/amounts-due.ts';
import { StoredShifts } from '../tills/stored-shifts.ts';
import { TillMoney } from '../tills/till-money.ts';
import type { DerivedTable, Projection } from './projection.ts';

/**
 * Keeps what each count, and each later change to one, added to a till's over or short. A row is never changed, so
 * neither is a past day's report. It reads the shifts and the money lines, so it comes after those.
 */
export class CountChanges implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'count_changes',
      key: ['till_id', 'position', 'currency'],
      tournament_id: '(SELECT tournament_id FROM journal WHERE position = derived.position)',
      difference: 'its counts of the cash differ from the journal',
    },
  ];

  constructor(private readonly db: Database) {}

  projectAction({ action, tournament }: AppliedAction): void {
    const event = findEvent(action, 'cash.counted');
    if (!event) return;
    const own = { currency: tournament.currency, amount: ownCashInBox(tournament) };
    this.#add(action.action_id, tournament.id, boxCountChange(event, own));
  }

  projectVenueAction(action: VenueAction): void {
    for (const event of tillEventsIn(action)) {
      const shift = new StoredShifts(this.db).find(event.shift_id);
      if (!shift) continue;
      // In a rebuild the tournaments' later lines are there already, and must be left out.
      const changes = shiftCountChanges(event, shift, () =>
        new TillMoney(this.db).linesThrough(shift.id, action.action_id),
      );
      for (const change of changes) this.#add(action.action_id, shift.id, change);
    }
  }

  #add(action_id: string, till_id: string, { currency, cause, amount, is_counted }: CountChange): void {
    this.db
      .query(
        'INSERT INTO count_changes SELECT ?, position, ?, at_ms, operator_id, ?, ?, ? FROM journal WHERE action_id = ?',
      )
      .run(till_id, currency, cause, amount, is_counted, action_id);
  }
}
