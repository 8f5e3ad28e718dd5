import { t } from '#lib/text/staff.ts';
import type { TableRow } from '#rules/views/seating/floor-view.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';

export interface SeatedTable extends TableRow {
  /** Each seat has its player or null, with seat 1 first. */
  occupants: (PlayerRow | null)[];
  players: PlayerRow[];
  free_seats: number[];
}

const NAME_ORDER = new Intl.Collator('en', { numeric: true });

export function seatKeyOf(table_id: string, seat: number): string {
  return `${table_id} ${seat}`;
}

/** Arranges the staff view's flat rows by table and seat. */
export class FloorPlan {
  /** These are the open tables, sorted by name. */
  readonly tables: SeatedTable[];
  /** These tables of a shootout have only players who are through to the next round. */
  readonly finished_tables: SeatedTable[];
  readonly waiting: PlayerRow[];
  /** Nobody in a shootout has a seat until round 1 is drawn. */
  readonly awaits_draw: boolean;
  readonly #tables: Map<string, SeatedTable>;
  readonly #names: Map<string, string>;
  readonly #players: Map<string, PlayerRow>;

  /** `held_seats` are those that a waiting move will fill, as `seatKeyOf` writes them. */
  constructor({ tables, closed_tables, players, queue, shootout }: StaffView, held_seats: string[] = []) {
    this.tables = tables
      .map((table): SeatedTable => ({
        ...table,
        occupants: Array<null>(table.seats).fill(null),
        players: [],
        free_seats: [],
      }))
      .sort((a, b) => NAME_ORDER.compare(a.name, b.name));
    this.#tables = new Map(this.tables.map((table) => [table.id, table]));
    this.#names = new Map([...tables, ...closed_tables].map(({ id, name }) => [id, name]));
    this.#players = new Map(players.map((row) => [row.player_id, row]));
    this.awaits_draw = shootout?.is_drawn === false;
    this.waiting = queue.flatMap((id) => this.player(id) ?? []);
    for (const row of players) {
      const table = this.table(row.table_id);
      if (table && row.seat) table.occupants[row.seat - 1] = row;
    }
    for (const table of this.tables) {
      table.players = table.occupants.filter((row) => row !== null);
      table.free_seats = table.occupants.flatMap((row, index) =>
        row || table.blocked_seats.includes(index + 1) || held_seats.includes(seatKeyOf(table.id, index + 1))
          ? []
          : [index + 1],
      );
    }
    const finished_ids = new Set(shootout?.finished_table_ids);
    this.finished_tables = this.tables.filter(({ id, players }) => finished_ids.has(id) && players.length > 0);
  }

  table(id: string | null | undefined): SeatedTable | undefined {
    return id ? this.#tables.get(id) : undefined;
  }

  /** Names a table, even one that is closed. */
  tableName(id: string | null): string {
    return this.#names.get(id ?? '') ?? '';
  }

  player(id: string | null | undefined): PlayerRow | undefined {
    return id ? this.#players.get(id) : undefined;
  }

  /** Says where a player sits. The text is empty for a player with no seat. */
  seatOf({ table_id, seat }: { table_id: string | null; seat: number | null }): string {
    return table_id ? t('seating.table_and_seat', { table: this.tableName(table_id), seat: seat ?? '' }) : '';
  }
}
