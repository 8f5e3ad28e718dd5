import type { Database } from 'bun:sqlite';
import { rewriteEvents } from '../../encoding/journal-rewriting.ts';
import { Texts, type StoredEvents } from '../../encoding/texts.ts';
import { presentVersionOf, upgraded } from '../../encoding/versions.ts';
import { eraseReasons } from '../../erasure/erasures.ts';
import { Scrubber } from '../../erasure/scrubber.ts';
import { dropTypedDigestsOfFormat1 } from '../../journal/request-digests.ts';
import { versioningOf } from '../versioning.ts';

const TABLES = `
-- The rows that are there already are brought up to the present version below.
ALTER TABLE journal ADD COLUMN version INTEGER NOT NULL DEFAULT ${presentVersionOf('action')};

-- This holds what people typed into an action, as a JSON list. It is outside the journal so that an erasure can change
-- it. An action of the venue's own has no tournament.
CREATE TABLE texts (action_id TEXT PRIMARY KEY, tournament_id TEXT, texts TEXT NOT NULL) STRICT;
${versioningOf('texts', 'action_id')}

-- This holds the digests of requests with free text, which the journal leaves out for the same reason.
CREATE TABLE typed_requests (action_id TEXT PRIMARY KEY, digest TEXT NOT NULL) STRICT;
${versioningOf('typed_requests', 'action_id')}

-- This holds the names and nicknames that a player no longer has, as a JSON list, only so that an erasure can find them
-- in texts. They are no part of the key, which record_versions would keep after the erasure.
CREATE TABLE former_names (player_id TEXT PRIMARY KEY, names TEXT NOT NULL) STRICT;
${versioningOf('former_names', 'player_id')}

CREATE TRIGGER player_is_renamed AFTER UPDATE OF name, nickname ON players
WHEN new.state != 'erased' AND (old.name != new.name OR old.nickname != coalesce(new.nickname, '')) BEGIN
  INSERT INTO former_names SELECT old.id, '[]' WHERE NOT EXISTS (SELECT 1 FROM former_names WHERE player_id = old.id);
  UPDATE former_names SET names = (
    SELECT json_group_array(value) FROM (
      SELECT value FROM json_each(names)
      UNION SELECT old.name WHERE old.state != 'unnamed' AND old.name != new.name
      UNION SELECT old.nickname WHERE old.nickname != coalesce(new.nickname, '')))
  WHERE player_id = old.id;
END;

CREATE TRIGGER player_is_erased AFTER UPDATE OF state ON players WHEN new.state = 'erased' BEGIN
  DELETE FROM former_names WHERE player_id = new.id;
END;

CREATE INDEX erased_players ON players (id) WHERE state = 'erased';
`;

/**
 * Upgrades the journal's rows. A replica upgrades a format 1 stream with the same function, so the two journals stay
 * equal.
 */
function upgradeRows(db: Database): void {
  const rows = db.query<{ action_id: string; tournament_id: string | null; events: string }, []>(
    'SELECT action_id, tournament_id, events FROM journal ORDER BY position',
  );
  const [store, rewritten] = [new Texts(db), new Map<string, string>()];
  for (const { action_id, tournament_id, events } of rows.iterate()) {
    const stored = upgraded<StoredEvents>('action', 1, { events, texts: [] });
    if (tournament_id !== null) store.add(action_id, tournament_id, stored.texts);
    if (stored.events !== events) rewritten.set(action_id, stored.events);
  }
  if (db.query('SELECT 1 FROM journal').get() === null) return;
  dropTypedDigestsOfFormat1(db);
  rewriteEvents(db, rewritten);
  // Format 1 could not erase the reason for a tournament's points.
  eraseReasons(db);
  // The old rows stay in the file's free space until it is rewritten.
  new Scrubber(db).schedule();
}

export const TEXTS = [TABLES, upgradeRows];
