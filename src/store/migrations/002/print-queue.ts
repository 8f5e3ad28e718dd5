import { versioningOf } from '../versioning.ts';

export const PRINT_QUEUE = `
-- This is the network printer's queue. What the printer does is not a tournament's action, so it is not in the journal.
CREATE TABLE papers (
  number INTEGER PRIMARY KEY,
  -- The printer has taken the receipt this many times.
  taken INTEGER NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('queued', 'unconfirmed', 'dropped', 'done'))
) STRICT;
CREATE INDEX papers_by_state ON papers (state);
${versioningOf('papers', 'number')}

-- This is derived from the journal. It counts the browser's prints of the receipts that belong to no tournament.
CREATE TABLE receipt_prints (number INTEGER PRIMARY KEY, prints INTEGER NOT NULL) STRICT;
`;
