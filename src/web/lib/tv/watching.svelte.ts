import { Line } from '#lib/api/line.svelte.ts';
import { send } from '#lib/api/send.ts';
import { LiveClock } from '#lib/clock/live-clock.svelte.ts';
import type { Speaker } from '#lib/clock/speaker.svelte.ts';
import { Refusal } from '#rules/refusal.ts';
import type { PublicView } from '#rules/tournament/views/public-view.ts';

/** Keeps one tournament's public view and clock up to date. */
export class Watching {
  view: PublicView | null = $state.raw(null);
  is_missing: boolean = $state(false);
  readonly clock: LiveClock;
  readonly line: Line<PublicView, PublicView>;

  constructor(
    private readonly public_key: string,
    speaker: Speaker,
  ) {
    this.clock = new LiveClock(speaker);
    this.line = new Line(`/public/${encodeURIComponent(public_key)}`, {
      hear: (message, age_ms) => {
        this.clock.hear(message, age_ms);
        if (message.type === 'snapshot' || message.type === 'update') this.view = message.data;
      },
      dropped: () => void this.#askWhy(),
    });
  }

  close(): void {
    this.line.close();
    this.clock.close();
  }

  async #askWhy(): Promise<void> {
    if (this.view) return;
    const reply = await send('GET /public/{public_key}', { public_key: this.public_key });
    this.is_missing = reply instanceof Refusal && reply.code === 'tournament_not_found';
    if (this.is_missing) this.close();
  }
}
