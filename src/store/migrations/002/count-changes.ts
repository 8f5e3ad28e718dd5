export const COUNT_CHANGES = `
-- This is derived from the journal. It has each count of a box or a shift, and each later change to a count, a float or a drop.
CREATE TABLE count_changes (
  -- This is a shift's id, or a tournament's for its box.
  till_id TEXT NOT NULL,
  position INTEGER NOT NULL REFERENCES journal (position),
  currency TEXT NOT NULL,
  at_ms INTEGER NOT NULL,
  operator_id TEXT,
  cause TEXT NOT NULL,
  -- The action added this much to the cash that was counted less the cash that is expected.
  amount INTEGER NOT NULL,
  -- A count stands after the action, so any cash that is recorded from then on changes that difference too.
  is_counted INTEGER NOT NULL,
  PRIMARY KEY (till_id, position, currency)
) STRICT, WITHOUT ROWID;
`;
