/** The tables of the venue's records, with their primary keys. */
const RECORDS = {
  venue: 'id',
  settings: 'subject',
  logo: 'id',
  secrets: 'name',
  operators: 'id',
  screens: 'id',
  library: 'shelf id',
  blueprints: 'id',
  leagues: 'id',
  seasons: 'id',
  adjustments: 'id',
  imported: 'kind key',
  players: 'number',
  personal_keys: 'player_id',
  guest_numbers: 'number',
  kept_apart: 'player_id other_id',
};

/** No REPLACE: within a trigger, the outer statement's OR IGNORE would overrule it. */
function versioned([table, primary_key]: [string, string]): string[] {
  return Object.entries({ insert: 'new', update: 'new', delete: 'old' }).map(([change, row]) => {
    const key = `json_array(${primary_key
      .split(' ')
      .map((column) => `${row}.${column}`)
      .join()})`;
    return `CREATE TRIGGER ${table}_versioned_on_${change} AFTER ${change} ON ${table} BEGIN
  DELETE FROM record_versions WHERE kind = '${table}' AND key = ${key};
  INSERT INTO record_versions (kind, key) VALUES ('${table}', ${key});
END;`;
  });
}

export const FIRST = `
CREATE TABLE journal (
  -- Gapless, because rows are never deleted and a rolled-back insert takes no number.
  position INTEGER PRIMARY KEY,
  action_id TEXT NOT NULL UNIQUE,
  -- Both null for a change to the venue's records.
  tournament_id TEXT,
  seq INTEGER,
  at_ms INTEGER NOT NULL,
  operator_id TEXT,
  command TEXT NOT NULL,
  events TEXT NOT NULL,
  undoes TEXT REFERENCES journal (action_id),
  -- Tells a repeat from another request with the same id. Null for what Felt does by itself.
  request_digest TEXT,
  -- CRC-32 of the events.
  checksum INTEGER NOT NULL,
  UNIQUE (tournament_id, seq)
) STRICT;

CREATE TRIGGER journal_is_never_updated BEFORE UPDATE ON journal
BEGIN SELECT RAISE(ABORT, 'The journal is append-only'); END;

CREATE TRIGGER journal_is_never_deleted BEFORE DELETE ON journal
BEGIN SELECT RAISE(ABORT, 'The journal is append-only'); END;

-- INSERT OR REPLACE deletes the row in its way without firing the trigger above.
CREATE TRIGGER journal_is_never_replaced BEFORE INSERT ON journal
WHEN EXISTS (
  SELECT 1 FROM journal
  WHERE position = new.position OR action_id = new.action_id OR (tournament_id = new.tournament_id AND seq = new.seq)
)
BEGIN SELECT RAISE(ABORT, 'The journal is append-only'); END;

-- Derived from the journal, and written in the same transaction.
CREATE TABLE listings (
  id TEXT PRIMARY KEY,
  public_key TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  status TEXT NOT NULL,
  currency TEXT NOT NULL,
  created_at_ms INTEGER NOT NULL,
  field_size INTEGER NOT NULL,
  players_left INTEGER NOT NULL,
  prize_pool INTEGER NOT NULL,
  season_id TEXT REFERENCES seasons (id),
  season_reserve INTEGER NOT NULL,
  reserve_paid INTEGER NOT NULL,
  winner_id TEXT,
  ended_at_ms INTEGER,
  -- The name, folded for searching.
  words TEXT NOT NULL
) STRICT;
CREATE INDEX listings_by_status ON listings (status, ended_at_ms);
CREATE INDEX listings_by_season ON listings (season_id) WHERE season_id NOT NULL;

-- Derived from the journal too.
CREATE TABLE receipts (
  number INTEGER PRIMARY KEY,
  action_id TEXT NOT NULL REFERENCES journal (action_id)
) STRICT;

CREATE TABLE checkpoints (
  tournament_id TEXT PRIMARY KEY REFERENCES listings (id),
  seq INTEGER NOT NULL,
  at_ms INTEGER NOT NULL,
  reading TEXT NOT NULL
) STRICT;

CREATE TABLE venue (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  name TEXT NOT NULL,
  currency TEXT NOT NULL,
  locale TEXT NOT NULL,
  time_zone TEXT NOT NULL,
  rounding_unit INTEGER NOT NULL
) STRICT;

CREATE TABLE box (id INTEGER PRIMARY KEY CHECK (id = 1), venue_id TEXT NOT NULL, duty TEXT NOT NULL) STRICT;
INSERT INTO box VALUES (1, lower(hex(randomblob(6))), json_object(
  'role', 'main', 'term', lower(hex(randomblob(6))), 'began_at', 0, 'follows', json('[]'), 'is_promoted', json('false')));

-- One row for each record that there is or was, so that what a replica lacks is whatever is newer than it has.
CREATE TABLE record_versions (
  version INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  key TEXT NOT NULL,
  UNIQUE (kind, key)
) STRICT;

CREATE TABLE settings (subject TEXT PRIMARY KEY, settings TEXT NOT NULL) STRICT;

-- It has one row at most.
CREATE TABLE logo (id TEXT PRIMARY KEY, type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;

CREATE TABLE screens (id TEXT PRIMARY KEY, token_hash TEXT NOT NULL UNIQUE, settings TEXT NOT NULL) STRICT;

CREATE TABLE library (
  shelf TEXT NOT NULL CHECK (shelf IN ('block', 'template')),
  id TEXT NOT NULL,
  item TEXT NOT NULL,
  PRIMARY KEY (shelf, id)
) STRICT;

CREATE TABLE leagues (id TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT;

CREATE TABLE seasons (
  id TEXT PRIMARY KEY,
  league_id TEXT NOT NULL REFERENCES leagues (id),
  name TEXT NOT NULL,
  public_key TEXT NOT NULL UNIQUE,
  began_at_ms INTEGER NOT NULL,
  rules TEXT NOT NULL
) STRICT;

CREATE TABLE adjustments (
  id TEXT PRIMARY KEY,
  season_id TEXT NOT NULL REFERENCES seasons (id),
  player_id TEXT NOT NULL REFERENCES players (id),
  points REAL NOT NULL,
  reason TEXT NOT NULL,
  at_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE imported (kind TEXT NOT NULL, key TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (kind, key)) STRICT;
CREATE INDEX imported_by_id ON imported (id);

CREATE TABLE blueprints (id TEXT PRIMARY KEY, name TEXT NOT NULL, tables TEXT NOT NULL) STRICT;

CREATE TABLE secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL) STRICT;

CREATE TABLE operators (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,
  role TEXT NOT NULL CHECK (role IN ('admin', 'floor', 'viewer')),
  disabled INTEGER NOT NULL CHECK (disabled IN (0, 1)),
  pin_hash TEXT NOT NULL,
  pin_version INTEGER NOT NULL,
  token_version INTEGER NOT NULL
) STRICT;

CREATE TABLE wrong_pins (
  allowance TEXT PRIMARY KEY,
  count INTEGER NOT NULL,
  at_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE players (
  -- The search index refers to this number, and VACUUM may renumber an implicit rowid.
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  nickname TEXT,
  email TEXT,
  phone TEXT,
  notes TEXT,
  state TEXT NOT NULL CHECK (state IN ('unnamed', 'named', 'merged', 'erased')),
  merged_into TEXT REFERENCES players (id),
  -- The details above, folded for searching and for finding duplicates.
  words TEXT NOT NULL,
  likeness TEXT NOT NULL,
  email_key TEXT,
  phone_key TEXT
) STRICT;
CREATE INDEX players_by_words ON players (words);
CREATE INDEX players_by_likeness ON players (likeness);
CREATE INDEX players_by_email ON players (email_key) WHERE email_key NOT NULL;
CREATE INDEX players_by_phone ON players (phone_key) WHERE phone_key NOT NULL;
CREATE INDEX players_by_merge ON players (merged_into) WHERE merged_into NOT NULL;

CREATE TABLE personal_keys (player_id TEXT PRIMARY KEY REFERENCES players (id), key TEXT NOT NULL UNIQUE) STRICT;

CREATE TABLE guest_numbers (number INTEGER PRIMARY KEY) STRICT;

-- It has a row from when a player is erased until the file has been rewritten without them.
CREATE TABLE scrub_due (id INTEGER PRIMARY KEY CHECK (id = 1)) STRICT;

-- Derived from the journal, and written in the same transaction.
CREATE TABLE appearances (
  tournament_id TEXT NOT NULL REFERENCES listings (id),
  player_id TEXT NOT NULL,
  at_ms INTEGER NOT NULL,
  place INTEGER,
  prize INTEGER NOT NULL DEFAULT 0,
  bounty_won INTEGER NOT NULL DEFAULT 0,
  knockouts INTEGER NOT NULL DEFAULT 0,
  points REAL NOT NULL DEFAULT 0,
  paid INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (tournament_id, player_id)
) STRICT;
CREATE INDEX appearances_by_player ON appearances (player_id);
CREATE INDEX appearances_by_time ON appearances (at_ms, player_id);

-- Each pair is stored both ways round.
CREATE TABLE kept_apart (
  player_id TEXT NOT NULL REFERENCES players (id),
  other_id TEXT NOT NULL REFERENCES players (id),
  PRIMARY KEY (player_id, other_id)
) STRICT;

-- The words arrive folded and split, so the tokenizer has only the spaces to find.
CREATE VIRTUAL TABLE player_search USING fts5 (
  words, content = players, content_rowid = number, tokenize = ascii, prefix = '1 2 3'
);

CREATE TRIGGER player_is_indexed AFTER INSERT ON players BEGIN
  INSERT INTO player_search (rowid, words) VALUES (new.number, new.words);
END;

CREATE TRIGGER player_is_reindexed AFTER UPDATE OF words ON players BEGIN
  INSERT INTO player_search (player_search, rowid, words) VALUES ('delete', old.number, old.words);
  INSERT INTO player_search (rowid, words) VALUES (new.number, new.words);
END;

${Object.entries(RECORDS).flatMap(versioned).join('\n')}
`;
