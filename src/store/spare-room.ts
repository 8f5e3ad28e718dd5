import { randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytesOf } from './data-file.ts';
import { roomOn } from './disk.ts';

const SPARE_BYTES = 2 * 1024 * 1024;

/**
 * A start must write: SQLite makes its index, a clock's recovery is journalled, and each sign-in is counted. So a start
 * with room puts some by, and a start on a full disk spends it.
 */
export function keepRoomToStart(folder: string): void {
  const path = join(folder, 'felt.spare');
  const { free_bytes } = roomOn(folder);
  try {
    if (free_bytes < SPARE_BYTES) rmSync(path, { force: true });
    // Random, since a disk that compresses would give zeros no room.
    else if (free_bytes > 2 * SPARE_BYTES && bytesOf(path) < SPARE_BYTES)
      writeFileSync(path, randomBytes(SPARE_BYTES), { mode: 0o600 });
  } catch {
    // A quota can refuse what the disk has room for. Felt runs as well without it.
  }
}
