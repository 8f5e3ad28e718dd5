import { untrack } from 'svelte';
import { Speaker } from '#lib/clock/speaker.svelte.ts';
import { buzz } from '#lib/touch/buzz.ts';
import type { TableFeed } from './table-feed.svelte.ts';

const RESUMED_SHOWN_MS = 60_000;

/** Rings and buzzes when the dealer has something new to do, since their eyes are on the cards. */
export class TableAlerts {
  /** Hand-for-hand play has just ended, and the dealer may still be waiting to be told to deal. */
  is_resumed: boolean = $state(false);
  readonly speaker = new Speaker();
  #known: string[] = [];
  #last_hand: number | undefined;

  /** `listNews` gives a key for each thing that the dealer has to notice. */
  constructor(feed: TableFeed, listNews: () => string[]) {
    $effect(() => {
      const keys = listNews();
      if (keys.some((key) => !this.#known.includes(key))) {
        this.#ring();
        scrollTo(0, 0);
      }
      this.#known = keys;
    });

    const hand = $derived(feed.view.hand?.number);
    this.#last_hand = feed.view.hand?.number;
    $effect(() => {
      if (hand === this.#last_hand) return;
      this.#last_hand = hand;
      this.#ring();
      this.is_resumed = hand === undefined;
      const timer = setTimeout(() => (this.is_resumed = false), RESUMED_SHOWN_MS);
      return () => clearTimeout(timer);
    });
  }

  #ring(): void {
    // The speaker's own state must not make an effect run again.
    untrack(() => this.speaker.play('notice'));
    buzz();
  }
}
