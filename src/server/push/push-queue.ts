import { setImmediate as nextTurn } from 'node:timers/promises';
import type { SystemServices } from '../../venue/core/system-services.ts';
import type { PushMessage } from '../../venue/push/push-messages.ts';

const MAX_WAITING = 10_000;
const MAX_OPEN = 64;
/** A push service that hangs can hold only this many of the open requests, so the others are still served. */
const MAX_OPEN_AN_ORIGIN = 16;
const ANSWER_WITHIN_MS = 10_000;
const RETRY_AFTER_MS = [5000, 30_000];

interface Job {
  /** Messages with one key go to one phone about one thing, so only the newest matters. */
  key: string;
  origin: string;
  message: PushMessage;
  expires_ms: number;
  failures: number;
  is_resting: boolean;
}

export interface PushTransport {
  /** Encrypts a message. Gives null if it is no longer to be sent. */
  prepare(message: PushMessage, ttl_seconds: number): Promise<Request | null>;
  /** Is told a push service's status, or null if there was no answer. Says whether to try again. */
  onAnswer(message: PushMessage, status: number | null): boolean;
}

/** Sends messages in the background. It lives in memory, since a message that outlasts a restart is stale. */
export class PushQueue {
  /** A job stays here while it is being sent, unless a newer one replaces it. */
  readonly #jobs = new Map<string, Job>();
  readonly #open = new Map<string, { origin: string; abort: AbortController }>();
  readonly #rests = new Set<() => void>();
  #is_working = false;

  constructor(
    private readonly transport: PushTransport,
    private readonly system: SystemServices,
  ) {}

  get size(): number {
    return this.#jobs.size;
  }

  add(messages: readonly PushMessage[]): void {
    const { instant_ms } = this.system.time.now();
    for (const message of messages) {
      const { endpoint } = message.to;
      const [key, expires_ms] = [message.tag + endpoint, instant_ms + message.lasts_ms];
      this.#jobs.set(key, {
        key,
        origin: new URL(endpoint).origin,
        message,
        expires_ms,
        failures: 0,
        is_resting: false,
      });
    }
    for (const oldest of this.#jobs.keys().take(Math.max(0, this.#jobs.size - MAX_WAITING))) this.#jobs.delete(oldest);
    this.#wake();
  }

  /** Drops all that waits, and gives up on all that is open. */
  stop(): void {
    this.#jobs.clear();
    for (const cancel of this.#rests) cancel();
    for (const { abort } of this.#open.values()) abort.abort();
  }

  #wake(): void {
    if (this.#is_working || this.#jobs.size === 0) return;
    this.#is_working = true;
    void this.#work();
  }

  /** Encrypts one message in each turn of the event loop, so a tick or a TD's tap waits for one at most. */
  async #work(): Promise<void> {
    for (;;) {
      await nextTurn();
      const job = this.#next();
      if (!job) break;
      try {
        await this.#start(job);
      } catch (error) {
        this.#finish(job);
        this.system.report('Could not prepare a notification', error);
      }
    }
    this.#is_working = false;
  }

  /** A correction waits for the request of what it corrects, or the two could arrive in the wrong order. */
  #next(): Job | undefined {
    if (this.#open.size >= MAX_OPEN) return undefined;
    const by_origin = Map.groupBy(this.#open.values(), ({ origin }) => origin);
    const hasRoom = ({ origin }: Job): boolean => (by_origin.get(origin)?.length ?? 0) < MAX_OPEN_AN_ORIGIN;
    return this.#jobs.values().find((job) => !job.is_resting && hasRoom(job) && !this.#open.has(job.key));
  }

  async #start(job: Job): Promise<void> {
    const ttl_seconds = Math.floor((job.expires_ms - this.system.time.now().instant_ms) / 1000);
    const request = ttl_seconds > 0 ? await this.transport.prepare(job.message, ttl_seconds) : null;
    if (!request || !this.#isCurrent(job)) return this.#finish(job);
    this.#send(job, request).catch((error: unknown) => {
      this.#finish(job);
      this.system.report('Could not follow a notification up', error);
    });
  }

  async #send(job: Job, request: Request): Promise<void> {
    const abort = new AbortController();
    this.#open.set(job.key, { origin: job.origin, abort });
    const cancelTimeout = this.system.time.after(ANSWER_WITHIN_MS, () => abort.abort());
    // A redirect could lead anywhere, so it is never followed.
    const response = await fetch(request, { redirect: 'manual', signal: abort.signal }).catch(() => null);
    cancelTimeout();
    // Only the status matters, and a body could be endless.
    void response?.body?.cancel().catch(() => undefined);
    this.#open.delete(job.key);
    this.#wake();
    if (!this.#isCurrent(job)) return;
    const is_worth_retrying = this.transport.onAnswer(job.message, response?.status ?? null);
    const rest_ms = RETRY_AFTER_MS[job.failures++];
    if (is_worth_retrying && rest_ms !== undefined) this.#rest(job, rest_ms);
    else this.#finish(job);
  }

  #rest(job: Job, rest_ms: number): void {
    job.is_resting = true;
    const cancel = this.system.time.after(rest_ms, () => {
      this.#rests.delete(cancel);
      job.is_resting = false;
      this.#wake();
    });
    this.#rests.add(cancel);
  }

  #isCurrent(job: Job): boolean {
    return this.#jobs.get(job.key) === job;
  }

  #finish(job: Job): void {
    if (this.#isCurrent(job)) this.#jobs.delete(job.key);
  }
}
