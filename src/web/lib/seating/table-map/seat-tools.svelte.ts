import { SvelteSet } from 'svelte/reactivity';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { SeatedTable } from '#lib/tournament/floor-plan.ts';
import type { Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
import { seatChangeOf, sendSeatChange } from './seat-changes.ts';
import { SeatDrag } from './seat-drag.svelte.ts';

type Tool = 'move' | 'button' | 'block';

/** Decides what a tap on a seat does. A move or a swap takes a drag, or two taps of which the first selects a player. */
export class SeatTools {
  tool: Tool = $state('move');
  readonly drag: SeatDrag;
  #selected_id: string | undefined = $state();
  readonly #open_table_ids = new SvelteSet<string>();

  constructor(
    private readonly tournament: TournamentClient,
    toasts: Toasts,
  ) {
    this.drag = new SeatDrag(tournament, toasts, this);
  }

  get can_move(): boolean {
    return this.tool === 'move' && this.tournament.may_run;
  }

  /** This is the player whom the first tap selected. The selection lapses if they lose their seat meanwhile. */
  get selected(): PlayerRow | undefined {
    const player = this.tournament.floor.player(this.#selected_id);
    return this.tool === 'move' && player?.status === 'active' && player.table_id ? player : undefined;
  }

  select({ player_id, table_id }: PlayerRow): void {
    this.#selected_id = table_id ? player_id : undefined;
  }

  deselect(): void {
    this.#selected_id = undefined;
  }

  /** Says whether the list shows this table's seats. */
  isOpen(table_id: string): boolean {
    return this.#open_table_ids.has(table_id);
  }

  /** A drag leaves the other tables open, since closing one would shift the seats under the pointer. */
  openTable(table_id: string): void {
    this.#open_table_ids.add(table_id);
  }

  toggleTable(table_id: string): void {
    if (this.#open_table_ids.delete(table_id)) return;
    this.#open_table_ids.clear();
    this.openTable(table_id);
  }

  canTap({ id: table_id, occupants, free_seats }: SeatedTable, seat: number): boolean {
    const is_taken = Boolean(occupants[seat - 1]);
    if (!this.tournament.may_run) return false;
    if (this.drag.offerAt({ table_id, seat })) return true;
    if (this.tool === 'move') return is_taken || (this.selected !== undefined && free_seats.includes(seat));
    return this.tool === 'button' || !is_taken;
  }

  tap(table: SeatedTable, seat: number): void {
    const { tournament, selected } = this;
    const { id: table_id, occupants, blocked_seats } = table;
    const occupant = occupants[seat - 1];
    const change = this.drag.offerAt({ table_id, seat }) ?? (selected && seatChangeOf(selected, table, seat));
    this.drag.withdrawOffer();
    this.deselect();
    if (this.tool === 'button') void tournament.send('set-button', { table_id, seat });
    else if (this.tool === 'block')
      void tournament.sendWithUndo('block-seat', { table_id, seat, blocked: !blocked_seats.includes(seat) });
    else if (change) void sendSeatChange(tournament, change);
    else if (occupant && !selected) this.select(occupant);
  }
}
