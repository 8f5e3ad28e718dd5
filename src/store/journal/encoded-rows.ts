import type { Database } from 'bun:sqlite';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import type { Action } from '../../rules/tournament/events.ts';
import { checksumOf } from '../encoding/checksums.ts';
import { putTextsBack, takeTextsOut, Texts } from '../encoding/texts.ts';
import { presentVersionOf, upgraded } from '../encoding/versions.ts';
import type { JournalRow, RecordAction } from './journal.ts';
import { hadFreeTextInFormat1, type RequestDigest } from './request-digests.ts';

/** An encoded row is ready for the journal's table, with what is stored beside it where an erasure can reach. */
export interface EncodedRow {
  /** A new row's position is null, and SQLite gives it the next one. */
  columns: Omit<JournalRow, 'position' | 'events'> & { position: number | null; events: string };
  texts: string[];
  /** This is the digest of a request that held free text. */
  erasable_digest: string | null;
}

type Identity = Omit<EncodedRow['columns'], 'events' | 'checksum' | 'version' | 'request_digest'>;

function encode(identity: Identity, events: string, texts: string[], request: RequestDigest | null): EncodedRow {
  const digest = request?.digest ?? null;
  const [request_digest, erasable_digest] = request?.has_free_text ? [null, digest] : [digest, null];
  const contents = { events, checksum: checksumOf(events), version: presentVersionOf('action') };
  return { columns: { ...identity, ...contents, request_digest }, texts, erasable_digest };
}

export function encodeAction(tournament_id: string, action: Action, request: RequestDigest | null): EncodedRow {
  const { events, texts } = takeTextsOut(action.events);
  return encode({ ...action, position: null, tournament_id }, events, texts, request);
}

export function encodeVenueAction(action: VenueAction, request: RequestDigest | null): EncodedRow {
  const { events, texts } = takeTextsOut(action.events);
  return encode({ ...action, position: null, tournament_id: null }, events, texts, request);
}

export function encodeRecordAction(action: RecordAction, request: RequestDigest | null): EncodedRow {
  const identity = { ...action, position: null, tournament_id: null, seq: null, undoes: null };
  return encode(identity, JSON.stringify(action.events), [], request);
}

/** Encodes another box's row as this release would have stored it. */
export function atPresentVersion(row: JournalRow): EncodedRow {
  const { events, texts } = upgraded('action', row.version ?? 1, { events: JSON.stringify(row.events), texts: [] });
  const is_dropped = (row.version ?? 1) === 1 && hadFreeTextInFormat1(row);
  const digest = is_dropped ? null : row.request_digest;
  return encode(row, events, texts, digest === null ? null : { digest, has_free_text: false });
}

/** Encodes a row that a replica was sent. Texts that the replica has already are kept, since names may be erased from them. */
export function encodeCopy(db: Database, copy: JournalRow): EncodedRow {
  const row = atPresentVersion(copy);
  return { ...row, texts: new Texts(db).find(copy.action_id) ?? row.texts };
}

/** Gives the action in a row, with its free text in place. */
export function actionIn({ columns, texts }: EncodedRow): Action {
  const { action_id, seq, at_ms, operator_id, command, undoes } = columns;
  const events = putTextsBack({ events: columns.events, texts });
  return { action_id, seq, at_ms, operator_id, command, events, undoes } as Action;
}

/** Only `JournalWriter` may call this, since the derived tables must follow each row. */
export function insertRow(db: Database, { columns, texts, erasable_digest }: EncodedRow): void {
  const { action_id, tournament_id } = columns;
  new Texts(db).add(action_id, tournament_id, texts);
  if (erasable_digest !== null) db.query('INSERT INTO typed_requests VALUES (?, ?)').run(action_id, erasable_digest);
  db.query(
    `INSERT INTO journal
     VALUES ($position, $action_id, $tournament_id, $seq, $at_ms, $operator_id, $command, $events, $undoes, $request_digest,
       $checksum, $version)`,
  ).run({ ...columns });
}
