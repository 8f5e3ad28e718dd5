import type { Database } from 'bun:sqlite';

/** SQLite keeps no checksums, and most changed amounts would still add up. */
export function withChecksum(events: unknown[]): { events: string; checksum: number } {
  const text = JSON.stringify(events);
  return { events: text, checksum: Bun.hash.crc32(text) };
}

/** The position of the first row whose events are not those that were written. */
export function firstChangedRow(db: Database): number | null {
  const rows = db.query<{ position: number; events: string; checksum: number }, []>(
    'SELECT position, events, checksum FROM journal',
  );
  for (const { position, events, checksum } of rows.iterate()) if (Bun.hash.crc32(events) !== checksum) return position;
  return null;
}
