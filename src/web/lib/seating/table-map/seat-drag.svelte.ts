import { t } from '#lib/text/staff.ts';
import type { DragListener } from '#lib/touch/drag-gesture.ts';
import { EdgeScroll } from '#lib/touch/edge-scroll.ts';
import type { Point } from '#lib/touch/stroke.ts';
import type { FloorPlan, SeatedTable } from '#lib/tournament/floor-plan.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
import { DragAim, spotElementAround, spotOf, type Spot } from './drag-aim.svelte.ts';
import { seatChangeOf, sendSeatChange, type SeatChange } from './seat-changes.ts';

/** This is a player, and the room as the TD saw it when they pressed that player. */
interface Pressed {
  player: PlayerRow;
  floor: FloorPlan;
}

interface Tools {
  select(player: PlayerRow): void;
  deselect(): void;
  openTable(table_id: string): void;
}

const BUZZ_MS = 15;

/**
 * Carries a player to another seat. The drop sends what two taps would, unless another device has got there first. A
 * drop that may not have been meant is only offered, and a tap on its seat sends it.
 */
export class SeatDrag implements DragListener<Pressed> {
  held: (Pressed & { by: 'mouse' | 'finger' }) | null = $state.raw(null);
  point: Point = $state.raw({ x: 0, y: 0 });
  readonly #aim = new DragAim((table_id) => this.tools.openTable(table_id));
  readonly change: SeatChange | null = $derived.by(() => {
    const { table_id, seat } = this.#aim.spot ?? {};
    const table = this.tournament.floor.table(table_id);
    return table && seat ? this.changeAt(table, seat) : null;
  });
  #offer: SeatChange | null = $state.raw(null);
  /** An offer lapses if either of its seats changes hands. */
  readonly offer: SeatChange | null = $derived.by(() => {
    const offer = this.#offer;
    if (!offer || this.#hasLeftSeat(offer.player)) return null;
    return occupantOf(this.tournament.floor, offer)?.player_id === offer.occupant?.player_id ? offer : null;
  });
  #edge_scroll = new EdgeScroll();
  #is_scrolling = false;
  #has_moved = false;

  constructor(
    private readonly tournament: TournamentClient,
    private readonly toasts: Toasts,
    private readonly tools: Tools,
  ) {}

  /** Says what a drop on this seat would do. One that has changed hands during the drag takes nobody. */
  changeAt(table: SeatedTable, seat: number): SeatChange | null {
    if (!this.held || this.#hasChangedHands({ table_id: table.id, seat })) return null;
    return seatChangeOf(this.held.player, table, seat);
  }

  offerAt({ table_id, seat }: Spot): SeatChange | null {
    return this.offer?.table_id === table_id && this.offer.seat === seat ? this.offer : null;
  }

  withdrawOffer(): void {
    this.#offer = null;
  }

  /** A press anywhere but on the offered seat turns the offer down. */
  notePress(element: Element): void {
    const spot_element = spotElementAround(element);
    if (!spot_element || !this.offerAt(spotOf(spot_element))) this.withdrawOffer();
  }

  itemAt(element: Element): Pressed | undefined {
    const { floor } = this.tournament;
    const player = this.#playerAt(element);
    return player ? { player, floor } : undefined;
  }

  lift(pressed: Pressed, point: Point, by: 'mouse' | 'finger'): void {
    this.tools.deselect();
    this.withdrawOffer();
    this.#aim.restAt(point);
    this.held = { ...pressed, by };
    this.point = point;
    this.#edge_scroll = new EdgeScroll();
    this.#is_scrolling = this.#has_moved = false;
    if (by === 'finger' && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }

  move(point: Point): void {
    this.point = point;
    this.#has_moved = true;
  }

  /** Runs on each frame, since the page can move under a pointer that is still. */
  advance(edges: DOMRect, frame_ms: number): void {
    const { scrollY } = window;
    const distance_px = this.#edge_scroll.step(this.point.y, edges, frame_ms);
    if (distance_px !== 0) window.scrollBy(0, distance_px);
    this.#is_scrolling = window.scrollY !== scrollY;
    this.#update();
  }

  drop(could_scroll: boolean): void {
    this.#update();
    const { held, change } = this;
    const { spot, was_reached } = this.#aim;
    if (!held) return;
    const is_on_own_seat = spot?.table_id === held.player.table_id && spot.seat === held.player.seat;
    if (change && was_reached && !could_scroll) void sendSeatChange(this.tournament, change);
    else if (change) this.#offer = change;
    // A press that went nowhere was a slow tap, or an unsteady click.
    else if (!this.#has_moved || (is_on_own_seat && !could_scroll)) this.tools.select(held.player);
    else if (spot && this.#hasChangedHands(spot))
      this.toasts.show('warning', t('seating.drag.seat_changed', { name: held.player.name }));
    this.cancel();
  }

  cancel(): void {
    this.held = null;
    this.#aim.restAt(this.point);
  }

  #update(): void {
    const { held } = this;
    if (!held) return;
    if (this.#hasLeftSeat(held.player)) {
      this.toasts.show('warning', t('seating.drag.player_changed', { name: held.player.name }));
      this.cancel();
    } else if (this.#is_scrolling || !this.#has_moved) this.#aim.restAt(this.point);
    else this.#aim.pointAt(this.point);
  }

  #hasLeftSeat({ player_id, status, table_id, seat }: PlayerRow): boolean {
    const now = this.tournament.floor.player(player_id);
    return now?.status !== status || now.table_id !== table_id || now.seat !== seat;
  }

  #playerAt(element: Element | null): PlayerRow | null | undefined {
    const { floor } = this.tournament;
    const seat_element = spotElementAround(element);
    if (!seat_element) return floor.player(element?.closest<HTMLElement>('[data-waiting-id]')?.dataset.waitingId);
    return occupantOf(floor, spotOf(seat_element));
  }

  #hasChangedHands(spot: Spot): boolean {
    const [was, is] = [this.held?.floor, this.tournament.floor].map((floor) => floor && occupantOf(floor, spot));
    return was?.player_id !== is?.player_id;
  }
}

function occupantOf(floor: FloorPlan, { table_id, seat = 0 }: Spot): PlayerRow | null | undefined {
  return floor.table(table_id)?.occupants[seat - 1];
}
