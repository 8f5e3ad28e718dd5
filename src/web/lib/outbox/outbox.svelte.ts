import { isTemporary } from '#lib/api/connection.svelte.ts';
import type { ApiRequest } from '#lib/api/send.ts';
import { textOf } from '#lib/text/staff.ts';
import { message } from '#rules/core/message.ts';
import { Refusal, StaleWrite } from '#rules/core/refusal.ts';
import { dependantsOf } from './dependants.ts';
import { labelOf, requestOf, type OutboxEntry, type Write } from './outbox-entry.ts';
import type { OutboxStorage } from './outbox-storage.ts';

/** A write's caller gets this in place of an answer once the outbox has taken the write over. */
export const WAITING = 'waiting';
export type Waiting = typeof WAITING;

/** A write that has had no answer for this long is shown as waiting, and the TD carries on. */
export const PROMPT_MS = 3000;
export const RETRY_AFTER_MS = 1000;
const ANSWER_KEPT_MS = 10_000;

export interface OutboxListener {
  onWaiting(entry: OutboxEntry): void;
  /** This is called for each answer that no caller is left to show. */
  onAnswered(entry: OutboxEntry, answer: object | Refusal): void;
  /** This is called when an entry stops waiting and its form, or another tab, shows why. */
  onHandedBack(): void;
  onDroppedTooLate(entry: OutboxEntry): void;
}

interface OutboxDeps {
  storage: OutboxStorage;
  /** Sends a request once, and gives null if no answer came. */
  send(request: ApiRequest, action_id: string): Promise<object | Refusal | null>;
  isOffline(): boolean;
  listener: OutboxListener;
  onSignedOut(refusal: Refusal): void;
}

interface Caller {
  /** This is gone once the caller has been given WAITING. */
  resolve?(answer: object | Refusal | Waiting): void;
  /** Says whether the screen that made the write is still there to show its answer. */
  isPresent(entry: OutboxEntry): boolean;
}

function followsRefusal(earlier: OutboxEntry): Refusal {
  return new Refusal('follows_refused', message('outbox.follows_refused', { action: labelOf(earlier) }));
}

/**
 * Sends writes one at a time, in the order in which they were made, and keeps each on the device until the box has
 * answered it. Several tabs may send the same entry, which is safe because the box carries out an action id once.
 */
export class Outbox {
  #entries: OutboxEntry[] = $state.raw([]);
  readonly waiting: OutboxEntry[] = $derived(this.#entries.filter(({ state }) => state === 'waiting'));
  readonly refused: OutboxEntry[] = $derived(this.#entries.filter(({ state }) => state === 'refused'));
  readonly is_sending: boolean = $derived(this.#entries.some(({ state }) => state === 'prompt' || state === 'waiting'));

  /** Each entry that was made in this tab has its caller here, until it is no longer being sent. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- No screen shows the callers.
  readonly #callers = new Map<string, Caller>();
  #is_delivering = false;
  #is_closed = false;
  #wake: (() => void) | undefined;

  constructor(private readonly deps: OutboxDeps) {
    for (const { id, state } of deps.storage.all()) if (state === 'sent') deps.storage.remove(id);
    this.reload();
  }

  get has_unsaved(): boolean {
    return this.deps.storage.has_unsaved;
  }

  /** Gives the box's answer. A tap that has to wait gives WAITING at once, while a form waits for as long as it is open. */
  add(write: Write, isPresent: Caller['isPresent']): Promise<object | Refusal | Waiting> {
    const { storage } = this.deps;
    // The order must hold even if the device's clock is set back.
    const last = storage.all().at(-1);
    const made_at_ms = Math.max(Date.now(), (last?.made_at_ms ?? 0) + 1);
    const tap = write.tap && { ...write.tap, at_ms: Math.max(write.tap.at_ms, last?.tap?.at_ms ?? 0) };
    const id = storage.newId();
    return new Promise((resolve) => {
      this.#callers.set(id, { resolve, isPresent });
      storage.put({ ...write, tap, id, made_at_ms, state: 'prompt', was_sent: false });
      if (this.deps.isOffline() || this.waiting.length > 0 || this.#is_closed) this.#markWaiting(id);
      else setTimeout(() => this.#markWaiting(id), PROMPT_MS);
      this.reload();
    });
  }

  /** Puts an entry in the queue again, in its old place. */
  requeue(entry: OutboxEntry): void {
    this.deps.storage.put({ ...entry, state: 'waiting', refusal: undefined });
    this.reload();
  }

  replace({ id }: OutboxEntry, parts: OutboxEntry[]): void {
    for (const part of parts) this.deps.storage.put({ ...part, state: 'waiting', refusal: undefined });
    this.#remove(id);
  }

  /** Gives a function that takes the drop back, or null if the entry has been sent meanwhile. */
  drop({ id }: OutboxEntry): (() => void) | null {
    const entry = this.deps.storage.find(id);
    if (!entry || entry.state === 'sent') return null;
    const held = this.#holdDependantsOf(entry);
    if (entry.was_sent) this.#update(id, { state: 'dropped' });
    else this.#remove(id);
    return () => {
      for (const one of [entry, ...held]) this.deps.storage.put(one);
      this.reload();
    };
  }

  /** Reads the entries again, since another tab may have changed them, and sends what is due. */
  reload(): void {
    this.#entries = this.deps.storage.all();
    for (const id of this.#callers.keys()) {
      const entry = this.#entries.find((one) => one.id === id);
      if (entry?.state === 'prompt' || entry?.state === 'waiting') continue;
      if (entry?.answer && this.#handBack(entry, entry.answer)) continue;
      this.#release(id);
      this.#callers.delete(id);
      if (entry?.answer) this.deps.listener.onAnswered(entry, entry.answer);
      else this.deps.listener.onHandedBack();
    }
    void this.#deliverAll();
  }

  tryNow(): void {
    this.#wake?.();
  }

  /** Stops sending. The entries stay on the device for their operator's next session. */
  close(): void {
    this.#is_closed = true;
    for (const id of this.#callers.keys()) this.#release(id);
  }

  #release(id: string): void {
    const caller = this.#callers.get(id);
    caller?.resolve?.(WAITING);
    delete caller?.resolve;
  }

  /** Gives an answer to the entry's caller, and says whether there was one to take it. */
  #handBack(entry: OutboxEntry, answer: object | Refusal): boolean {
    const caller = this.#callers.get(entry.id);
    if (!caller?.resolve || !caller.isPresent(entry)) return false;
    this.#callers.delete(entry.id);
    if (entry.state !== 'prompt') this.deps.listener.onHandedBack();
    caller.resolve(answer);
    return true;
  }

  #update(id: string, changes: Partial<OutboxEntry>): void {
    const entry = this.deps.storage.find(id);
    if (entry) this.deps.storage.put({ ...entry, ...changes });
    this.reload();
  }

  #remove(id: string): void {
    this.deps.storage.remove(id);
    this.reload();
  }

  #markWaiting(id: string): void {
    const entry = this.deps.storage.find(id);
    if (entry?.state !== 'prompt') return;
    if (this.#callers.has(id)) this.deps.listener.onWaiting(entry);
    if (entry.tap || entry.holder_id) this.#release(id);
    this.#update(id, { state: 'waiting' });
  }

  async #deliverAll(): Promise<void> {
    if (this.#is_delivering) return;
    this.#is_delivering = true;
    const next = (): OutboxEntry | undefined =>
      this.#entries.find(({ state }) => state !== 'refused' && state !== 'sent');
    try {
      for (let entry = next(); entry && !this.#is_closed; entry = next()) {
        if (await this.#deliver(entry)) continue;
        await new Promise<void>((resolve) => setTimeout((this.#wake = resolve), RETRY_AFTER_MS));
      }
    } finally {
      this.#is_delivering = false;
    }
  }

  /** Makes one attempt, and says whether the queue can move on. */
  async #deliver(entry: OutboxEntry): Promise<boolean> {
    const { id, first, state } = entry;
    if (state === 'prompt' && !this.#callers.has(id)) return this.#adopt(entry);
    if (state === 'dropped') return this.#checkDropped(entry);
    if (!first && !entry.was_sent) this.#update(id, { was_sent: true });
    const request = first ?? requestOf(entry, this.deps.storage.sender);
    const answer = await this.#send(request, first ? `${id}-first` : id);
    if (!answer) {
      for (const caller_id of this.#callers.keys()) this.#markWaiting(caller_id);
      return false;
    }
    if (first && !(answer instanceof Refusal)) this.#update(id, { first: undefined });
    else this.#settle(id, answer);
    return true;
  }

  /** A prompt entry with no caller here is another tab's, which gets its moment to finish, or is from before a reload. */
  #adopt({ id, made_at_ms }: OutboxEntry): boolean {
    const is_overdue = Math.abs(Date.now() - made_at_ms) > PROMPT_MS;
    if (is_overdue) this.#markWaiting(id);
    this.reload();
    return is_overdue;
  }

  async #checkDropped(entry: OutboxEntry): Promise<boolean> {
    const answer = await this.#send({ method: 'GET', path: `/actions/${entry.id}` }, entry.id);
    if (!answer) return false;
    // The TD may have taken the drop back meanwhile.
    if (this.deps.storage.find(entry.id)?.state !== 'dropped') return true;
    this.#remove(entry.id);
    if ('is_recorded' in answer && answer.is_recorded) this.deps.listener.onDroppedTooLate(entry);
    return true;
  }

  /** Treats the end of the session as no answer, so that nothing is refused for that. */
  async #send(request: ApiRequest, action_id: string): Promise<object | Refusal | null> {
    const answer = await this.deps.send(request, action_id);
    if (!(answer instanceof Refusal) || answer.code !== 'signed_out') return answer;
    this.close();
    this.deps.onSignedOut(answer);
    return null;
  }

  #settle(id: string, answer: object | Refusal): void {
    const entry = this.deps.storage.find(id);
    // Another tab has dealt with it, or the TD has dropped it.
    if (entry?.state !== 'prompt' && entry?.state !== 'waiting') return this.reload();
    const is_refused = answer instanceof Refusal;
    if (entry.changes_till && !is_refused) this.#noteTillChange(entry);
    for (const held of is_refused ? this.#holdDependantsOf(entry) : [])
      this.deps.listener.onAnswered(held, followsRefusal(entry));
    // A refusal that comes late must stay on screen, which a form's question about a conflict does and a toast doesn't.
    const must_stay = is_refused && entry.state === 'waiting' && !(entry.is_edit && answer instanceof StaleWrite);
    if (!must_stay && this.#handBack(entry, answer)) return this.#remove(id);

    this.#release(id);
    const was_made_here = this.#callers.delete(id);
    if (is_refused) this.#refuse(entry, answer);
    else if (was_made_here) this.#remove(id);
    else {
      this.#update(id, { state: 'sent', answer });
      setTimeout(() => this.#remove(id), ANSWER_KEPT_MS);
    }
    this.deps.listener.onAnswered(entry, answer);
  }

  /** The box dates a change of till by its arrival, so the money behind it must not be dated earlier. */
  #noteTillChange({ made_at_ms }: OutboxEntry): void {
    const { storage } = this.deps;
    for (const entry of storage.all())
      if (entry.made_at_ms > made_at_ms) storage.put({ ...entry, till_changed_at_ms: Date.now() });
  }

  #refuse({ id }: OutboxEntry, reason: Refusal): void {
    const current = reason instanceof StaleWrite ? reason.current : undefined;
    const { name } = reason.message.params;
    const refusal = {
      code: reason.code,
      text: textOf(reason.message),
      current,
      ...(typeof name === 'string' && { name }),
    };
    // After a fault on the box, only the box can say whether the action was recorded.
    this.#update(id, { state: 'refused', was_sent: isTemporary(reason), refusal });
  }

  /** Refuses the entries that rest on one which will not be carried out, and gives them as they were. */
  #holdDependantsOf(earlier: OutboxEntry): OutboxEntry[] {
    const unsent = this.deps.storage.all().filter(({ state }) => state === 'prompt' || state === 'waiting');
    const dependants = dependantsOf(earlier, unsent);
    for (const entry of dependants) this.#refuse(entry, followsRefusal(earlier));
    return dependants;
  }
}
