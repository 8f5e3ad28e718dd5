export const EVENT_DAYS = `
-- This is derived from the journal. It has a row for each day of an event of several days.
CREATE TABLE event_days (
  tournament_id TEXT PRIMARY KEY REFERENCES listings (id),
  event_id TEXT NOT NULL,
  is_final INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX event_days_by_event ON event_days (event_id, is_final);
`;
