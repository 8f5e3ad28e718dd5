import { LiveSocket } from '#lib/api/live-socket.svelte.ts';
import { send } from '#lib/api/send.ts';
import { LiveClock } from '#lib/clock/live-clock.svelte.ts';
import type { Speaker } from '#lib/clock/speaker.svelte.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import type { Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import { Refusal } from '#rules/core/refusal.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';
import { applyUpdate } from '#rules/views/tournament/staff-updates.ts';
import type { StaffSocketMessage, StaffSocketUpdate } from '../../../server/live/socket-messages.ts';
import { RecentActivity } from './recent-activity.svelte.ts';

/** Every screen tells namesakes apart, so their rows take the numbered name as they arrive. */
function withNumberedNames<View extends Pick<StaffView, 'players'>>(view: View): View {
  return {
    ...view,
    players: view.players.map((row) => (row.numbered_name ? { ...row, name: row.numbered_name } : row)),
  };
}

/** Keeps one tournament's staff view, clock and activity up to date. They change only when the server says so. */
export class StaffFeed {
  view: StaffView | null = $state.raw(null);
  is_missing: boolean = $state(false);
  /** Holds the printer's latest failure, until the notice of waiting receipts has taken it up. */
  printer_fault: string | null = $state(null);
  readonly clock: LiveClock;
  readonly activity: RecentActivity;
  readonly socket: LiveSocket<StaffView, StaffSocketUpdate>;

  constructor(
    readonly id: string,
    private readonly session: StaffSession,
    private readonly toasts: Toasts,
    speaker: Speaker,
  ) {
    this.clock = new LiveClock(speaker);
    this.activity = new RecentActivity(id, session);
    this.socket = new LiveSocket(`/tournaments/${encodeURIComponent(id)}`, {
      onMessage: (message, age_ms) => this.#receive(message, age_ms),
      onClose: () => void this.#findOutWhyClosed(),
    });
  }

  /** Keeps the view on the device, for a page that is opened again while the box can't be reached. */
  keepView(): void {
    if (!this.view || !this.clock.now) return;
    const clock = { ...this.clock.now, server_time_ms: this.clock.boxTimeMs() };
    this.session.kept.set(`view.${this.id}`, { ...this.view, clock });
  }

  /** Keeps the view that is on screen, or shows the one that was kept if none has come. */
  goOffline(): void {
    if (this.view) return this.keepView();
    const kept = this.session.kept.get<StaffView>(`view.${this.id}`);
    if (!kept) return;
    this.view = kept.value;
    const age_ms = Math.max(0, Date.now() - kept.saved_at_ms);
    this.clock.receive({ type: 'snapshot', seq: kept.value.seq, data: kept.value }, age_ms);
  }

  close(): void {
    this.keepView();
    this.socket.close();
    this.clock.close();
    // A toast's Undo must not follow the TD into another tournament.
    this.toasts.dismiss();
  }

  #receive(message: StaffSocketMessage, age_ms: number): void {
    this.clock.receive(message, age_ms);
    if (message.type === 'snapshot') {
      this.view = withNumberedNames(message.data);
      void this.activity.reload();
    } else if (message.type === 'printer.failed') {
      this.printer_fault = message.data.detail;
    } else if (message.type === 'event.update' && this.view) {
      this.view = { ...this.view, ...message.data };
    } else if (message.type === 'update' && this.view) {
      const { activity, ...update } = message.data;
      this.view = applyUpdate(this.view, withNumberedNames(update));
      this.activity.add(activity);
    }
  }

  async #findOutWhyClosed(): Promise<void> {
    const reply = await send('GET /tournaments/{id}/clock', { id: this.id });
    if (!(reply instanceof Refusal)) return;
    if (reply.code === 'signed_out') await this.session.refresh();
    this.is_missing = reply.code === 'tournament_not_found';
    if (this.is_missing) this.close();
  }
}
