import type { Database } from 'bun:sqlite';
import { VENUE_EVENT_TYPES, type VenueAction } from '../../rules/commands/venue/venue-action.ts';
import type { MergeNote } from '../../rules/journal/undo-merge.ts';
import type { Action } from '../../rules/tournament/events.ts';
import { putTextsBack } from '../encoding/texts.ts';
import { upgraded } from '../encoding/versions.ts';

export const RECORD_SUBJECTS = [
  'venue',
  'operator',
  'player',
  'blueprint',
  'screen',
  'league',
  'season',
  'series',
  'adjustment',
  'block',
  'template',
  'import',
  'till',
  'membership',
] as const;
export const RECORD_CHANGES = ['added', 'changed', 'removed'] as const;

/**
 * A record event says that a record changed, by id alone: names, contact details and secrets never enter the journal.
 */
export interface RecordEvent {
  type: `${(typeof RECORD_SUBJECTS)[number]}.${(typeof RECORD_CHANGES)[number]}`;
  id: string;
  /** These are the names of the fields that were set. */
  fields: string[];
  /** These are the players whom a part of an import added, or the one player whom a merge took in. */
  player_ids?: string[];
  /** This is what undoing a merge needs to know. A merge from format 1 has none. */
  merge?: MergeNote;
  /** A whole import added this many players, or this many nights if it was of results. */
  count?: number;
  /** An import of results added or replaced these nights. */
  tournament_ids?: string[];
  /** An import of results added this season. */
  season_id?: string;
}

export interface RecordAction extends Pick<Action, 'action_id' | 'at_ms' | 'operator_id' | 'command'> {
  events: [RecordEvent];
}

/**
 * This is a whole row of the journal, as it travels to a replica and to other systems. Its events only refer to their
 * free text, which travels with the records. A row that format 1 sent names no version, and has the text in its events.
 */
export type JournalRow = { position: number; request_digest: string | null; checksum: number; version?: number } & (
  | (Action & { tournament_id: string })
  | (VenueAction & { tournament_id: null })
  | (RecordAction & { tournament_id: null; seq: null; undoes: null })
);

/** Tells a venue action from a change to the records, since neither belongs to a tournament. */
export function isVenueAction<Row extends VenueAction | RecordAction>(row: Row): row is Extract<Row, VenueAction> {
  return row.events.some(({ type }) => VENUE_EVENT_TYPES.includes(type));
}

export interface JournalFilter {
  before_seq: number;
  limit: number;
  operator_id?: string;
  /** This keeps the actions that name the player, other than in the results of a close, which name everyone. */
  player_id?: string;
  /** This keeps the actions that have an event of one of these types. */
  event_types?: readonly string[];
  except_commands?: readonly string[];
}

type Stored<Row> = Omit<Row, 'events'> & { events: string; version: number; texts: string | null };

const ACTION = 'action_id, seq, at_ms, operator_id, command, events, undoes';
const CONTENTS = 'version, (SELECT texts FROM texts WHERE action_id = journal.action_id) AS texts';

function parse<Row extends { events: unknown }>({ version, texts, ...row }: Stored<Row>): Row {
  const stored = { events: row.events, texts: texts === null ? [] : (JSON.parse(texts) as string[]) };
  return { ...row, events: putTextsBack(upgraded('action', version, stored)) } as unknown as Row;
}

/** Reads the journal, which has one row for each action. It is also the audit trail and the activity feed. */
export class Journal {
  constructor(private readonly db: Database) {}

  /** Gives the position of the last row, which rises with every change to anything in the venue. */
  lastPosition(): number {
    return (
      this.db.query<{ position: number | null }, []>('SELECT max(position) AS position FROM journal').get()?.position ??
      0
    );
  }

  /** Says whether the venue's settings, or any player, season or import, has changed since that row. */
  hasRecordChangeAfter(position: number): boolean {
    const sql = `SELECT 1 FROM journal WHERE position > ? AND tournament_id IS NULL AND EXISTS (
      SELECT 1 FROM json_each('["venue", "player", "league", "season", "import"]') WHERE events ->> '$[0].type' LIKE value || '.%')`;
    return this.db.query(sql).get(position) !== null;
  }

  /** Gives what is known of the request that an action id was first used for. */
  requestOf(action_id: string): { tournament_id: string | null; request_digest: string | null } | null {
    return this.db
      .query<{ tournament_id: string | null; request_digest: string | null }, [string]>(
        `SELECT tournament_id, coalesce(request_digest, digest) AS request_digest
         FROM journal LEFT JOIN typed_requests USING (action_id) WHERE action_id = ?`,
      )
      .get(action_id);
  }

  findAction(tournament_id: string, action_id: string): Action | undefined {
    const row = this.db
      .query<Stored<Action>, [string, string]>(
        `SELECT ${ACTION}, ${CONTENTS} FROM journal WHERE action_id = ? AND tournament_id = ?`,
      )
      .get(action_id, tournament_id);
    return row ? parse<Action>(row) : undefined;
  }

  /** Finds an action of any tournament, or of the venue's own. */
  findAnyAction(action_id: string): Action | VenueAction | undefined {
    const row = this.db
      .query<Stored<Action> & { tournament_id: string | null }, [string]>(
        `SELECT tournament_id, ${ACTION}, ${CONTENTS} FROM journal WHERE action_id = ?`,
      )
      .get(action_id);
    if (!row) return undefined;
    const { tournament_id, ...stored } = row;
    if (tournament_id !== null) return parse<Action>(stored);
    const action = parse<VenueAction>({ ...stored, seq: null });
    return isVenueAction(action) ? action : undefined;
  }

  /** Gives the venue's own actions, oldest first. */
  venueActions(): VenueAction[] {
    return this.db
      .query<Stored<VenueAction>, [string]>(
        `SELECT ${ACTION}, ${CONTENTS} FROM journal
         WHERE tournament_id IS NULL AND events ->> '$[0].type' IN (SELECT value FROM json_each(?)) ORDER BY position`,
      )
      .all(JSON.stringify(VENUE_EVENT_TYPES))
      .map(parse<VenueAction>);
  }

  findRecordEvent(action_id: string): RecordEvent | undefined {
    const row = this.db
      .query<Stored<RecordAction>, [string]>(
        `SELECT events, ${CONTENTS} FROM journal WHERE action_id = ? AND tournament_id IS NULL`,
      )
      .get(action_id);
    return row ? parse<RecordAction>(row).events[0] : undefined;
  }

  /** Gives a tournament's actions, oldest first. */
  actionsOf(tournament_id: string): Action[] {
    return this.db
      .query<Stored<Action>, [string]>(
        `SELECT ${ACTION}, ${CONTENTS} FROM journal WHERE tournament_id = ? ORDER BY seq`,
      )
      .all(tournament_id)
      .map(parse<Action>);
  }

  /** Gives a tournament's actions since the last one that was taken by that time, oldest first. */
  actionsAfter(tournament_id: string, at_ms: number): Action[] {
    return this.db
      .query<Stored<Action>, { tournament_id: string; at_ms: number }>(
        `SELECT ${ACTION}, ${CONTENTS} FROM journal
         WHERE tournament_id = $tournament_id AND seq > coalesce((
           SELECT seq FROM journal WHERE tournament_id = $tournament_id AND at_ms <= $at_ms ORDER BY seq DESC LIMIT 1), 0)
         ORDER BY seq`,
      )
      .all({ tournament_id, at_ms })
      .map(parse<Action>);
  }

  /** Says whether a tournament is over and its journal is larger than this, without reading all of it. */
  isFinishedAndLongerThan(tournament_id: string, most: { actions: number; bytes: number }): boolean {
    const sql = `SELECT 1 FROM listings,
        (SELECT count(*) AS actions, total(octet_length(events)) AS bytes
         FROM (SELECT events FROM journal WHERE tournament_id = $tournament_id LIMIT $actions + 1)) AS size
      WHERE id = $tournament_id AND status NOT IN ('registering', 'running')
        AND (status != 'bagged' OR ended_at_ms NOT NULL)
        AND (size.actions > $actions OR size.bytes > $bytes)`;
    return this.db.query(sql).get({ tournament_id, ...most }) !== null;
  }

  /** Gives the tournaments' actions that were committed in the same transaction as this row, and after it. */
  actionsCommittedAfter(action_id: string): { tournament_id: string; action_id: string; command: string }[] {
    const sql = `SELECT later.tournament_id, later.action_id, later.command FROM journal AS first
      JOIN transactions ON first.position BETWEEN first_position AND last_position
      JOIN journal AS later ON later.position > first.position AND later.position <= last_position
      WHERE first.action_id = ? AND later.tournament_id NOT NULL ORDER BY later.position`;
    return this.db.query<{ tournament_id: string; action_id: string; command: string }, [string]>(sql).all(action_id);
  }

  /** Gives those of a tournament's actions that pass the filter, newest first. */
  search(tournament_id: string, filter: JournalFilter): Action[] {
    const { before_seq, limit, operator_id, player_id, event_types, except_commands = [] } = filter;
    return this.db
      .query<Stored<Action>, Record<string, string | number | null>>(
        `SELECT ${ACTION}, ${CONTENTS} FROM journal
         WHERE tournament_id = $tournament_id AND seq < $before_seq
           AND command NOT IN (SELECT value FROM json_each($except_commands))
           AND ($operator_id IS NULL OR operator_id = $operator_id)
           AND ($player_id IS NULL OR EXISTS (
             SELECT 1 FROM json_each(events) AS event
             WHERE event.value ->> 'type' != 'tournament.closed' AND instr(event.value, json_quote($player_id))))
           AND ($event_types IS NULL OR EXISTS (
             SELECT 1 FROM json_each(events) AS event
             WHERE event.value ->> 'type' IN (SELECT value FROM json_each($event_types))))
         ORDER BY seq DESC LIMIT $limit`,
      )
      .all({
        tournament_id,
        before_seq,
        limit,
        except_commands: JSON.stringify(except_commands),
        operator_id: operator_id ?? null,
        player_id: player_id ?? null,
        event_types: event_types ? JSON.stringify(event_types) : null,
      })
      .map(parse<Action>);
  }

  /** Gives the id of every tournament, in the order in which they were created. */
  tournamentIds(): string[] {
    const sql = 'SELECT tournament_id FROM journal WHERE tournament_id NOT NULL GROUP BY 1 ORDER BY min(position)';
    return this.db.query(sql).values().flat() as string[];
  }

  operatorIdsOf(tournament_id: string): string[] {
    return this.db
      .query<{ id: string }, [string]>(
        'SELECT DISTINCT operator_id AS id FROM journal WHERE tournament_id = ? AND operator_id NOT NULL',
      )
      .all(tournament_id)
      .map(({ id }) => id);
  }
}
