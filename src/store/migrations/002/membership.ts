import { versioningOf } from '../versioning.ts';

export const MEMBERSHIP = `
CREATE TABLE membership_kinds (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  price INTEGER NOT NULL,
  -- This was the venue's currency when the kind was saved.
  priced_in TEXT NOT NULL,
  months INTEGER NOT NULL,
  -- A kind that runs by the club's year has the month in which that starts.
  first_month INTEGER,
  is_archived INTEGER NOT NULL
) STRICT;
${versioningOf('membership_kinds', 'id')}

-- This is derived from the journal. A term counts while its posting stands.
CREATE TABLE sold_terms (
  player_id TEXT NOT NULL,
  posting_id TEXT NOT NULL,
  kind_id TEXT NOT NULL,
  first_day TEXT NOT NULL,
  last_day TEXT NOT NULL,
  receipt_number INTEGER,
  PRIMARY KEY (player_id, posting_id)
) STRICT, WITHOUT ROWID;

-- These terms were paid for outside Felt. Those that were entered together share an id, and are removed together.
CREATE TABLE entered_terms (
  player_id TEXT NOT NULL REFERENCES players (id),
  id TEXT NOT NULL,
  kind_id TEXT NOT NULL REFERENCES membership_kinds (id),
  last_day TEXT NOT NULL,
  PRIMARY KEY (player_id, id)
) STRICT;
${versioningOf('entered_terms', 'player_id', 'id')}

-- The staff ended these terms, whether sold or entered. Those that were ended together share an ending.
CREATE TABLE ended_terms (
  player_id TEXT NOT NULL REFERENCES players (id),
  term_id TEXT NOT NULL,
  ending_id TEXT NOT NULL,
  ended_on TEXT NOT NULL,
  PRIMARY KEY (player_id, term_id)
) STRICT;
${versioningOf('ended_terms', 'player_id', 'term_id')}

-- Like a term, a mark stays under the id that it was given to. Merges are resolved on reading, so undoing one parts them.
CREATE TABLE player_marks (
  player_id TEXT NOT NULL REFERENCES players (id),
  mark TEXT NOT NULL CHECK (mark IN ('guest', 'barred')),
  PRIMARY KEY (player_id, mark)
) STRICT;
${versioningOf('player_marks', 'player_id', 'mark')}
`;
