export const PRIVATE_GAMES = `
-- A private game is kept off the club's page.
ALTER TABLE listings ADD COLUMN is_private INTEGER NOT NULL DEFAULT 0;
`;
