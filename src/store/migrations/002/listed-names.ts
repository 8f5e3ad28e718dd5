import { versioningOf } from '../versioning.ts';

export const LISTED_NAMES = `
-- A spreadsheet of results called the player this. The next one that does means the same player, even after a renaming.
CREATE TABLE listed_names (
  id TEXT PRIMARY KEY,
  spelling TEXT NOT NULL,
  player_id TEXT NOT NULL
) STRICT;
CREATE INDEX listed_names_by_spelling ON listed_names (spelling);
CREATE INDEX listed_names_by_player ON listed_names (player_id);
${versioningOf('listed_names', 'id')}

-- Undoing an import of results deletes the players whom it added, if nothing else refers to them.
CREATE TRIGGER player_is_unindexed AFTER DELETE ON players BEGIN
  INSERT INTO player_search (player_search, rowid, words) VALUES ('delete', old.number, old.words);
END;
`;
