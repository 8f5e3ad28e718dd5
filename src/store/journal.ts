import type { Database } from 'bun:sqlite';
import type { Action } from '../rules/tournament/events.ts';

/** Says that a record changed, by id alone: names, contact details and secrets never enter the journal. */
export interface RecordEvent {
  type: `${'venue' | 'operator' | 'player'}.${'added' | 'changed'}`;
  id: string;
  /** The fields that were set. */
  fields: string[];
}

export interface RecordAction extends Pick<Action, 'action_id' | 'at_ms' | 'operator_id' | 'command'> {
  events: [RecordEvent];
}

type Stored<Row> = Omit<Row, 'events'> & { events: string };

const ACTION = 'action_id, seq, at_ms, operator_id, command, events, undoes';

function parse<Row extends { events: unknown }>(row: Stored<Row>): Row {
  return { ...row, events: JSON.parse(row.events) as Row['events'] } as Row;
}

/** One row for each action. It is the audit trail and the activity feed; there is no second log. */
export class Journal {
  constructor(private readonly db: Database) {}

  appendAction(tournament_id: string, action: Action, request_digest: string | null): void {
    this.db
      .query(
        `INSERT INTO journal (tournament_id, ${ACTION}, request_digest)
         VALUES ($tournament_id, $action_id, $seq, $at_ms, $operator_id, $command, $events, $undoes, $request_digest)`,
      )
      .run({ ...action, tournament_id, events: JSON.stringify(action.events), request_digest });
  }

  appendRecordAction(action: RecordAction, request_digest: string): void {
    this.db
      .query(
        `INSERT INTO journal (action_id, at_ms, operator_id, command, events, request_digest)
         VALUES ($action_id, $at_ms, $operator_id, $command, $events, $request_digest)`,
      )
      .run({ ...action, events: JSON.stringify(action.events), request_digest });
  }

  /** What is known of the request that an action id was first used for. */
  requestOf(action_id: string): { tournament_id: string | null; request_digest: string | null } | null {
    return this.db
      .query<{ tournament_id: string | null; request_digest: string | null }, [string]>(
        'SELECT tournament_id, request_digest FROM journal WHERE action_id = ?',
      )
      .get(action_id);
  }

  findAction(tournament_id: string, action_id: string): Action | undefined {
    const row = this.db
      .query<Stored<Action>, [string, string]>(
        `SELECT ${ACTION} FROM journal WHERE action_id = ? AND tournament_id = ?`,
      )
      .get(action_id, tournament_id);
    return row ? parse<Action>(row) : undefined;
  }

  findRecordEvent(action_id: string): RecordEvent | undefined {
    const row = this.db
      .query<Stored<RecordAction>, [string]>('SELECT events FROM journal WHERE action_id = ? AND tournament_id IS NULL')
      .get(action_id);
    return row ? parse<RecordAction>(row).events[0] : undefined;
  }

  /** Oldest first. */
  actionsOf(tournament_id: string): Action[] {
    return this.db
      .query<Stored<Action>, [string]>(`SELECT ${ACTION} FROM journal WHERE tournament_id = ? ORDER BY seq`)
      .all(tournament_id)
      .map(parse<Action>);
  }

  /** Newest first. */
  actionsBefore(tournament_id: string, seq: number, limit: number): Action[] {
    return this.db
      .query<Stored<Action>, [string, number, number]>(
        `SELECT ${ACTION} FROM journal WHERE tournament_id = ? AND seq < ? ORDER BY seq DESC LIMIT ?`,
      )
      .all(tournament_id, seq, limit)
      .map(parse<Action>);
  }
}
