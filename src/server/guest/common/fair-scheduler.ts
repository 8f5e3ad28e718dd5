import type { Time } from '../../../venue/core/system-services.ts';
import { TokenBuckets, type Rate } from '../../../venue/core/token-buckets.ts';
import { FairQueue } from './fair-queue.ts';
import { MAX_WAITING } from './guest-limits.ts';

/**
 * Shares out the guest port's time on another thread. Visitors get it one at a time, so a tick or a TD never waits
 * behind more than one of them. Time is what is counted, so a costly read or a slow disk needs no budget of its own.
 */
export class FairScheduler {
  readonly #waiting = new FairQueue<() => Promise<void>>(MAX_WAITING);
  readonly #time_left: TokenBuckets;
  #is_running = false;

  /** `share` is counted in milliseconds of work. */
  constructor(
    private readonly time: Time,
    share: Rate,
  ) {
    this.#time_left = new TokenBuckets(share, () => time.now().instant_ms);
  }

  /** Runs `work` in the visitor's turn. It gives null if too many are waiting. */
  inTurn<Outcome>(visitor: string, work: () => Promise<Outcome>): Promise<Outcome> | null {
    const { promise, resolve, reject } = Promise.withResolvers<Outcome>();
    if (!this.#waiting.add(visitor, () => work().then(resolve, reject))) return null;
    if (!this.#is_running) void this.#run();
    return promise;
  }

  /** Counts the time for which a turn kept the thread busy. */
  charge(busy_ms: number): void {
    this.#time_left.spend('', busy_ms);
  }

  async #run(): Promise<void> {
    this.#is_running = true;
    while (!this.#waiting.is_empty) {
      const wait_ms = this.#time_left.waitMs();
      if (wait_ms > 0) await new Promise<void>((resume) => this.time.after(wait_ms, resume));
      await this.#waiting.take()?.();
    }
    this.#is_running = false;
  }
}
