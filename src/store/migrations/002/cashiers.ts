import { versioningOf } from '../versioning.ts';

/**
 * SQLite can't change a CHECK, so the table is made again. Each row keeps its rowid, by which the staff are listed. The
 * triggers go with the old table and return after the copy, so no version moves and a replica is sent nothing.
 */
export const CASHIERS = `
ALTER TABLE operators RENAME TO format_1_operators;
CREATE TABLE operators (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,
  role TEXT NOT NULL CHECK (role IN ('admin', 'floor', 'cashier', 'viewer')),
  disabled INTEGER NOT NULL CHECK (disabled IN (0, 1)),
  pin_hash TEXT NOT NULL,
  pin_version INTEGER NOT NULL,
  token_version INTEGER NOT NULL
) STRICT;
INSERT INTO operators (rowid, id, name, name_key, role, disabled, pin_hash, pin_version, token_version)
SELECT rowid, * FROM format_1_operators;
DROP TABLE format_1_operators;
${versioningOf('operators', 'id')}
`;
