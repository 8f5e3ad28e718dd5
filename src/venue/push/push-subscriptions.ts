import { DAY_MS } from '../../rules/core/durations.ts';
import {
  MAX_FOLLOWERS_A_PLAYER,
  MAX_PHONES_A_LINK,
  MAX_PUSH_CHANGES_A_SECOND,
  MAX_PUSH_SUBSCRIPTIONS,
  MAX_PUSH_SUBSCRIPTIONS_A_TOURNAMENT,
} from '../../rules/core/limits.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { PushRecord, PushRecords, PushSubject, PushTarget } from '../../store/push/push-records.ts';
import type { Time } from '../core/system-services.ts';
import { TokenBuckets, type Rate } from '../core/token-buckets.ts';
import type { RunInTransaction } from '../core/transaction.ts';
import type { PushAbout, PushSubjects } from './push-subjects.ts';

const RENEW_AFTER_MS = DAY_MS;
const CHANGES: Rate = { at_once: MAX_PUSH_CHANGES_A_SECOND, every_ms: 1000 / MAX_PUSH_CHANGES_A_SECOND };
const TOO_MANY = refuse('too_many_subscriptions');

/**
 * A personal link or a secret proves who is asking, so a new phone takes the place of the oldest, and lost phones never
 * shut a player out. Anyone can follow a seat, so there nobody is pushed out.
 */
function pushedOutOf({ tournament_id, sign_up_id }: PushSubject, others: PushRecord[]): PushRecord[] | Refusal {
  if (sign_up_id !== null) return others;
  if (tournament_id === null) return others.slice(0, Math.max(0, others.length + 1 - MAX_PHONES_A_LINK));
  return others.length < MAX_FOLLOWERS_A_PLAYER ? [] : TOO_MANY;
}

export interface PushSubscriptionsDeps {
  push_records: PushRecords;
  subjects: PushSubjects;
  transaction: RunInTransaction;
  time: Time;
}

/** Keeps the phones that have asked to be notified. Anyone with a link can ask, so everything here has a limit. */
export class PushSubscriptions {
  readonly #changes = new TokenBuckets(CHANGES, () => this.deps.time.now().instant_ms);
  /** The last sweep found these sign-ups off their lists. */
  #unlisted_ids = new Set<string | null>();

  constructor(private readonly deps: PushSubscriptionsDeps) {}

  subscribe(subject: PushSubject, target: PushTarget): Refusal | null {
    const { push_records, transaction } = this.deps;
    const now_ms = this.#now_ms;
    const phones = push_records.ofSubject(subject, now_ms);
    const own = phones.filter(({ endpoint }) => endpoint === target.endpoint);
    const others = phones.filter(({ endpoint }) => endpoint !== target.endpoint);
    if (own.some(({ p256dh, auth }) => p256dh === target.p256dh && auth === target.auth)) return null;
    const pushed_out = pushedOutOf(subject, others);
    if (pushed_out instanceof Refusal) return pushed_out;
    const replaced = [...own, ...pushed_out];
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

  /** A name that was cleared from its list keeps its phone until the sweep after next, so that the clearing can be undone. */
  sweep(): void {
    const { push_records, subjects } = this.deps;
    push_records.removeLapsed(this.#now_ms);
    const unlisted = push_records.ofSignUpsToCome(this.#now_ms).filter((record) => !subjects.isListed(record));
    push_records.remove(unlisted.filter(({ sign_up_id }) => this.#unlisted_ids.has(sign_up_id)));
    this.#unlisted_ids = new Set(unlisted.map(({ sign_up_id }) => sign_up_id));
  }

  get #now_ms(): number {
    return this.deps.time.now().at_ms;
  }

  #overlapping(subject: PushSubject, endpoint: string): PushRecord[] {
    const { push_records, subjects } = this.deps;
    return push_records.ofEndpoint(endpoint, this.#now_ms).filter((record) => subjects.overlap(record, subject));
  }

  #requireRoomFor({ tournament_id }: PushSubject): Refusal | null {
    const { of_its_kind, in_tournament } = this.deps.push_records.counts(tournament_id);
    const is_full = of_its_kind >= MAX_PUSH_SUBSCRIPTIONS || in_tournament >= MAX_PUSH_SUBSCRIPTIONS_A_TOURNAMENT;
    return is_full ? TOO_MANY : null;
  }

  /** Each change waits for the disk on the clocks' thread, so their rate is limited whatever addresses they come from. */
  #requireWithinRate(): Refusal | null {
    return this.#changes.take() > 0 ? refuse('too_often', {}, 'too_often', 1000) : null;
  }
}
