export const RANKINGS = `
ALTER TABLE players ADD COLUMN first_name TEXT;
ALTER TABLE players ADD COLUMN last_name TEXT;
ALTER TABLE players ADD COLUMN country TEXT;
ALTER TABLE players ADD COLUMN declines_rankings INTEGER NOT NULL DEFAULT 0;

-- An erasure must also find a first and last name that the player no longer has.
CREATE TRIGGER player_full_name_is_changed AFTER UPDATE OF first_name, last_name ON players
WHEN new.state != 'erased'
  AND old.first_name || ' ' || old.last_name != coalesce(new.first_name || ' ' || new.last_name, '') BEGIN
  INSERT INTO former_names SELECT old.id, '[]' WHERE NOT EXISTS (SELECT 1 FROM former_names WHERE player_id = old.id);
  UPDATE former_names SET names = (
    SELECT json_group_array(value) FROM (
      SELECT value FROM json_each(names) UNION SELECT old.first_name || ' ' || old.last_name))
  WHERE player_id = old.id;
END;
`;
