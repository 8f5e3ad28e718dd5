import type { Journal } from '../../store/journal/journal.ts';
import type { Time } from '../core/system-services.ts';

/** A reply can go out of date with no action, as when the day turns or late registration ends. */
const KEPT_MS = 5000;
const MAX_REPLIES = 200;

/** Keeps replies briefly, until the next action or change to a record, so that a crowd costs no more than one reader. */
export class ReplyCache {
  readonly #replies = new Map<string, unknown>();
  #since = { position: -1, instant_ms: 0 };

  constructor(private readonly deps: { journal: Pick<Journal, 'lastPosition'>; time: Time }) {}

  get<Reply>(question: (string | number | null)[], make: () => Reply): Reply {
    const key = JSON.stringify(question);
    const now = { position: this.deps.journal.lastPosition(), instant_ms: this.deps.time.now().instant_ms };
    if (now.position !== this.#since.position || now.instant_ms - this.#since.instant_ms >= KEPT_MS) {
      this.#replies.clear();
      this.#since = now;
    }
    if (this.#replies.has(key)) return this.#replies.get(key) as Reply;
    const reply = make();
    if (this.#replies.size < MAX_REPLIES) this.#replies.set(key, reply);
    return reply;
  }
}
