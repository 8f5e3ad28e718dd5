import type { Database } from 'bun:sqlite';
import type { Checkpoint } from '../rules/clock/clock.ts';

type Row = Omit<Checkpoint, 'reading'> & { reading: string };

export class Checkpoints {
  constructor(private readonly db: Database) {}

  save(tournament_id: string, { seq, at_ms, reading }: Checkpoint): void {
    this.db
      .query('INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?)')
      .run(tournament_id, seq, at_ms, JSON.stringify(reading));
  }

  find(tournament_id: string): Checkpoint | undefined {
    const row = this.db
      .query<Row, [string]>('SELECT seq, at_ms, reading FROM checkpoints WHERE tournament_id = ?')
      .get(tournament_id);
    return row ? { ...row, reading: JSON.parse(row.reading) as Checkpoint['reading'] } : undefined;
  }
}
