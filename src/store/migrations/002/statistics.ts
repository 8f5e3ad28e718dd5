export const STATISTICS = `
-- This is derived from the journal. Each column is a JSON list with an item for each of the night's players, so that
-- years of results are read as a few hundred rows. A figure that is not known is null.
CREATE TABLE night_results (
  tournament_id TEXT PRIMARY KEY REFERENCES listings (id),
  player_ids TEXT NOT NULL,
  places TEXT NOT NULL,
  points TEXT NOT NULL,
  knockouts TEXT NOT NULL,
  prizes TEXT NOT NULL
) STRICT;

-- This is derived from the journal too. It says how often one player knocked out another in a tournament that has closed.
CREATE TABLE knockouts (
  tournament_id TEXT NOT NULL REFERENCES listings (id),
  hitman_id TEXT NOT NULL,
  victim_id TEXT NOT NULL,
  times INTEGER NOT NULL,
  PRIMARY KEY (tournament_id, hitman_id, victim_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX knockouts_by_hitman ON knockouts (hitman_id, times);
CREATE INDEX knockouts_by_victim ON knockouts (victim_id, times);

-- The standings count these players as guests.
CREATE INDEX players_unnamed ON players (id) WHERE state = 'unnamed';
`;
