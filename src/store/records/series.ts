import type { Database } from 'bun:sqlite';
import type { Series, SeriesPlan } from '../../rules/library/series.ts';
import { fromJson, type Versioned } from '../encoding/json-values.ts';
import { presentVersionOf } from '../encoding/versions.ts';
import { presenceIs } from './removals.ts';

export class SeriesRecords {
  constructor(private readonly db: Database) {}

  save(id: string, plan: SeriesPlan): void {
    this.db
      .query('INSERT INTO series VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET plan = ?2, json_version = ?3')
      .run(id, JSON.stringify(plan), presentVersionOf('series'));
  }

  /** Gives the series that have not been ended, oldest first. */
  running(): Series[] {
    return this.#where(presenceIs('present'));
  }

  find(id: string): Series | undefined {
    return this.#where('id = ?', id)[0];
  }

  #where(condition: string, ...values: string[]): Series[] {
    return this.db
      .query<Versioned<{ id: string; plan: string; is_ended: number }>, string[]>(
        `SELECT *, ${presenceIs('removed')} AS is_ended FROM series WHERE ${condition} ORDER BY rowid`,
      )
      .all(...values)
      .map(({ id, plan, json_version, is_ended }) => ({
        ...fromJson<SeriesPlan>('series', json_version, plan),
        id,
        is_ended: is_ended === 1,
      }));
  }
}
