import type { Database } from 'bun:sqlite';
import type { Encounter } from '../../rules/statistics/player-statistics.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import { isEventOfSlice, type Event } from '../../rules/tournament/events.ts';
import { bountyStateOf } from '../../rules/tournament/results/results.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';
import type { DerivedTable, Projection } from './projection.ts';

/** A flight's knockouts belong to its event's one night. */
const FINAL_DAY_ID = `(SELECT final.tournament_id FROM event_days AS day JOIN event_days AS final USING (event_id)
  WHERE day.tournament_id = knockouts.tournament_id AND final.is_final)`;

type Side = 'hitman_id' | 'victim_id';

/** A hitman can be corrected after the close without changing any result, so the field's events count too. */
function changesKnockouts(event: Event): boolean {
  return event.type === 'tournament.closed' || isEventOfSlice('field', event);
}

/** Lists who knocked out whom in each tournament that has closed. During play it writes nothing. */
export class Knockouts implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'knockouts',
      key: ['tournament_id', 'hitman_id', 'victim_id'],
      tournament_id: 'derived.tournament_id',
      difference: 'who knocked out whom differs from its journal',
    },
  ];

  constructor(private readonly db: Database) {}

  projectAction({ tournament, action: { events } }: AppliedAction): void {
    const is_changed = tournament.results !== null && events.some(changesKnockouts);
    if (is_changed || events.some(({ type }) => type === 'tournament.reopened'))
      this.db.query('DELETE FROM knockouts WHERE tournament_id = ?').run(tournament.id);
    if (!is_changed) return;
    const pairs = bountyStateOf(tournament).knockouts.flatMap(({ player_id: victim_id, awards }) =>
      awards.map(({ player_id: hitman_id }) => [hitman_id, victim_id]),
    );
    this.db
      .query('INSERT INTO knockouts SELECT ?, value ->> 0, value ->> 1, count(*) FROM json_each(?) GROUP BY 2, 3')
      .run(tournament.id, JSON.stringify(pairs));
  }

  /** Gives those who knocked out any of these players, under their present ids. */
  hitmenOf(player_ids: readonly string[]): Encounter[] {
    return this.#encounters(player_ids, 'victim_id', 'hitman_id');
  }

  /** Gives those whom any of these players knocked out, under their present ids. */
  victimsOf(player_ids: readonly string[]): Encounter[] {
    return this.#encounters(player_ids, 'hitman_id', 'victim_id');
  }

  #encounters(player_ids: readonly string[], own: Side, other: Side): Encounter[] {
    return this.db
      .query<Encounter, [string]>(
        `SELECT coalesce(${FINAL_DAY_ID}, knockouts.tournament_id) AS tournament_id, coalesce(merged_into, id) AS player_id, times
         FROM knockouts JOIN players ON id = ${other} WHERE ${own} IN ${GIVEN_IDS}
           AND (SELECT status FROM listings WHERE listings.id = knockouts.tournament_id) != 'cancelled' ORDER BY number`,
      )
      .all(JSON.stringify(player_ids));
  }
}
