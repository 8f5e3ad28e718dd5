import type { Database } from 'bun:sqlite';
import { FIRST } from './migrations/001-first.ts';

/** A file's format version is the number of these that it has been through. Never edit one that has been released. */
export const MIGRATIONS: readonly string[] = [FIRST];
export const FORMAT_VERSION: number = MIGRATIONS.length;

/** "Felt" in ASCII. In the file's header, it tells Felt's files from other programs'. */
export const FELT_FILE = 0x46656c74;

export function versionOf(db: Database): number {
  return db.query<{ user_version: number }, []>('PRAGMA user_version').get()?.user_version ?? 0;
}

/** All in one transaction, so that a pulled plug leaves the old format or the new. */
export function migrate(db: Database, migrations: readonly string[]): void {
  if (versionOf(db) === migrations.length) return;
  db.transaction(() => {
    for (const sql of migrations.slice(versionOf(db))) db.run(sql);
    db.run(`PRAGMA user_version = ${migrations.length}; PRAGMA application_id = ${FELT_FILE}`);
  }).immediate();
}
