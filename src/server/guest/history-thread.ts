import { setImmediate } from 'node:timers/promises';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { ReplyCache } from '../../venue/club-page/reply-cache.ts';
import { REAL_SYSTEM } from '../../venue/core/system-services.ts';
import type { Venue } from '../../venue/venue.ts';
import { FairScheduler } from './common/fair-scheduler.ts';
import { CLOCKS_THREAD_TIME, HISTORY_THREAD_TIME } from './common/guest-limits.ts';
import type { FromHistoryThread, HistoryRead, HistoryReply, ToHistoryThread } from './common/history-messages.ts';

const BUSY = refuse('too_often.busy', {}, 'too_often', 2000);

/** Runs the guest port's long reads on a thread of their own, one at a time, so that none holds up a tick or a TD. */
export class HistoryThread {
  readonly #scheduler = new FairScheduler(REAL_SYSTEM.time, HISTORY_THREAD_TIME);
  readonly #handovers = new FairScheduler(REAL_SYSTEM.time, CLOCKS_THREAD_TIME);
  readonly #replies: ReplyCache;
  /** It is started by the first read, and again after it has failed. */
  #worker: Worker | null = null;
  #reading: Promise<unknown> = Promise.resolve();
  #is_stopped = false;

  constructor(
    private readonly venue: Venue,
    private readonly public_url: string | null,
  ) {
    const { time } = venue.system;
    this.#replies = new ReplyCache({ journal: { lastPosition: () => venue.storage.revision.actions }, time });
  }

  /** Those who ask the same thing share one reply, until the venue changes. */
  async read(visitor: string, read: HistoryRead): Promise<Exclude<HistoryReply, { refusal: Refusal }> | Refusal> {
    const shared = this.#replies.get<{ reply?: Promise<HistoryReply> | null }>([JSON.stringify(read)], () => ({}));
    // A visitor who is turned away leaves null here, so the next one asks for themselves.
    shared.reply ??= this.#scheduler.inTurn(visitor, () => this.#run(read));
    const reply = await shared.reply;
    if (!reply || !(await this.#turnToHandOver(visitor)) || this.#is_stopped) return BUSY;
    if (!('refusal' in reply)) return reply;
    const { code, message, grounds } = reply.refusal;
    return new Refusal(code, message, grounds);
  }

  /** Resolves once the read that is running has let go of the data file. */
  async stop(): Promise<void> {
    this.#is_stopped = true;
    await Promise.allSettled([this.#reading]);
    this.#worker?.terminate();
  }

  /**
   * Passing a large reply on takes the clocks' thread a moment, and many may be waiting for the same one. So each has a
   * turn of the event loop to itself, and the time is counted. It gives false if too many are waiting.
   */
  #turnToHandOver(visitor: string): Promise<boolean> {
    return new Promise((resolve) => {
      const turn = this.#handovers.inTurn(visitor, async () => {
        const start_ms = performance.now();
        resolve(true);
        await setImmediate();
        this.#handovers.charge(performance.now() - start_ms);
      });
      if (!turn) resolve(false);
    });
  }

  #run(read: HistoryRead): Promise<HistoryReply> {
    if (this.#is_stopped) return Promise.resolve({ refusal: BUSY });
    // The build puts the worker beside the bundle. From source, Bun finds history-worker.ts under this name.
    const worker = (this.#worker ??= new Worker(new URL('./history-worker.js', import.meta.url)));
    const { promise, resolve, reject } = Promise.withResolvers<HistoryReply>();
    worker.onmessage = ({ data }: MessageEvent<FromHistoryThread>) =>
      'fault' in data ? reject(new Error(data.fault)) : resolve(data);
    worker.onerror = ({ message }) => {
      this.#worker = null;
      worker.terminate();
      reject(new Error(message));
    };
    const { system } = this.venue;
    const { disk } = this.venue.storage;
    const start_ms = performance.now();
    const { public_url } = this;
    worker.postMessage({ ...read, folder: disk.folder, now: system.time.now(), public_url } satisfies ToHistoryThread);
    this.#reading = promise;
    return promise.finally(() => this.#scheduler.charge(performance.now() - start_ms));
  }
}
