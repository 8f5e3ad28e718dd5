import type { Time } from '../../../venue/core/system-services.ts';
import { FairScheduler } from '../common/fair-scheduler.ts';
import { CLOCKS_THREAD_TIME } from '../common/guest-limits.ts';
import type { Answer, FromGuestThread, Question } from '../common/thread-messages.ts';

/** Puts visitors' questions to the clocks' thread, each in its turn. A turn may end long before its answer comes. */
export class Questions {
  readonly #scheduler: FairScheduler;
  readonly #open = new Map<number, { endTurn: () => void; settle: (answer: Answer) => void }>();
  #last_id = 0;

  constructor(
    time: Time,
    private readonly post: (message: FromGuestThread) => void,
  ) {
    this.#scheduler = new FairScheduler(time, CLOCKS_THREAD_TIME);
  }

  /** Gives null if too many are waiting, or if the visitor has given up, which then costs the clocks' thread nothing. */
  ask(visitor: string, question: Question, signal: AbortSignal): Promise<Answer | null> {
    return new Promise((settle) => {
      const turn = this.#scheduler.inTurn(visitor, async () => {
        if (signal.aborted) return settle(null);
        const id = ++this.#last_id;
        await new Promise<void>((endTurn) => {
          this.#open.set(id, { endTurn, settle });
          this.post({ ...question, id });
        });
      });
      if (!turn) settle(null);
    });
  }

  endTurn(id: number, busy_ms: number): void {
    this.#scheduler.charge(busy_ms);
    this.#open.get(id)?.endTurn();
  }

  settle(id: number, answer: Answer): void {
    this.#open.get(id)?.settle(answer);
    this.#open.delete(id);
  }
}
