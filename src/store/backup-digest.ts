import { Database } from 'bun:sqlite';

// SQLite keeps no checksums, and most changed amounts still add up. So each backup, which may lie for years on a cheap
// stick, carries a digest of its journal in a table that only backups have.

function digestUpTo(db: Database, position: number): string {
  const hash = new Bun.CryptoHasher('sha256');
  for (const row of db.query('SELECT * FROM journal WHERE position <= ? ORDER BY position').iterate(position))
    hash.update(JSON.stringify(row));
  return hash.digest('hex');
}

export function addDigest(path: string): void {
  using db = new Database(path);
  const { position } = db.query('SELECT count(*) AS position FROM journal').get() as { position: number };
  db.run('DROP TABLE IF EXISTS backup_digest');
  db.run('CREATE TABLE backup_digest AS SELECT ? AS position, ? AS digest', [position, digestUpTo(db, position)]);
}

/** Takes the digest out of a copy, and says whether the journal has changed since. A data folder's own file has none. */
export function takeDigest(path: string): 'matches' | 'differs' | 'none' {
  using db = new Database(path);
  if (!db.query("SELECT 1 FROM sqlite_schema WHERE name = 'backup_digest'").get()) return 'none';
  const kept = db.query<{ position: number; digest: string }, []>('SELECT * FROM backup_digest').get();
  const matches = kept !== null && kept.digest === digestUpTo(db, kept.position);
  db.run('DROP TABLE backup_digest');
  return matches ? 'matches' : 'differs';
}
