import { errors, jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { HOUR_MS } from '../../rules/core/durations.ts';
import type { Refusal } from '../../rules/core/refusal.ts';
import type { Operator } from '../../venue/staff/staff.ts';
import type { Venue } from '../../venue/venue.ts';
import { changeSince, SIGNED_OUT, signedOutFor, type SignedInAs } from './sign-out-reasons.ts';

const SESSION_SECONDS = 24 * 60 * 60;
/** The cookie outlasts its token, so that someone who comes back after a day can be told that it has run out. */
export const SESSION_COOKIE_SECONDS = 3 * SESSION_SECONDS;
/** Browsers keep no cookie for longer than this. */
export const DEVICE_SECONDS = 400 * 24 * 60 * 60;
const RENEW_AFTER_MS = HOUR_MS;
const MAX_CACHED_TOKENS = 1000;

export interface Session {
  /** A renewed token keeps this id, so signing out ends every token that this sign-in has had. */
  id: string;
  operator: Operator;
  /** The session's token was signed with this key, and ends if the key is replaced. */
  key: Uint8Array;
  expires_at_ms: number;
  is_from_format_1: boolean;
}

type TokenKind = 'session' | 'device';

interface Claims extends JWTPayload, Omit<SignedInAs, 'token_version'> {
  version: number;
  sid?: string;
}

/**
 * Signs and reads two kinds of JWT: one proves that an operator is signed in, the other that a device has signed in
 * before.
 */
export class Tokens {
  /** Good signatures are cached, since checking one takes a trip to another thread. All else is checked each time. */
  readonly #verified = new Map<string, { claims: Claims; key: Uint8Array }>();

  constructor(private readonly venue: Venue) {}

  forSession({ id, token_version: version, role, pin_version }: Operator, session_id: string): Promise<string> {
    // The role and the PIN's version grant nothing. They only let Felt say later which of them has changed.
    return this.#sign('session', SESSION_SECONDS, { sub: id, version, sid: session_id, role, pin_version });
  }

  forDevice({ id, pin_version }: Operator, device_id: string): Promise<string> {
    return this.#sign('device', DEVICE_SECONDS, { sub: id, version: pin_version, jti: device_id });
  }

  /** Gives a token's session. Only the holder of a token that this venue signed is told why it no longer works. */
  async readSession(token: string | undefined): Promise<Session | Refusal> {
    if (token === undefined) return SIGNED_OUT;
    const key = this.#verified.get(token)?.key ?? this.venue.signing_key;
    const claims = this.#verified.get(token)?.claims ?? (await this.#verify('session', token));
    if (claims?.sub === undefined) return SIGNED_OUT;
    if (this.#verified.size > MAX_CACHED_TOKENS) this.#verified.clear();
    this.#verified.set(token, { claims, key });

    const operator = this.venue.access.staff.find(claims.sub);
    // Operators are never deleted, so one who is unknown was added after the backup that has been restored.
    if (!operator) return signedOutFor('restored');
    // A token from format 1 has no id, and is known by whose it is and when it was signed.
    const { sid: id = `${claims.sub} ${claims.iat}`, version: token_version, role, pin_version } = claims;
    const session = {
      id,
      operator,
      key,
      expires_at_ms: (claims.exp ?? 0) * 1000,
      is_from_format_1: id !== claims.sid,
    };
    return this.#requireCurrent(session, { token_version, role, pin_version }) ?? session;
  }

  /**
   * Gives the device's id, if it has signed in as this operator. Devices known only under an earlier PIN share one id,
   * so their owner still can't be locked out, and whoever knew the old PIN gains nothing from a stock of such tokens.
   */
  async readDevice(token: string | undefined, { id, pin_version }: Operator): Promise<string | null> {
    const claims = await this.#verify('device', token);
    if (claims?.sub !== id) return null;
    return claims.version === pin_version ? (claims.jti ?? null) : `formerly ${id} ${pin_version}`;
  }

  /**
   * Says whether a session is still good. It ends early on signing out, a change of PIN or role, or a disabled
   * operator.
   */
  stillHolds(session: Session): boolean {
    return this.requireHeld(session) === null;
  }

  /** Refuses a session that has ended since it was read, and says why. */
  requireHeld(session: Session): Refusal | null {
    const operator = this.venue.access.staff.find(session.operator.id);
    return operator ? this.#requireCurrent({ ...session, operator }, session.operator) : SIGNED_OUT;
  }

  isDueForRenewal({ expires_at_ms }: Session): boolean {
    return this.#nowMs() > expires_at_ms - SESSION_SECONDS * 1000 + RENEW_AFTER_MS;
  }

  #requireCurrent({ id, operator, key, expires_at_ms }: Session, then: SignedInAs): Refusal | null {
    if (Buffer.compare(key, this.venue.signing_key) !== 0) return SIGNED_OUT;
    if (this.venue.access.sessions.hasEnded(id)) return signedOutFor('ended');
    if (operator.token_version !== then.token_version) return signedOutFor(changeSince(then, operator));
    return this.#nowMs() >= expires_at_ms ? signedOutFor('expired') : null;
  }

  /**
   * Tokens use the system's own time, so that nobody is signed out when the box takes its date from the staff's
   * devices.
   */
  #nowMs(): number {
    return this.venue.date.system.now().at_ms;
  }

  #sign(kind: TokenKind, lifetime_seconds: number, claims: Claims): Promise<string> {
    const now = Math.floor(this.#nowMs() / 1000);
    return new SignJWT({ ...claims, aud: kind, iat: now, exp: now + lifetime_seconds })
      .setProtectedHeader({ alg: 'HS256' })
      .sign(this.venue.signing_key);
  }

  async #verify(kind: TokenKind, token: string | undefined): Promise<Claims | null> {
    if (token === undefined) return null;
    try {
      const options = { audience: kind, algorithms: ['HS256'], currentDate: new Date(this.#nowMs()) };
      return (await jwtVerify<Claims>(token, this.venue.signing_key, options)).payload;
    } catch (error) {
      // The expiry is checked last, so these claims are genuine. `readSession` refuses them, and says why.
      if (error instanceof errors.JWTExpired && kind === 'session') return error.payload as Claims;
      if (error instanceof errors.JOSEError) return null;
      throw error;
    }
  }
}
