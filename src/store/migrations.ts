import type { Database } from 'bun:sqlite';
import { FolderError } from './folder.ts';
import { FIRST } from './migrations/001-first.ts';

/** A file's format version is the number of these that it has been through. Never edit one that has been released. */
const MIGRATIONS: readonly string[] = [FIRST];

function versionOf(db: Database): number {
  return db.query<{ user_version: number }, []>('PRAGMA user_version').get()?.user_version ?? 0;
}

export function refuseNewerFormat(db: Database): void {
  if (versionOf(db) <= MIGRATIONS.length) return;
  throw new FolderError(`${db.filename} was written by a newer Felt. Upgrade Felt to open it.`);
}

/** All in one transaction, so that a pulled plug leaves the old format or the new. */
export function migrate(db: Database): void {
  if (versionOf(db) === MIGRATIONS.length) return;
  db.transaction(() => {
    for (const sql of MIGRATIONS.slice(versionOf(db))) db.run(sql);
    db.run(`PRAGMA user_version = ${MIGRATIONS.length}`);
  }).immediate();
}
