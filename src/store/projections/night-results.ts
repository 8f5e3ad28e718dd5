import type { Database } from 'bun:sqlite';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import type { Event } from '../../rules/tournament/events.ts';
import type { DerivedTable, Projection } from './projection.ts';

/**
 * Players who are level in the standings are listed in the order in which they first come here. Those who tied are in
 * order of id, or with `?2` as their spreadsheet had them.
 */
const PACK_APPEARANCES = `REPLACE INTO night_results
  SELECT ?1, json_group_array(player_id), json_group_array(place), json_group_array(points),
    json_group_array(knockouts), json_group_array(prize)
  FROM (SELECT * FROM appearances WHERE tournament_id = ?1 ORDER BY place NULLS LAST, iif(?2, rowid, player_id))`;

function recordsResults({ type }: Event): boolean {
  return type === 'tournament.closed' || type.startsWith('past_night.');
}

/** Packs each finished tournament's appearances into one row, which is what the standings and the records read. */
export class NightResults implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'night_results',
      key: ['tournament_id'],
      tournament_id: 'derived.tournament_id',
      difference: 'its results for the standings differ from its journal',
    },
  ];
  /** This number rises with each action that finishes, changes or reopens a finished night, so that a cache outlasts play. */
  version = 0;

  constructor(private readonly db: Database) {}

  projectAction({ tournament: { id, results, past_night }, action: { events } }: AppliedAction): void {
    const is_reopened = !results && events.some(({ type }) => type === 'tournament.reopened');
    if (is_reopened) this.db.query('DELETE FROM night_results WHERE tournament_id = ?').run(id);
    if (results && events.some(recordsResults)) this.db.query(PACK_APPEARANCES).run(id, past_night !== null);
    if (results || is_reopened) this.version += 1;
  }

  projectListing(tournament_id: string): void {
    const is_finished = this.db
      .query("SELECT 1 FROM listings WHERE id = ? AND status = 'completed'")
      .get(tournament_id);
    if (is_finished) this.db.query(PACK_APPEARANCES).run(tournament_id, false);
  }
}
