import { SignJWT, type JWK } from 'jose';
import { createECDH } from 'node:crypto';
import { HOUR_MS } from '../../rules/core/durations.ts';
import type { Time } from '../../venue/core/system-services.ts';

/** RFC 8292 allows a day. Half of that leaves room for a box whose clock is ahead. */
const TOKEN_LASTS_MS = 12 * HOUR_MS;

/**
 * Proves to a push service that a message comes from the venue that the browser subscribed to, as in RFC 8292. The
 * token is signed here, and not by the library, so that it goes by the box's corrected date and can be used again.
 */
export class Vapid {
  /** A browser needs this to subscribe. It is an uncompressed point, in base64url. */
  readonly public_key: string;
  readonly #private_key: JWK;
  /** Apple asks that a token be made no more than once an hour. */
  #tokens = { hour: -1, by_origin: new Map<string, string>() };

  /** `subject` is an address at which a push service's operator can find the sender. */
  constructor(
    secret: Uint8Array,
    private readonly subject: string,
    private readonly time: Time,
  ) {
    const curve = createECDH('prime256v1');
    curve.setPrivateKey(secret);
    const point = curve.getPublicKey();
    const [x, y] = [point.toString('base64url', 1, 33), point.toString('base64url', 33)];
    this.public_key = point.toString('base64url');
    this.#private_key = { kty: 'EC', crv: 'P-256', x, y, d: Buffer.from(secret).toString('base64url') };
  }

  async authorizationFor(origin: string): Promise<string> {
    const { at_ms } = this.time.now();
    const hour = Math.floor(at_ms / HOUR_MS);
    if (hour !== this.#tokens.hour) this.#tokens = { hour, by_origin: new Map() };
    const claims = { aud: origin, sub: this.subject, exp: Math.floor((at_ms + TOKEN_LASTS_MS) / 1000) };
    const token =
      this.#tokens.by_origin.get(origin) ??
      (await new SignJWT(claims).setProtectedHeader({ typ: 'JWT', alg: 'ES256' }).sign(this.#private_key));
    this.#tokens.by_origin.set(origin, token);
    return ['vapid', `t=${token},`, `k=${this.public_key}`].join(' ');
  }
}
