/** A rate allows `at_once` in a burst, and gives one back every `every_ms`. */
export interface Rate {
  at_once: number;
  every_ms: number;
}

/** Past this many keys, the one that has been quiet for longest is forgotten, so many addresses can't fill the memory. */
export const MAX_KEYS = 10_000;

/** Holds each key, such as an address, to a rate. A limit on everyone together needs no key. */
export class TokenBuckets {
  /** For each key, this is the instant when all that it has spent will have been given back. */
  readonly #whole_at_ms = new Map<string, number>();

  constructor(
    private readonly rate: Rate,
    private readonly instantMs: () => number,
  ) {}

  /** Gives how long the key must wait until it may spend one, which is 0 if it may now. */
  waitMs(key = ''): number {
    const { at_once, every_ms } = this.rate;
    const owed_ms = (this.#whole_at_ms.get(key) ?? -Infinity) - this.instantMs();
    return Math.max(0, owed_ms - (at_once - 1) * every_ms);
  }

  /** More may be spent than was left, and the wait is then longer. */
  spend(key = '', amount = 1): void {
    const from_ms = Math.max(this.instantMs(), this.#whole_at_ms.get(key) ?? -Infinity);
    // A map keeps its keys in the order in which they were added.
    this.#whole_at_ms.delete(key);
    this.#whole_at_ms.set(key, from_ms + amount * this.rate.every_ms);
    const [quietest] = this.#whole_at_ms.size > MAX_KEYS ? this.#whole_at_ms.keys() : [];
    if (quietest !== undefined) this.#whole_at_ms.delete(quietest);
  }

  /** Spends one if the key may. It gives the wait, as `waitMs` does. */
  take(key = ''): number {
    const wait_ms = this.waitMs(key);
    if (wait_ms === 0) this.spend(key);
    return wait_ms;
  }
}
