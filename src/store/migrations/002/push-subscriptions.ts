import { versioningOf } from '../versioning.ts';

export const PUSH_SUBSCRIPTIONS = `
-- A row is one browser's wish to hear of a player in a tournament, of a sign-up, or with no tournament of a player anywhere.
CREATE TABLE push_subscriptions (
  -- A free slot is used again, since record_versions keeps a row for every key that has ever been used.
  slot INTEGER PRIMARY KEY,
  endpoint TEXT NOT NULL,
  p256dh TEXT NOT NULL,
  auth TEXT NOT NULL,
  tournament_id TEXT,
  player_id TEXT,
  sign_up_id TEXT,
  -- This is the key of the tournament's link or of the personal link, by which the subscription was made.
  link_key TEXT NOT NULL,
  renewed_at_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX push_subscriptions_by_endpoint ON push_subscriptions (endpoint);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player_id);
CREATE INDEX push_subscriptions_by_tournament ON push_subscriptions (tournament_id, sign_up_id);
${versioningOf('push_subscriptions', 'slot')}
`;
