export const RANKINGS = `
ALTER TABLE players ADD COLUMN first_name TEXT;
ALTER TABLE players ADD COLUMN last_name TEXT;
ALTER TABLE players ADD COLUMN country TEXT;
ALTER TABLE players ADD COLUMN declines_rankings INTEGER NOT NULL DEFAULT 0;

-- These are keys like "words" and "likeness", for a player whose first and last name differ from their one name.
ALTER TABLE players ADD COLUMN full_name TEXT;
ALTER TABLE players ADD COLUMN full_words TEXT;
ALTER TABLE players ADD COLUMN full_likeness TEXT;
CREATE INDEX players_by_full_words ON players (full_words) WHERE full_words NOT NULL;
CREATE INDEX players_by_full_likeness ON players (full_likeness) WHERE full_likeness NOT NULL;

-- An erasure must also find a full name that the player no longer has.
CREATE TRIGGER player_full_name_is_changed AFTER UPDATE OF full_name ON players
WHEN new.state != 'erased' AND old.full_name != coalesce(new.full_name, '') BEGIN
  INSERT INTO former_names SELECT old.id, '[]' WHERE NOT EXISTS (SELECT 1 FROM former_names WHERE player_id = old.id);
  UPDATE former_names SET names = (
    SELECT json_group_array(value) FROM (SELECT value FROM json_each(names) UNION SELECT old.full_name))
  WHERE player_id = old.id;
END;
`;
