import {
  MAX_PHONES_A_PLAYER,
  MAX_PUSH_CHANGES_A_SECOND,
  MAX_PUSH_SUBSCRIPTIONS,
  MAX_PUSH_SUBSCRIPTIONS_A_TOURNAMENT,
} from '../../rules/core/limits.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { PushRecord, PushRecords, PushSubject, PushTarget } from '../../store/push/push-records.ts';
import type { Time } from '../core/system-services.ts';
import type { RunInTransaction } from '../core/transaction.ts';
import type { PushAbout, PushSubjects } from './push-subjects.ts';

const RENEW_AFTER_MS = 24 * 60 * 60_000;

export interface PushSubscriptionsDeps {
  push_records: PushRecords;
  subjects: PushSubjects;
  transaction: RunInTransaction;
  time: Time;
}

/** Keeps the phones that have asked to be notified. Anyone with a link can ask, so everything here has a limit. */
export class PushSubscriptions {
  #changes = { second: -1, count: 0 };

  constructor(private readonly deps: PushSubscriptionsDeps) {}

  /** A player's new phone takes the place of their oldest, so that lost phones never shut them out. */
  subscribe(about: PushAbout, target: PushTarget): Refusal | null {
    const { push_records, subjects, transaction } = this.deps;
    const subject = subjects.find(about);
    if (subject instanceof Refusal) return subject;
    const now_ms = this.#now_ms;
    const phones = push_records.ofSubject(subject, now_ms);
    const own = phones.filter(({ endpoint }) => endpoint === target.endpoint);
    const others = phones.filter(({ endpoint }) => endpoint !== target.endpoint);
    if (own.some(({ p256dh, auth }) => p256dh === target.p256dh && auth === target.auth)) return null;
    const replaced = [...own, ...others.slice(0, Math.max(0, others.length + 1 - MAX_PHONES_A_PLAYER))];
    const refusal = this.#requireWithinRate() ?? (replaced.length > 0 ? null : this.#requireRoomFor(subject));
    if (refusal) return refusal;
    transaction(() => {
      push_records.remove(replaced);
      push_records.add({ ...subject, ...target, renewed_at_ms: now_ms });
    });
    return null;
  }

  /** Says whether a phone hears all that a page offers. A visit to the page keeps its subscription from expiring. */
  renew(about: PushAbout, endpoint: string): boolean | Refusal {
    const subject = this.deps.subjects.find(about);
    if (subject instanceof Refusal) return subject;
    const covering = this.#overlapping(subject, endpoint).find(
      ({ tournament_id }) => tournament_id === null || tournament_id === subject.tournament_id,
    );
    const is_due = covering && this.#now_ms - covering.renewed_at_ms > RENEW_AFTER_MS;
    if (is_due && !this.#requireWithinRate()) this.deps.push_records.renew(covering.slot, this.#now_ms);
    return covering !== undefined;
  }

  /** Stops all that a phone hears of a page's subject, by whichever page it was asked for. */
  unsubscribe(about: PushAbout, endpoint: string): Refusal | null {
    const subject = this.deps.subjects.find(about);
    if (subject instanceof Refusal) return subject;
    this.deps.push_records.remove(this.#overlapping(subject, endpoint));
    return null;
  }

  /** Says whether a subscription that was read earlier still stands. */
  stands({ endpoint, slot }: PushRecord): boolean {
    return this.deps.push_records.ofEndpoint(endpoint, this.#now_ms).some((record) => record.slot === slot);
  }

  /** Forgets a browser that its push service no longer knows. */
  forget(endpoint: string): void {
    const { push_records } = this.deps;
    push_records.remove(push_records.ofEndpoint(endpoint, this.#now_ms));
  }

  removeLapsed(): void {
    this.deps.push_records.removeLapsed(this.#now_ms);
  }

  get #now_ms(): number {
    return this.deps.time.now().at_ms;
  }

  #overlapping(subject: PushSubject, endpoint: string): PushRecord[] {
    const { push_records, subjects } = this.deps;
    return push_records.ofEndpoint(endpoint, this.#now_ms).filter((record) => subjects.overlap(record, subject));
  }

  #requireRoomFor({ tournament_id }: PushSubject): Refusal | null {
    const { in_all, in_tournament } = this.deps.push_records.counts(tournament_id);
    const is_full = in_all >= MAX_PUSH_SUBSCRIPTIONS || in_tournament >= MAX_PUSH_SUBSCRIPTIONS_A_TOURNAMENT;
    return is_full ? refuse('too_many_subscriptions') : null;
  }

  /** Each change waits for the disk on the clocks' thread, so their rate is limited whatever addresses they come from. */
  #requireWithinRate(): Refusal | null {
    const second = Math.floor(this.deps.time.now().instant_ms / 1000);
    this.#changes = { second, count: second === this.#changes.second ? this.#changes.count + 1 : 1 };
    return this.#changes.count > MAX_PUSH_CHANGES_A_SECOND ? refuse('too_often', {}, 'too_often', 1000) : null;
  }
}
