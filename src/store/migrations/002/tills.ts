import { versioningOf } from '../versioning.ts';

export const TILLS = `
CREATE TABLE tills (id TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT;
${versioningOf('tills', 'id')}

-- The tables below are derived from the journal. A money line that went through a shift has the shift's id as its till_id.
CREATE TABLE shifts (
  id TEXT PRIMARY KEY,
  till_id TEXT NOT NULL,
  position INTEGER NOT NULL REFERENCES journal (position),
  operator_id TEXT,
  currency TEXT NOT NULL,
  float INTEGER NOT NULL,
  opened_at_ms INTEGER NOT NULL,
  closed_at_ms INTEGER,
  closed_by TEXT,
  -- This is a JSON list with the cash that was counted and expected in each currency, or null while the till is open.
  counts TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX shifts_by_till ON shifts (till_id, position);
CREATE INDEX shifts_by_close ON shifts (closed_at_ms, position);

-- These are the drops and top-ups that stand. A drop is below zero.
CREATE TABLE shift_moves (
  shift_id TEXT NOT NULL,
  move_id TEXT NOT NULL,
  position INTEGER NOT NULL REFERENCES journal (position),
  currency TEXT NOT NULL,
  amount INTEGER NOT NULL,
  PRIMARY KEY (shift_id, move_id)
) STRICT, WITHOUT ROWID;

-- Each choice of a shift to work at is kept, so that a late tap finds the till that its operator was at.
CREATE TABLE shift_choices (
  operator_id TEXT NOT NULL,
  position INTEGER NOT NULL REFERENCES journal (position),
  at_ms INTEGER NOT NULL,
  shift_id TEXT,
  PRIMARY KEY (operator_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE shift_actions (
  shift_id TEXT NOT NULL,
  position INTEGER NOT NULL REFERENCES journal (position),
  PRIMARY KEY (shift_id, position)
) STRICT, WITHOUT ROWID;
`;
