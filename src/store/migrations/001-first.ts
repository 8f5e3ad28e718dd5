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
  season_reserve INTEGER NOT NULL,
  winner_id TEXT,
  -- The name, folded for searching.
  words TEXT NOT NULL
) STRICT;
CREATE INDEX listings_by_status ON listings (status);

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

CREATE TABLE receipt_settings (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  settings TEXT NOT NULL
) STRICT;

CREATE TABLE library (
  shelf TEXT NOT NULL CHECK (shelf IN ('block', 'template')),
  id TEXT NOT NULL,
  item TEXT NOT NULL,
  PRIMARY KEY (shelf, id)
) STRICT;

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
  email TEXT,
  phone TEXT,
  words TEXT NOT NULL
) STRICT;
CREATE INDEX players_by_words ON players (words);

-- Each pair is stored both ways round.
CREATE TABLE kept_apart (
  player_id TEXT NOT NULL REFERENCES players (id),
  other_id TEXT NOT NULL REFERENCES players (id),
  PRIMARY KEY (player_id, other_id)
) STRICT;

-- The words arrive folded and split, so the tokenizer has only the spaces to find.
CREATE VIRTUAL TABLE player_search USING fts5 (words, content = players, content_rowid = number, tokenize = ascii);

CREATE TRIGGER player_is_indexed AFTER INSERT ON players BEGIN
  INSERT INTO player_search (rowid, words) VALUES (new.number, new.words);
END;

CREATE TRIGGER player_is_reindexed AFTER UPDATE OF words ON players BEGIN
  INSERT INTO player_search (player_search, rowid, words) VALUES ('delete', old.number, old.words);
  INSERT INTO player_search (rowid, words) VALUES (new.number, new.words);
END;
`;
