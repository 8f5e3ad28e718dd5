/** Both tables are derived from the journal. A ticket's money is in the venue's ledger, in an account of its own. */
export const TICKETS = `
-- These are the tickets that satellites have awarded, on the terms that they were won under.
CREATE TABLE tickets (
  ticket_id TEXT PRIMARY KEY,
  satellite_id TEXT NOT NULL REFERENCES listings (id),
  started_at_ms INTEGER NOT NULL,
  winner_id TEXT NOT NULL,
  currency TEXT NOT NULL,
  value INTEGER NOT NULL,
  event_id TEXT,
  valid_days INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX tickets_by_satellite ON tickets (satellite_id);
CREATE INDEX tickets_by_winner ON tickets (winner_id);

-- This is what has been done with each ticket. Undoing a step deletes its row.
CREATE TABLE ticket_steps (
  ticket_id TEXT NOT NULL,
  step_id TEXT NOT NULL,
  position INTEGER NOT NULL REFERENCES journal (position),
  kind TEXT NOT NULL,
  player_id TEXT NOT NULL,
  -- Each of the other columns belongs to one kind of step: a sale, a transfer, or a change of terms.
  tournament_id TEXT,
  purchase TEXT,
  to_player_id TEXT,
  event_id TEXT,
  last_day TEXT,
  PRIMARY KEY (ticket_id, step_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX ticket_steps_by_receiver ON ticket_steps (to_player_id) WHERE to_player_id NOT NULL;
`;
