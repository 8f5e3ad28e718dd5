import { SQLiteError } from 'bun:sqlite';
import { statfsSync } from 'node:fs';

interface DiskSpace {
  free_bytes: number;
  total_bytes: number;
}

export function roomOn(folder: string): DiskSpace {
  const { bavail, blocks, bsize } = statfsSync(folder);
  return { free_bytes: bavail * bsize, total_bytes: blocks * bsize };
}

/** Whether an error is the disk's doing, rather than a bug. SQLite reports a quota as a failed write. */
export function diskFaultOf(error: unknown): 'full' | 'failing' | null {
  const code = error instanceof SQLiteError ? (error.code ?? '') : '';
  if (code === 'SQLITE_FULL') return 'full';
  return /^SQLITE_(IOERR|READONLY|CANTOPEN|CORRUPT)/.test(code) ? 'failing' : null;
}
