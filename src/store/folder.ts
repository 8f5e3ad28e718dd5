import { Database, SQLiteError } from 'bun:sqlite';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';

/** The data folder can't be used. The message is one line for the person at the keyboard. */
export class FolderError extends Error {}

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'it cannot be created',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'part of the path is a file, not a folder',
};

export function cannotWrite(folder: string, error: unknown, advice = ''): FolderError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new FolderError(`Cannot write to ${folder}: ${CAUSES[code] ?? message}.${advice}`);
}

/** Makes the folder and an empty file in it, for their owner alone: they will hold PIN hashes and the signing key. */
export function fileIn(folder: string, name: string): string {
  const path = join(folder, name);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    closeSync(openSync(path, 'a', 0o600));
  } catch (error) {
    throw cannotWrite(folder, error, ' Choose another folder with --data.');
  }
  return path;
}

/**
 * Claims the folder for one server, and gives the function that lets it go.
 * The lock is the operating system's, so it dies with the process and a crash leaves nothing to clean up.
 */
export function lockFolder(folder: string): () => void {
  const lock = new Database(fileIn(folder, 'felt.lock'));
  try {
    lock.run('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!(error instanceof SQLiteError)) throw error;
    if (error.code !== 'SQLITE_BUSY')
      throw new FolderError(
        `Cannot use ${join(folder, 'felt.lock')}: ${error.message}. It holds no data, and can be deleted.`,
      );
    throw new FolderError(
      `Another Felt is already running on ${folder}. Stop it, or choose another folder with --data.`,
    );
  }
  return () => lock.close();
}
