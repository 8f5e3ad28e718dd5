import { encryptNotification } from '@block65/webcrypto-web-push';
import { HOUR_MS } from '../../rules/core/durations.ts';
import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import { attempt } from '../../venue/core/system-services.ts';
import { TokenBuckets } from '../../venue/core/token-buckets.ts';
import type { PushMessage } from '../../venue/push/push-messages.ts';
import type { CommittedAction } from '../../venue/tournaments/committed-action.ts';
import type { Venue } from '../../venue/venue.ts';
import { PushQueue } from './push-queue.ts';
import { isPushEndpoint } from './push-services.ts';
import { Vapid } from './vapid.ts';

/** A push service answers with these once a browser has unsubscribed. */
const GONE = [404, 410];

/** Sends the venue's news to players' phones. There is one only on a box with a public address. */
export class WebPush {
  readonly queue: PushQueue;
  #vapid: Vapid | undefined;
  #cancelSweep = (): void => undefined;
  readonly #log_lines = new TokenBuckets(
    { at_once: 1, every_ms: HOUR_MS },
    () => this.venue.system.time.now().instant_ms,
  );

  constructor(
    private readonly venue: Venue,
    readonly public_url: string,
    private readonly named_origins: readonly string[],
  ) {
    this.queue = new PushQueue(
      {
        prepare: (message, ttl_seconds) => this.#prepare(message, ttl_seconds),
        onAnswer: (message, status) => this.#onAnswer(message, status),
      },
      venue.system,
    );
  }

  /** A replica, or a box that has been replaced, sends nothing. */
  get is_sending(): boolean {
    return this.venue.storage.replication.role === 'main';
  }

  /** The key is made when it is first needed, so a replica never makes one of its own. */
  get vapid(): Vapid {
    return (this.#vapid ??= new Vapid(this.venue.club.push.secret(), this.public_url, this.venue.system.time));
  }

  async requireUsable({ endpoint, p256dh }: { endpoint: string; p256dh: string }): Promise<Refusal | null> {
    if (!isPushEndpoint(endpoint, this.named_origins)) return refuse('push_service_unknown', {}, 'invalid');
    const curve = { name: 'ECDH', namedCurve: 'P-256' };
    return crypto.subtle.importKey('raw', Buffer.from(p256dh, 'base64url'), curve, false, []).then(
      () => null,
      () => refuse('push_key_invalid', {}, 'invalid'),
    );
  }

  afterAction({ tournament, action }: CommittedAction): void {
    if (this.is_sending) this.queue.add(this.venue.club.push.messages.after(tournament, action));
  }

  start(): void {
    this.#sweepHourly();
  }

  stop(): void {
    this.#cancelSweep();
    this.queue.stop();
  }

  async #prepare({ to, tag, payload }: PushMessage, ttl_seconds: number): Promise<Request | null> {
    const { endpoint, p256dh, auth } = to;
    // The endpoint is checked again, since the operator may have stopped naming its origin.
    const is_allowed = this.is_sending && isPushEndpoint(endpoint, this.named_origins);
    if (!is_allowed || !this.venue.club.push.subscriptions.stands(to)) return null;
    const subscription = { endpoint, expirationTime: null, keys: { p256dh, auth } };
    // Padded to the full 4 kB, a message would be too large for some push services to pass on.
    const body = await encryptNotification(subscription, Buffer.from(JSON.stringify(payload())), { pad: false });
    const headers = {
      authorization: await this.vapid.authorizationFor(new URL(endpoint).origin),
      'content-encoding': 'aes128gcm',
      'content-type': 'application/octet-stream',
      ttl: String(ttl_seconds),
      topic: tag,
      // A phone that is saving its battery holds back anything less urgent.
      urgency: 'high',
    };
    return new Request(endpoint, { method: 'POST', headers, body });
  }

  #onAnswer({ to: { endpoint } }: PushMessage, status: number | null): boolean {
    if (status !== null && status < 300) return false;
    if (status !== null && GONE.includes(status)) {
      this.venue.club.push.subscriptions.forget(endpoint);
      return false;
    }
    this.#logFailure(new URL(endpoint).host, status);
    return status === null || status === 429 || status >= 500;
  }

  /** A venue with no internet fails every time, so the log gets one line an hour. An endpoint's path is a secret. */
  #logFailure(host: string, status: number | null): void {
    if (this.#log_lines.take() === 0) this.venue.system.log('info', 'Could not send a notification', { host, status });
  }

  #sweepHourly(): void {
    const { system, club } = this.venue;
    if (this.is_sending) attempt(system, 'Could not clear old subscriptions', () => club.push.subscriptions.sweep());
    this.#cancelSweep = system.time.after(HOUR_MS, () => this.#sweepHourly());
  }
}
