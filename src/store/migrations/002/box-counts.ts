export const BOX_COUNTS = `
-- This is derived from the journal. The difference is the cash that was counted less what was expected then.
CREATE TABLE box_counts (
  tournament_id TEXT PRIMARY KEY,
  at_ms INTEGER NOT NULL,
  operator_id TEXT,
  currency TEXT NOT NULL,
  difference INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
`;
