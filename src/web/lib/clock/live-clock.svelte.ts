import type { Cue } from '#rules/clock/cues.ts';
import { extrapolateClock } from '#rules/clock/extrapolate.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import { msToNextTick } from '#rules/clock/ticks.ts';
import type { Warning } from '#rules/clock/warnings.ts';
import type { SocketMessage } from '../../../server/live/socket-messages.ts';
import type { Speaker } from './speaker.svelte.ts';

const WARNING_SHOWN_MS = 6000;

type WithClock = { clock: ClockSnapshot };

/** Runs a screen's clock. It keeps no time of its own, and only extrapolates the server's last reading. */
export class LiveClock {
  now: ClockSnapshot | null = $state.raw(null);
  /** This is the visual warning that is showing, if there is one. */
  warning: Warning | null = $state.raw(null);

  /** This is measured against wall time, because the monotonic clock stands still while a phone sleeps. */
  #box_ahead_ms = 0;
  #redraw_timer: ReturnType<typeof setTimeout> | undefined;
  #warning_timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly speaker?: Speaker) {}

  receive(message: SocketMessage<WithClock, WithClock>, age_ms: number): void {
    if (message.type === 'pong' || message.type === 'printer.failed' || message.type === 'event.update') return;
    if (message.type === 'clock.tick') this.#take(message.data, age_ms);
    else if ('seq' in message) this.#take(message.data.clock, age_ms);
    else this.#playCue(message);
  }

  boxTimeMs(): number {
    return Math.round(Date.now() + this.#box_ahead_ms);
  }

  close(): void {
    clearTimeout(this.#redraw_timer);
    clearTimeout(this.#warning_timer);
  }

  #take(snapshot: ClockSnapshot, age_ms: number): void {
    this.#box_ahead_ms = snapshot.server_time_ms + age_ms - Date.now();
    this.#show(snapshot, performance.now() - age_ms);
  }

  #show(snapshot: ClockSnapshot, read_at_ms: number): void {
    const now = (this.now = extrapolateClock(snapshot, Math.round(performance.now() - read_at_ms)));
    clearTimeout(this.#redraw_timer);
    if (now.state !== 'running' || now.remaining_ms === 0) return;
    this.#redraw_timer = setTimeout(() => this.#show(snapshot, read_at_ms), msToNextTick(now));
  }

  #playCue(cue: Cue): void {
    const warning = cue.type === 'clock.warning' ? cue.data : null;
    if (warning?.type !== 'visual') this.speaker?.play(cue.data.sound);
    if (warning?.type === 'audio') return;
    this.warning = warning;
    clearTimeout(this.#warning_timer);
    this.#warning_timer = setTimeout(() => (this.warning = null), WARNING_SHOWN_MS);
  }
}
