/** SQLite can't make a column nullable, so the table is made again. Its rows keep their order. */
export const UNKNOWN_RESULTS = `
-- A figure is null where a spreadsheet of past results did not give it.
CREATE TABLE appearances_with_unknowns (
  tournament_id TEXT NOT NULL REFERENCES listings (id),
  player_id TEXT NOT NULL,
  at_ms INTEGER NOT NULL,
  place INTEGER,
  prize INTEGER DEFAULT 0,
  bounty_won INTEGER DEFAULT 0,
  knockouts INTEGER DEFAULT 0,
  points REAL DEFAULT 0,
  paid INTEGER DEFAULT 0,
  PRIMARY KEY (tournament_id, player_id)
) STRICT;
INSERT INTO appearances_with_unknowns SELECT * FROM appearances ORDER BY rowid;
DROP TABLE appearances;
ALTER TABLE appearances_with_unknowns RENAME TO appearances;
CREATE INDEX appearances_by_player ON appearances (player_id);
CREATE INDEX appearances_by_time ON appearances (at_ms, player_id);
`;
