import type { OutboxEntry } from '#lib/outbox/outbox-entry.ts';
import { t } from '#lib/text/staff.ts';
import type { CommandName } from '#rules/commands/commands.ts';
import { playerIdsIn } from '#rules/core/late-taps.ts';
import { intendedSaleOf } from '#rules/money/intended-sale.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
import { seatKeyOf, type FloorPlan } from './floor-plan.ts';

const BACK_IN = { status: 'active', place: null, prize: 0, exit: null, bust_action_id: null } as const;

function newcomer(player_id: string, name: string): PlayerRow {
  return {
    ...{ player_id, name, numbered_name: null, ...BACK_IN, table_id: null, seat: null, locked: false, moves: 0 },
    ...{
      ticket: 0,
      bounty: 0,
      bounty_won: 0,
      side_pots_won: 0,
      knockouts: 0,
      points: 0,
      paid: 0,
      net: 0,
      due: 0,
      bounty_due: 0,
      side_pot_due: 0,
      advance: 0,
      refund: 0,
    },
    ...{ rebuys: 0, re_entries: 0, add_ons: 0, chips: null, chips_bought: 0 },
    ...{ played_ms: 0, playing_since_ms: null, out_in_round: null, buy_in_action_id: '' },
  };
}

/** Each of these says how a player's row will stand once a waiting command has been carried out. */
const EXPECTED: Partial<Record<CommandName, (row: PlayerRow) => Partial<PlayerRow>>> = {
  'buy-in': () => ({}),
  'buy-in-many': () => ({}),
  're-entry': ({ re_entries }) => ({ ...BACK_IN, table_id: null, seat: null, re_entries: re_entries + 1 }),
  rebuy: ({ rebuys }) => ({ ...BACK_IN, rebuys: rebuys + 1 }),
  'add-on': ({ add_ons }) => ({ add_ons: add_ons + 1 }),
  bust: () => ({ status: 'busted' }),
  'report/accept': () => ({ status: 'busted' }),
  forfeit: () => ({ status: 'busted' }),
  'take-ticket': () => ({ status: 'winner' }),
  move: () => ({}),
  swap: () => ({}),
  settle: () => ({}),
};

export function seatsHeldBy(entries: OutboxEntry[]): string[] {
  return entries.flatMap(({ tap, request }) => {
    const { table_id = '', seat = 0 } = request.body as { table_id?: string; seat?: number };
    return tap?.command === 'move' ? seatKeyOf(table_id, seat) : [];
  });
}

/**
 * Shows who will be in and who out once this device's waiting actions arrive, so that the TD can carry on. It decides
 * nothing: a seat, a place or a prize is known only when the box has answered.
 */
export class PendingPlayers {
  readonly #rows = new Map<string, PlayerRow>();
  readonly #titles = new Map<string, string>();

  constructor(
    private readonly floor: FloorPlan,
    entries: OutboxEntry[],
  ) {
    for (const entry of entries) this.#expect(entry);
  }

  /** These players have a buy-in waiting, and are not in the view yet. */
  get newcomers(): PlayerRow[] {
    return [...this.#rows.values()].filter(({ player_id }) => !this.floor.player(player_id));
  }

  /** These players are coming in, or back in, and have no seat until the box draws one. */
  get unseated(): PlayerRow[] {
    return [...this.#rows.values()].filter(({ status, table_id }) => status === 'active' && table_id === null);
  }

  player(id: string | null | undefined): PlayerRow | undefined {
    return this.#rows.get(id ?? '') ?? this.floor.player(id);
  }

  /** Gives the view's rows as they will stand, followed by the newcomers. */
  applyTo(rows: PlayerRow[]): PlayerRow[] {
    if (this.#rows.size === 0) return rows;
    return [...rows.map((row) => this.#rows.get(row.player_id) ?? row), ...this.newcomers];
  }

  /** Says what is waiting for a player, such as "Bust pending". */
  noteOf(id: string | null | undefined): string | undefined {
    const title = this.#titles.get(id ?? '');
    return title && t('outbox.pending', { title });
  }

  #expect(entry: OutboxEntry): void {
    const { tap, request, title } = entry;
    if (!tap || !EXPECTED[tap.command]) return;
    // Accepted counts name players too, and put nobody out.
    if (request.body?.counts) return;
    const sale = intendedSaleOf(tap.command, request.body);
    for (const id of playerIdsIn(request.body)) {
      const rebuys = sale?.kind === 'rebuy' && sale.player_ids.includes(id);
      const row = this.player(id) ?? newcomer(id, tap.names[id] ?? '');
      const expected = EXPECTED[rebuys ? 'rebuy' : tap.command]?.(row);
      this.#rows.set(id, { ...row, ...expected });
      this.#titles.set(id, title);
    }
  }
}
