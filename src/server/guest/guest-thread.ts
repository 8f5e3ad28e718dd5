import type { Time } from '../../venue/core/system-services.ts';
import { ListenError } from '../network/open-port.ts';
import type { FromGuestThread, ListenerSettings, ToGuestThread } from './common/thread-messages.ts';
import { SERVED_PATHS } from './guest-list.ts';

const REOPEN_AFTER_MS = { first: 1000, longest: 60_000 };

/** Answers the thread that sent a message. It says whether that thread is still there. */
export type Reply = (message: ToGuestThread) => boolean;

interface Owner {
  time: Time;
  onMessage: (message: FromGuestThread, reply: Reply) => void;
  /** The thread has failed with all of its sockets, or a new one could not be started. */
  onFailure: (error: unknown) => void;
}

/** Resolves once the port is open, and throws a `ListenError` if the system refuses it. */
function startWorker(settings: ListenerSettings): Promise<{ worker: Worker; port: number }> {
  // The build puts the worker beside the bundle. From source, Bun finds guest-worker.ts under this name.
  const worker = new Worker(new URL('./guest-worker.js', import.meta.url));
  worker.postMessage({ type: 'open', settings, paths: SERVED_PATHS } satisfies ToGuestThread);
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data }: MessageEvent<FromGuestThread>) => {
      if (data.type === 'opened') resolve({ worker, port: data.port });
      if (data.type !== 'not_opened') return;
      worker.terminate();
      reject(new ListenError(settings.port, Object.assign(new Error(data.message), { code: data.code })));
    };
  });
}

/** Starts and stops the thread that listens on the guest port, and starts another on the same port if it fails. */
export class GuestThread {
  /** A visitor may come while the rest of the server is still starting, and waits until this is settled. */
  readonly #owner = Promise.withResolvers<Owner>();
  #worker: Worker | null = null;
  #ended: Promise<void> = Promise.resolve();
  #reopening: Promise<void> = Promise.resolve();
  #cancelReopening = (): void => undefined;
  #last_failure = { instant_ms: -Infinity, wait_ms: 0 };
  #is_closing = false;

  private constructor(
    worker: Worker,
    readonly settings: ListenerSettings,
  ) {
    this.#adopt(worker);
  }

  static async open(settings: ListenerSettings): Promise<GuestThread> {
    const { worker, port } = await startWorker(settings);
    return new GuestThread(worker, { ...settings, port });
  }

  get is_open(): boolean {
    return this.#worker !== null;
  }

  start(owner: Owner): void {
    this.#owner.resolve(owner);
  }

  post(message: ToGuestThread): void {
    if (!this.#is_closing) this.#worker?.postMessage(message);
  }

  /** Nothing that the thread sends after this call is acted on. */
  async close(): Promise<void> {
    this.#is_closing = true;
    this.#cancelReopening();
    await this.#reopening;
    this.#worker?.postMessage({ type: 'close' } satisfies ToGuestThread);
    await this.#ended;
  }

  #adopt(worker: Worker): void {
    const ended = Promise.withResolvers<void>();
    [this.#worker, this.#ended] = [worker, ended.promise];
    const isPresent = (): boolean => this.#worker === worker && !this.#is_closing;
    const reply: Reply = (message) => {
      if (isPresent()) worker.postMessage(message);
      return isPresent();
    };
    const end = (cause: Error): void => {
      if (this.#worker !== worker) return;
      this.#worker = null;
      worker.terminate();
      ended.resolve();
      void this.#reopenAfter(cause);
    };
    worker.onerror = ({ message }) => end(new Error(message));
    worker.addEventListener('close', () => end(new Error('Its thread has ended')));
    worker.onmessage = ({ data }: MessageEvent<FromGuestThread>) => {
      if (data.type === 'closed') end(new Error('It was closed'));
      else void this.#owner.promise.then(({ onMessage }) => isPresent() && onMessage(data, reply));
    };
  }

  /** The wait doubles for as long as the failures come close together. */
  async #reopenAfter(error: unknown): Promise<void> {
    const { time, onFailure } = await this.#owner.promise;
    if (this.#is_closing) return;
    onFailure(error);
    const { first, longest } = REOPEN_AFTER_MS;
    const { instant_ms } = time.now();
    const is_again = instant_ms - this.#last_failure.instant_ms < 2 * longest;
    const wait_ms = is_again ? Math.min(longest, 2 * this.#last_failure.wait_ms) : first;
    this.#last_failure = { instant_ms, wait_ms };
    this.#cancelReopening = time.after(wait_ms, () => {
      this.#reopening = startWorker(this.settings).then(
        ({ worker }) => this.#adopt(worker),
        (cause: unknown) => this.#reopenAfter(cause),
      );
    });
  }
}
