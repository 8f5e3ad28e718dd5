import type { Database } from 'bun:sqlite';
import type { CashMove, Shift, ShiftCount } from '../../rules/tills/shifts.ts';

interface ShiftRow {
  id: string;
  till_id: string;
  operator_id: string | null;
  currency: string;
  float: number;
  opened_at_ms: number;
  closed_at_ms: number | null;
  closed_by: string | null;
  counts: string | null;
}

/** This is all that the choice of a till needs to know of a shift. */
export type OpenShift = Pick<ShiftRow, 'id' | 'operator_id'>;

/** Reads the projection of the shifts. */
export class StoredShifts {
  constructor(private readonly db: Database) {}

  find(id: string): Shift | undefined {
    return this.#where('id = ?', id)[0];
  }

  latestOf(till_id: string): Shift | undefined {
    return this.#where('till_id = ? ORDER BY position DESC LIMIT 1', till_id)[0];
  }

  /** Gives a page of the closed shifts, the latest to close first. */
  closed(limit: number, offset: number): Shift[] {
    const page = 'ORDER BY closed_at_ms DESC, position DESC LIMIT ? OFFSET ?';
    return this.#where(`closed_at_ms NOT NULL ${page}`, limit, offset);
  }

  /** Gives the shifts that are open, or that were open at an earlier time. The last to open comes first. */
  open(at_ms?: number): OpenShift[] {
    const select = 'SELECT id, operator_id FROM shifts WHERE';
    if (at_ms === undefined)
      return this.db.query<OpenShift, []>(`${select} closed_at_ms IS NULL ORDER BY position DESC`).all();
    const sql = `${select} opened_at_ms <= ?1 AND (closed_at_ms IS NULL OR closed_at_ms > ?1) ORDER BY position DESC`;
    return this.db.query<OpenShift, [number]>(sql).all(at_ms);
  }

  /** Gives the shift that an operator has chosen, or had chosen at an earlier time. It may have closed. */
  chosenBy(operator_id: string, at_ms = Number.MAX_SAFE_INTEGER): string | null {
    const sql =
      'SELECT shift_id FROM shift_choices WHERE operator_id = ? AND at_ms <= ? ORDER BY position DESC LIMIT 1';
    return this.db.query<{ shift_id: string | null }, [string, number]>(sql).get(operator_id, at_ms)?.shift_id ?? null;
  }

  /** Gives the ids of the actions that changed a shift, newest first. */
  actionIdsOf(shift_id: string): string[] {
    const sql = `SELECT action_id FROM shift_actions JOIN journal USING (position)
      WHERE shift_id = ? ORDER BY position DESC`;
    return this.db.query(sql).values(shift_id).flat() as string[];
  }

  #where(condition: string, ...values: (string | number)[]): Shift[] {
    const rows = this.db.query<ShiftRow, typeof values>(`SELECT * FROM shifts WHERE ${condition}`).all(...values);
    const moves = this.db.query<CashMove, [string]>(
      'SELECT move_id, currency, amount FROM shift_moves WHERE shift_id = ? ORDER BY position',
    );
    return rows.map(({ id, till_id, operator_id, currency, float, opened_at_ms, closed_at_ms, closed_by, counts }) => ({
      id,
      till_id,
      opening: { operator_id, at_ms: opened_at_ms, currency, float },
      moves: moves.all(id),
      closing:
        closed_at_ms === null || counts === null
          ? null
          : { operator_id: closed_by, at_ms: closed_at_ms, counts: JSON.parse(counts) as ShiftCount[] },
    }));
  }
}
