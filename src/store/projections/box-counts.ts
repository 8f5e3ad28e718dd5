import type { Database } from 'bun:sqlite';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import { findEvent } from '../../rules/tournament/events.ts';
import type { DerivedTable, Projection } from './projection.ts';

/** Keeps the last count of each tournament's box, so that a report of what was over or short replays nothing. */
export class BoxCounts implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'box_counts',
      key: ['tournament_id'],
      tournament_id: 'derived.tournament_id',
      difference: 'the count of its box differs from its journal',
    },
  ];

  constructor(private readonly db: Database) {}

  projectAction({ action, tournament: { id, currency } }: AppliedAction): void {
    const count = findEvent(action, 'cash.counted')?.to;
    if (count === undefined) return;
    if (count === null) return void this.db.query('DELETE FROM box_counts WHERE tournament_id = ?').run(id);
    this.db
      .query('INSERT OR REPLACE INTO box_counts VALUES (?, ?, ?, ?, ?)')
      .run(id, action.at_ms, action.operator_id, currency, count.counted - count.float - count.net);
  }
}
