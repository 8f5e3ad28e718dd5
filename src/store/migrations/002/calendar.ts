import { versioningOf } from '../versioning.ts';

/** Gives the SQL for a value of the last event in a listing's journal that meets a condition. A damaged row is passed over. */
function ofLastEvent(value: string, hint: string, condition: string): string {
  return `(SELECT ${value} FROM journal, json_each(iif(json_valid(events), events, '[]')) AS event
    WHERE tournament_id = listings.id AND instr(events, '${hint}') AND ${condition}
    ORDER BY seq DESC, event.key DESC LIMIT 1)`;
}

const PLANNED_START = ofLastEvent(
  "event.value ->> '$.to.planned_start_ms'",
  'planned_start_ms',
  "json_type(event.value, '$.to.planned_start_ms') NOT NULL",
);
const START = ofLastEvent(
  "iif(event.value ->> 'type' = 'tournament.started', at_ms, NULL)",
  'tournament.start',
  "event.value ->> 'type' IN ('tournament.started', 'tournament.start_voided')",
);

/** The listings are filled in here and not derived again, since a damaged tournament has nothing but its listing. */
export const CALENDAR = `
ALTER TABLE listings ADD COLUMN starts_at_ms INTEGER;
ALTER TABLE listings ADD COLUMN date_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE listings ADD COLUMN series_id TEXT;
ALTER TABLE listings ADD COLUMN series_day TEXT;
ALTER TABLE listings ADD COLUMN has_sign_ups INTEGER NOT NULL DEFAULT 0;
ALTER TABLE listings ADD COLUMN rollovers_taken INTEGER NOT NULL DEFAULT 0;
UPDATE listings SET starts_at_ms = ${PLANNED_START};
UPDATE listings SET date_ms = coalesce(${START}, starts_at_ms, created_at_ms);
CREATE INDEX listings_by_series ON listings (series_id, series_day) WHERE series_id NOT NULL;

-- A series that was ended is among the removals. Its dates, with their moves and skips, are tournaments.
CREATE TABLE series (
  id TEXT PRIMARY KEY,
  plan TEXT NOT NULL,
  json_version INTEGER NOT NULL
) STRICT;
${versioningOf('series', 'id')}
`;
