import { ListenError } from '../network/open-port.ts';
import { SERVED_PATHS } from './guest-api.ts';
import type { FromGuestThread, ListenerSettings, ToGuestThread } from './thread-messages.ts';

/** Starts and stops the thread that listens on the guest port. */
export class GuestThread {
  /** A visitor may come while the rest of the server is still starting. */
  readonly #early: FromGuestThread[] = [];
  readonly #ended = Promise.withResolvers<void>();
  #onMessage = (message: FromGuestThread): void => void this.#early.push(message);
  #is_running = true;

  private constructor(
    private readonly worker: Worker,
    readonly settings: ListenerSettings,
  ) {
    worker.onmessage = ({ data }: MessageEvent<FromGuestThread>) =>
      data.type === 'closed' ? this.#ended.resolve() : this.#onMessage(data);
    worker.onerror = ({ message }) => {
      this.#onMessage({ type: 'crashed', error: new Error(message) });
      this.#is_running = false;
      this.#ended.resolve();
    };
  }

  /** Resolves once the port is open, and throws a `ListenError` if the system refuses it. */
  static open(settings: ListenerSettings): Promise<GuestThread> {
    // The build puts the worker beside the bundle. From source, Bun finds guest-worker.ts under this name.
    const worker = new Worker(new URL('./guest-worker.js', import.meta.url));
    worker.postMessage({ type: 'open', settings, paths: SERVED_PATHS } satisfies ToGuestThread);
    return new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }: MessageEvent<FromGuestThread>) => {
        if (data.type === 'opened') resolve(new GuestThread(worker, { ...settings, port: data.port }));
        if (data.type !== 'not_opened') return;
        worker.terminate();
        reject(new ListenError(settings.port, Object.assign(new Error(data.message), { code: data.code })));
      };
    });
  }

  listen(onMessage: (message: FromGuestThread) => void): void {
    this.#onMessage = onMessage;
    for (const message of this.#early.splice(0)) onMessage(message);
  }

  post(message: ToGuestThread): void {
    if (this.#is_running) this.worker.postMessage(message);
  }

  /** Nothing that the thread sends after this call is acted on. */
  async close(): Promise<void> {
    this.#onMessage = () => {};
    this.post({ type: 'close' });
    this.#is_running = false;
    await this.#ended.promise;
    this.worker.terminate();
  }
}
