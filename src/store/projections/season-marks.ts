import type { Database } from 'bun:sqlite';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import { anyEventOf } from '../../rules/tournament/events.ts';
import type { DerivedTable, Projection } from './projection.ts';

const mayMark = anyEventOf('tournament.created', 'tournament.configured');

/** Marks the tournaments that are not ordinary nights of a season, so that a season's page replays none of them. */
export class SeasonMarks implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'season_marks',
      key: ['tournament_id'],
      tournament_id: 'derived.tournament_id',
      difference: 'its part in its season differs from its journal',
    },
  ];

  constructor(private readonly db: Database) {}

  projectAction({ tournament: { id, config, final }, action }: AppliedAction): void {
    if (!action.events.some(mayMark)) return;
    this.db.query('DELETE FROM season_marks WHERE tournament_id = ?').run(id);
    if (!config.counts_double && !final) return;
    const is_outside_standings = final !== null && config.points_formula.trim() === '';
    this.db
      .query('INSERT INTO season_marks VALUES (?, ?, ?, ?)')
      .run(id, config.counts_double, final !== null, is_outside_standings);
  }
}
