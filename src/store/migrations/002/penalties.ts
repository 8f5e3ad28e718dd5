export const PENALTIES = `
-- This is derived from the journal. It lists the penalties and warnings that stand. A reason is typed text, so it stays
-- with the action that is named here, where an erasure reaches it.
CREATE TABLE penalties (
  id TEXT PRIMARY KEY,
  tournament_id TEXT NOT NULL REFERENCES listings (id),
  player_id TEXT NOT NULL,
  seq INTEGER NOT NULL,
  at_ms INTEGER NOT NULL,
  unit TEXT NOT NULL,
  length INTEGER NOT NULL,
  hands INTEGER NOT NULL,
  reason_action_id TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX penalties_by_player ON penalties (player_id);
`;
