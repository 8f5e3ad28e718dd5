import { Database } from 'bun:sqlite';
import { copyDataFile, openToRead } from './data-file.ts';
import { Scrubbing } from './scrubbing.ts';

/** As a JSON list. */
function erasedIn(path: string): string {
  using db = openToRead(path);
  return JSON.stringify(db.query("SELECT id FROM players WHERE state = 'erased'").values().flat());
}

function knowsAnyOf(path: string, ids: string): boolean {
  try {
    using db = openToRead(path);
    const sql = "SELECT 1 FROM players WHERE id IN (SELECT value FROM json_each(?)) AND state != 'erased'";
    return db.query(`${sql} UNION ALL SELECT 1 FROM scrub_due`).get(ids) !== null;
  } catch {
    // A backup that can't be read must not stop the making of good ones. It ages out like the rest.
    return false;
  }
}

function eraseIn(path: string, ids: string, newest_path: string): void {
  using db = new Database(path);
  db.run('ATTACH ? AS newest', [newest_path]);
  const erased = '(SELECT value FROM json_each(?1))';
  const details = 'name, nickname, email, phone, notes, state, words, likeness, email_key, phone_key';
  for (const sql of [
    `UPDATE main.players AS old SET (${details}) = (SELECT ${details} FROM newest.players WHERE id = old.id) WHERE id IN ${erased}`,
    `UPDATE main.adjustments SET reason = 'Erased' WHERE player_id IN ${erased}`,
    `DELETE FROM main.kept_apart WHERE player_id IN ${erased} OR other_id IN ${erased}`,
  ])
    db.run(sql, [ids]);
  db.run('DETACH newest');
  new Scrubbing(db).run();
}

/** Erases, in each backup, the players who have been erased in the newest: a restore must not bring them back. */
export function passOnErasures(newest_path: string, backups: { path: string }[]): void {
  const ids = erasedIn(newest_path);
  if (ids === '[]') return;
  for (const { path } of backups)
    if (knowsAnyOf(path, ids)) copyDataFile(path, path, (draft) => eraseIn(draft, ids, newest_path));
}
