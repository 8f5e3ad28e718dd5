import type { Database } from 'bun:sqlite';
import type { TablePlan } from '../rules/seating/table-plan.ts';

export interface BlueprintRow {
  id: string;
  name: string;
  tables: TablePlan[];
}

export class BlueprintRecords {
  constructor(private readonly db: Database) {}

  save({ id, name, tables }: BlueprintRow): void {
    this.db
      .query('INSERT INTO blueprints VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET name = ?2, tables = ?3')
      .run(id, name, JSON.stringify(tables));
  }

  remove(id: string): void {
    this.db.query('DELETE FROM blueprints WHERE id = ?').run(id);
  }

  /** Oldest first. */
  all(): BlueprintRow[] {
    return this.db
      .query<Omit<BlueprintRow, 'tables'> & { tables: string }, []>('SELECT * FROM blueprints ORDER BY rowid')
      .all()
      .map((row) => ({ ...row, tables: JSON.parse(row.tables) as TablePlan[] }));
  }
}
