import type { Database } from 'bun:sqlite';
import type { Penalty } from '../../rules/penalties/penalties.ts';
import type { AppliedAction } from '../../rules/tournament/applied-action.ts';
import { eventsOf } from '../../rules/tournament/events.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';
import type { DerivedTable, Projection } from './projection.ts';

interface StoredPenalty extends Pick<Penalty, 'id' | 'at_ms' | 'unit' | 'length' | 'hands' | 'reason_action_id'> {
  tournament_id: string;
  tournament_name: string;
}

/** Lists the penalties and warnings of every tournament, so that a player's history replays nothing. */
export class StoredPenalties implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    {
      name: 'penalties',
      key: ['id'],
      tournament_id: 'derived.tournament_id',
      difference: 'its penalties differ from its journal',
    },
  ];

  constructor(private readonly db: Database) {}

  projectAction({ tournament, action }: AppliedAction): void {
    for (const { penalty_id, to } of eventsOf(action, 'penalties.set')) {
      this.db.query('DELETE FROM penalties WHERE id = ?').run(penalty_id);
      if (!to) continue;
      const { id, player_id, seq, at_ms, unit, length, hands, reason_action_id } = to;
      this.db
        .query('INSERT INTO penalties VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)')
        .run(id, tournament.id, player_id, seq, at_ms, unit, length, hands, reason_action_id);
    }
  }

  /** Gives the penalties of any of these players, the latest first. */
  ofPlayer(player_ids: readonly string[]): StoredPenalty[] {
    return this.db
      .query<StoredPenalty, [string]>(
        `SELECT penalties.id, tournament_id, name AS tournament_name, at_ms, unit, length, hands, reason_action_id
         FROM penalties JOIN listings ON listings.id = tournament_id
         WHERE player_id IN ${GIVEN_IDS} ORDER BY at_ms DESC, penalties.seq DESC`,
      )
      .all(JSON.stringify(player_ids));
  }
}
