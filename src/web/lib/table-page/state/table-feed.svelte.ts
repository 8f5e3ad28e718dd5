import { updated } from '$app/state';
import { LiveSocket } from '#lib/api/live-socket.svelte.ts';
import { send } from '#lib/api/send.ts';
import { LiveClock } from '#lib/clock/live-clock.svelte.ts';
import { phaseOf, type Phase } from '#lib/clock/phase.ts';
import { Format } from '#lib/format.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import { present } from '#rules/core/assert.ts';
import { Refusal } from '#rules/core/refusal.ts';
import type { TableView } from '#rules/views/table-links/table-view.ts';
import type { SocketMessage } from '../../../../server/live/socket-messages.ts';

/** A table's page shows no amounts, and this is the code for no currency. */
const NO_CURRENCY = 'XXX';

const DEAD_ENDS = ['table_link_not_found', 'table_link_ended'];

export interface SeatedPlayer {
  seat: number;
  player_id: string;
  name: string;
}

/** Keeps one table's view and the clock up to date. */
export class TableFeed {
  #view: TableView | null = $state.raw(null);
  /** This says why the link does not work. */
  dead_end: Refusal | undefined = $state.raw();
  /** A box that is not sure of what it shows sends this warning with each tick. */
  notice: string | undefined = $state();
  readonly live_clock = new LiveClock();
  readonly socket: LiveSocket<TableView, TableView>;
  readonly format: Format = $derived(new Format(this.view.venue, NO_CURRENCY));
  readonly players: SeatedPlayer[] = $derived(
    this.view.seats.flatMap(({ seat, player }) =>
      player ? [{ seat, player_id: player.player_id, name: player.name }] : [],
    ),
  );

  constructor(readonly key: string) {
    this.socket = new LiveSocket(`/table/${encodeURIComponent(key)}`, {
      onMessage: (message, age_ms) => this.#receive(message, age_ms),
      onClose: () => void this.#checkIfDead(),
    });
  }

  /** The view, the clock, the format and the players can be read only once this is true. */
  get is_ready(): boolean {
    return this.#view !== null;
  }

  get view(): TableView {
    return present(this.#view, 'a view');
  }

  get clock(): ClockSnapshot {
    return present(this.live_clock.now, 'a clock');
  }

  get phase(): Phase {
    return phaseOf(this.view.status, this.clock, this.socket.is_offline);
  }

  can(kind: TableView['can_report'][number]): boolean {
    return this.view.can_report.includes(kind);
  }

  close(): void {
    this.socket.close();
    this.live_clock.close();
  }

  #receive(message: SocketMessage<TableView, TableView>, age_ms: number): void {
    this.dead_end = undefined;
    this.live_clock.receive(message, age_ms);
    if (message.type === 'clock.tick') this.notice = message.notice;
    if (message.type === 'snapshot' || message.type === 'update') this.#view = message.data;
    // A snapshot follows each connection, and the box may have been away for an upgrade.
    if (message.type === 'snapshot') void updated.check();
  }

  /** An undo can bring back a link that has ended, so the socket keeps trying. */
  async #checkIfDead(): Promise<void> {
    if (this.dead_end) return;
    const reply = await send('GET /table/{key}', { key: this.key });
    if (!(reply instanceof Refusal && DEAD_ENDS.includes(reply.code))) return;
    this.dead_end = reply;
    if (reply.code === 'table_link_not_found') this.close();
  }
}
