import { updated } from '$app/state';
import { LiveSocket } from '#lib/api/live-socket.svelte.ts';
import { send } from '#lib/api/send.ts';
import { LiveClock } from '#lib/clock/live-clock.svelte.ts';
import { phaseOf, type Phase } from '#lib/clock/phase.ts';
import { Format } from '#lib/format.ts';
import { present } from '#rules/core/assert.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import { Refusal } from '#rules/core/refusal.ts';
import type { PublicView } from '#rules/views/tournament/public-view.ts';
import type { PublicSocketMessage } from '../../../server/live/socket-messages.ts';
import { withoutSpoilers } from './spoilers.ts';
import type { VoiceAnnouncer } from './voice-announcer.ts';

/** Keeps one tournament's public view and clock up to date. */
export class PublicFeed {
  #view: PublicView | null = $state.raw(null);
  #spoiler_timer: ReturnType<typeof setTimeout> | undefined;
  /** The TVs have yet to open a mystery envelope that has been drawn, so nothing may give its amount away. */
  is_in_suspense: boolean = $state(false);
  is_missing: boolean = $state(false);
  /** A box that is not sure of what it shows sends this warning with each tick. */
  notice: string | undefined = $state();
  readonly live_clock: LiveClock;
  readonly socket: LiveSocket<PublicView, PublicView>;
  readonly format: Format = $derived(new Format(this.view.venue, this.view.currency));

  /** A feed with no announcer is silent. */
  constructor(
    readonly public_key: string,
    private readonly announcer?: VoiceAnnouncer,
  ) {
    this.live_clock = new LiveClock(announcer?.speaker);
    this.socket = new LiveSocket(`/public/${encodeURIComponent(public_key)}`, {
      onMessage: (message, age_ms) => this.#receive(message, age_ms),
      onClose: () => void this.#checkIfMissing(),
    });
  }

  /** The view, the clock and the format can be read only once this is true. */
  get is_ready(): boolean {
    return this.#view !== null && !this.is_missing;
  }

  get view(): PublicView {
    return present(this.#view, 'a view');
  }

  get clock(): ClockSnapshot {
    return present(this.live_clock.now, 'a clock');
  }

  get phase(): Phase {
    return phaseOf(this.view.status, this.clock, this.socket.is_offline);
  }

  close(): void {
    this.socket.close();
    this.live_clock.close();
    clearTimeout(this.#spoiler_timer);
  }

  #receive(message: PublicSocketMessage, age_ms: number): void {
    this.live_clock.receive(message, age_ms);
    if (message.type === 'clock.tick') this.notice = message.notice;
    if (message.type === 'clock.level_change') this.announcer?.readOutSoon(this);
    if (message.type === 'update' && this.#view) this.announcer?.playCuesFor(this.#view, message.data);
    if (message.type === 'snapshot' || message.type === 'update') this.#show(message.data);
    // A snapshot follows each connection, and the box may have been away for an upgrade.
    if (message.type === 'snapshot') void updated.check();
  }

  #show(latest: PublicView): void {
    const now_ms = this.live_clock.boxTimeMs();
    const { view, until_ms } = withoutSpoilers(latest, now_ms);
    this.#view = view;
    this.is_in_suspense = until_ms !== null;
    clearTimeout(this.#spoiler_timer);
    if (until_ms !== null) this.#spoiler_timer = setTimeout(() => this.#show(latest), until_ms - now_ms);
  }

  async #checkIfMissing(): Promise<void> {
    const reply = await send('GET /public/{public_key}', { public_key: this.public_key });
    this.is_missing = reply instanceof Refusal && reply.code === 'tournament_not_found';
    if (this.is_missing) this.close();
  }
}

/** Follows the tournament with the given key, for as long as the calling component lives. */
export function followPublicFeed(
  publicKey: () => string | null | undefined,
  announcer?: VoiceAnnouncer,
): { readonly feed?: PublicFeed } {
  const key = $derived(publicKey());
  let feed: PublicFeed | undefined = $state.raw();
  $effect(() => {
    const opened = (feed = key ? new PublicFeed(key, announcer) : undefined);
    return () => opened?.close();
  });
  return {
    get feed() {
      return feed;
    },
  };
}
