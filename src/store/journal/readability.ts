import type { Database } from 'bun:sqlite';
import { KNOWN_TYPES } from '../../rules/journal/known-types.ts';
import { NewerDataError, presentVersionOf, throwIfNewer, STORED_KINDS } from '../encoding/versions.ts';
import { RECORD_CHANGES, RECORD_SUBJECTS } from './journal.ts';

const KNOWN_COMMANDS = new Set(KNOWN_TYPES.commands);
const KNOWN_EVENTS = new Set(KNOWN_TYPES.event_types);
const KNOWN_VENUE_EVENTS = new Set([
  ...KNOWN_TYPES.venue_event_types,
  ...RECORD_SUBJECTS.flatMap((subject) => RECORD_CHANGES.map((change) => `${subject}.${change}`)),
]);

/** This digest differs between two releases if either can read something that the other can't. */
export const READER_DIGEST: string = Bun.SHA256.hash(
  JSON.stringify([KNOWN_TYPES, RECORD_SUBJECTS, STORED_KINDS.map(presentVersionOf)]),
  'base64url',
);

/**
 * Throws on an unknown event, or on a tournament's unknown command. The command of any other row is never acted on, so it
 * may be anything.
 */
export function throwIfUnknown(tournament_id: string | null, command: string, events: { type: string }[]): void {
  const known = tournament_id === null ? KNOWN_VENUE_EVENTS : KNOWN_EVENTS;
  for (const { type } of events) if (!known.has(type)) throw new NewerDataError(`the unknown event "${type}"`);
  if (tournament_id !== null && !KNOWN_COMMANDS.has(command))
    throw new NewerDataError(`the unknown command "${command}"`);
}

/** Throws if the file holds anything that this release would misread. It reads the whole journal. */
export function throwUnlessReadable(db: Database): void {
  for (const kind of STORED_KINDS) {
    const [table, column] = kind === 'action' ? ['journal', 'version'] : [kind, 'json_version'];
    // A file of format 1 has no such columns: all that it holds is of version 1.
    if (!db.query('SELECT 1 FROM pragma_table_info(?) WHERE name = ?').get(table, column)) continue;
    throwIfNewer(kind, Number(db.query(`SELECT max(${column}) FROM ${table}`).values()[0]?.[0]));
  }
  // Parsing here is quicker than SQLite's json_each. The statement is not kept, since a refusal leaves it half read.
  using rows = db.prepare<{ tournament_id: string | null; command: string; events: string }, []>(
    'SELECT tournament_id, command, events FROM journal',
  );
  for (const { tournament_id, command, events } of rows.iterate())
    throwIfUnknown(tournament_id, command, JSON.parse(events) as { type: string }[]);
}
