import type { Database } from 'bun:sqlite';
import type { VenueAction } from '../../rules/commands/venue/venue-action.ts';
import { tillEventsIn, type TillEvent } from '../../rules/tills/shifts.ts';
import type { DerivedTable, Projection } from './projection.ts';

function derivedTable(name: string, ...key: string[]): DerivedTable {
  return { name, key, tournament_id: 'NULL', difference: "its tills' shifts differ from the journal" };
}

/** Keeps the shifts of the named tills as they stand. A fact that is undone loses its row. */
export class ShiftProjection implements Projection {
  readonly since_format = 2;
  readonly tables: readonly DerivedTable[] = [
    derivedTable('shifts', 'id'),
    derivedTable('shift_moves', 'shift_id', 'move_id'),
    derivedTable('shift_choices', 'operator_id', 'position'),
    derivedTable('shift_actions', 'shift_id', 'position'),
  ];

  constructor(private readonly db: Database) {}

  projectVenueAction(action: VenueAction): void {
    for (const event of tillEventsIn(action)) {
      const found = this.db.query('SELECT position FROM journal WHERE action_id = ?').values(action.action_id);
      const position = Number(found[0]?.[0]);
      this.#run('INSERT OR IGNORE INTO shift_actions VALUES (?, ?)', event.shift_id, position);
      this.#project(event, position, action.at_ms);
    }
  }

  #project(event: TillEvent, position: number, at_ms: number): void {
    const { shift_id } = event;
    switch (event.type) {
      case 'tills.opening_set': {
        if (!event.to) return this.#run('DELETE FROM shifts WHERE id = ?', shift_id);
        const { operator_id, currency, float, at_ms: opened_at_ms } = event.to;
        const row = [shift_id, event.till_id, position, operator_id, currency, float, opened_at_ms];
        return this.#run(
          'INSERT INTO shifts VALUES (?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL) ON CONFLICT DO UPDATE SET float = excluded.float',
          ...row,
        );
      }
      case 'tills.move_set': {
        const { from, to } = event;
        if (from) this.#run('DELETE FROM shift_moves WHERE shift_id = ? AND move_id = ?', shift_id, from.move_id);
        if (!to) return;
        const row = [shift_id, to.move_id, position, to.currency, to.amount];
        return this.#run('INSERT INTO shift_moves VALUES (?, ?, ?, ?, ?)', ...row);
      }
      case 'tills.closing_set': {
        const { to } = event;
        const closing = to ? [to.at_ms, to.operator_id, JSON.stringify(to.counts)] : [null, null, null];
        const sql = 'UPDATE shifts SET (closed_at_ms, closed_by, counts) = (?, ?, ?) WHERE id = ?';
        return this.#run(sql, ...closing, shift_id);
      }
      case 'tills.choice_set':
        return this.#run('INSERT INTO shift_choices VALUES (?, ?, ?, ?)', event.operator_id, position, at_ms, event.to);
    }
  }

  #run(sql: string, ...values: (string | number | null)[]): void {
    this.db.query(sql).run(...values);
  }
}
