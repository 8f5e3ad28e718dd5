import pLimit from 'p-limit';
import { Refusal, refuse } from '../rules/core/refusal.ts';
import type { JobResult, Jobs } from './worker.ts';

const MAX_JOBS = 8;

/**
 * An idle thread is kept long enough to span a run of jobs, and no longer, so that a large file's memory is soon freed.
 */
const SPARE_MS = 5000;

/**
 * The thread that finished last is kept, because a new one must load every reader again, which takes far longer than
 * most jobs do.
 */
let spare: { worker: Worker; expiry: Timer } | undefined;

function takeThread(): Worker {
  // The build puts the worker beside the bundle. From source, Bun finds worker.ts under this name.
  const worker = spare?.worker ?? new Worker(new URL('./worker.js', import.meta.url));
  clearTimeout(spare?.expiry);
  spare = undefined;
  return worker;
}

function keepThread(worker: Worker): void {
  if (spare) return worker.terminate();
  // A thread with nothing to do must not keep Felt from exiting.
  (worker as Worker & Pick<Bun.Worker, 'unref'>).unref();
  const dismiss = (): void => takeThread().terminate();
  worker.onerror = dismiss;
  spare = { worker, expiry: setTimeout(dismiss, SPARE_MS).unref() };
}

function onAnotherThread(name: keyof Jobs, input: unknown[], minutes: number): Promise<unknown> {
  const worker = takeThread();
  // A thread that is stuck, or has met a bug, is given no more work.
  let is_sound = false;
  const { promise, resolve, reject } = Promise.withResolvers<unknown>();
  const too_slow = refuse('too_slow', { minutes }, 'too_large');
  const deadline = setTimeout(() => resolve(too_slow), minutes * 60_000);
  worker.onmessage = ({ data }: MessageEvent<JobResult>) => {
    is_sound = !('fault' in data);
    if ('fault' in data) reject(new Error(data.fault));
    else if ('value' in data) resolve(data.value);
    else resolve(new Refusal(data.refusal.code, data.refusal.message, data.refusal.grounds));
  };
  worker.onerror = ({ message }) => reject(new Error(message));
  worker.postMessage({ name, input });
  return promise.finally(() => {
    clearTimeout(deadline);
    if (is_sound) keepThread(worker);
    else worker.terminate();
  });
}

/** Runs jobs off the clocks' thread, one at a time, so that a queue uses one core at most. */
export class WorkerQueue {
  readonly #queue = pLimit(1);
  #is_stopped = false;

  /** `purpose` chooses the message for whoever finds the queue full. */
  constructor(
    private readonly purpose: 'files' | 'deals' | 'reports' | 'backups' | 'second_folder',
    private readonly longest_minutes = 1,
  ) {}

  async run<Name extends keyof Jobs>(
    name: Name,
    ...input: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>> | Refusal> {
    const busy = refuse(`busy.${this.purpose}`, {}, 'too_often', 2000);
    if (this.#queue.activeCount + this.#queue.pendingCount >= MAX_JOBS) return busy;
    return (await this.#queue(() => (this.#is_stopped ? busy : onAnotherThread(name, input, this.longest_minutes)))) as
      | Awaited<ReturnType<Jobs[Name]>>
      | Refusal;
  }

  /** Refuses the jobs that are waiting, and resolves once the one that is running has let go of its files. */
  async stop(): Promise<void> {
    this.#is_stopped = true;
    await this.#queue(() => undefined);
  }
}
