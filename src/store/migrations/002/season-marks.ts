export const SEASON_MARKS = `
-- This is derived from the journal. It has a row for each tournament that counts double or is a season's final.
CREATE TABLE season_marks (
  tournament_id TEXT PRIMARY KEY REFERENCES listings (id),
  counts_double INTEGER NOT NULL,
  is_final INTEGER NOT NULL,
  -- A final with no points formula is no night of its season.
  is_outside_standings INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
`;
