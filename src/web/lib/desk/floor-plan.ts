import type { PlayerRow } from '#rules/tournament/views/player-rows.ts';
import type { TableRow } from '#rules/tournament/views/floor-view.ts';
import type { StaffView } from '#rules/tournament/views/staff-view.ts';

export interface SeatedTable extends TableRow {
  /** Seat 1 first. */
  chairs: (PlayerRow | null)[];
  players: PlayerRow[];
}

/** The staff view's flat rows, arranged as the room is. */
export class FloorPlan {
  readonly tables: SeatedTable[];
  readonly waiting: PlayerRow[];
  readonly #tables: Map<string, SeatedTable>;
  readonly #players: Map<string, PlayerRow>;

  constructor({ tables, players, queue }: StaffView) {
    this.tables = tables.map((table) => ({ ...table, chairs: Array<null>(table.seats).fill(null), players: [] }));
    this.#tables = new Map(this.tables.map((table) => [table.id, table]));
    this.#players = new Map(players.map((row) => [row.player_id, row]));
    this.waiting = queue.flatMap((id) => this.player(id) ?? []);
    for (const row of players) {
      const table = this.table(row.table_id);
      if (table && row.seat) table.chairs[row.seat - 1] = row;
    }
    for (const table of this.tables) table.players = table.chairs.filter((row) => row !== null);
  }

  table(id: string | null | undefined): SeatedTable | undefined {
    return id ? this.#tables.get(id) : undefined;
  }

  player(id: string | null | undefined): PlayerRow | undefined {
    return id ? this.#players.get(id) : undefined;
  }

  /** Empty for a player with no seat. */
  seatOf({ table_id, seat }: { table_id: string | null; seat: number | null }): string {
    const table = this.table(table_id);
    return table ? `${table.name}, seat ${seat}` : '';
  }
}
