import type { Context, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { CookieOptions } from 'hono/utils/cookie';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { mayAct, type Role } from '../../rules/core/roles.ts';
import { attempt } from '../../venue/core/system-services.ts';
import type { Operator } from '../../venue/staff/staff.ts';
import type { Venue } from '../../venue/venue.ts';
import { connectionOf, isSecure } from '../http/connection.ts';
import { LOOPBACK } from '../network/subnets.ts';
import { signedOutFor } from './sign-out-reasons.ts';
import { DEVICE_SECONDS, SESSION_COOKIE_SECONDS, Tokens, type Session } from './tokens.ts';

const SESSION_COOKIE = 'felt_session';

/** A cookie is marked `secure` only under HTTPS, because on the box itself a browser may use plain HTTP. */
function cookieOptionsFor(http: Context): CookieOptions {
  return { httpOnly: true, sameSite: 'Strict', path: '/api', secure: connectionOf(http).is_https };
}

/** Names the cookie that marks a known device. Each operator has their own, since staff share tablets. */
function deviceCookie({ id }: Operator): string {
  return `felt_device_${id}`;
}

function bearerToken(http: Context): string | undefined {
  return /^Bearer (\S+)$/i.exec(http.req.header('authorization') ?? '')?.[1];
}

/** Refuses a request from another site's page, to which the browser would have added Felt's cookies. */
export function requireOwnOrigin(http: Context): Refusal | null {
  const origin = http.req.header('origin');
  if (origin === undefined || bearerToken(http) !== undefined) return null;
  const { host, is_https } = connectionOf(http);
  const page = URL.parse(origin);
  // On ports 80 and 443 only the scheme tells Felt's page from one that was tampered with over plain HTTP.
  if (page?.host === host && (page.protocol === 'https:' || !is_https)) return null;
  return refuse('foreign_origin', {}, 'forbidden');
}

/** Format 1 sent its tokens over plain HTTP, so anyone may have one, and they count only from the box itself. */
function mayHaveBeenOverheard({ is_from_format_1 }: Session, http: Context): boolean {
  const { is_local, sender } = connectionOf(http);
  return is_from_format_1 && !(is_local && LOOPBACK.has(sender));
}

/** Works out who sent a request and whether their role allows it, and signs operators in and out. */
export class Access {
  readonly tokens: Tokens;

  constructor(private readonly venue: Venue) {
    this.tokens = new Tokens(venue);
  }

  /**
   * Ends the session of a cookie that has come over plain HTTP, and has the browser drop it. Only a cookie that was set
   * before Felt had HTTPS can do that.
   */
  readonly endingExposedSessions: MiddlewareHandler = async (http, next) => {
    const cookie = isSecure(connectionOf(http)) ? undefined : getCookie(http, SESSION_COOKIE);
    if (cookie === undefined) return next();
    const { system } = this.venue;
    const { sessions } = this.venue.access;
    const session = await this.tokens.readSession(cookie);
    if (!(session instanceof Refusal)) {
      const origin = { action_id: system.newId(), operator_id: session.operator.id };
      attempt(system, 'Could not save the end of a session', () => sessions.end(origin, session.id));
    }
    await next();
    deleteCookie(http, SESSION_COOKIE, cookieOptionsFor(http));
  };

  /** Finds the request's session, and renews its token if that is due. */
  async authorise(http: Context, least_role: Role): Promise<Session | Refusal> {
    const bearer = bearerToken(http);
    const session = await this.tokens.readSession(bearer ?? getCookie(http, SESSION_COOKIE));
    if (session instanceof Refusal) return session;
    if (mayHaveBeenOverheard(session, http)) return signedOutFor('upgraded');
    if (!mayAct(session.operator.role, least_role))
      return refuse('role_too_low.route', { least: least_role, role: session.operator.role }, 'forbidden');
    if (this.tokens.isDueForRenewal(session)) {
      const token = await this.tokens.forSession(session.operator, session.id);
      if (bearer === undefined)
        setCookie(http, SESSION_COOKIE, token, { ...cookieOptionsFor(http), maxAge: SESSION_COOKIE_SECONDS });
      else http.header('Renewed-Token', token);
    }
    return session;
  }

  /** Starts a session, and marks the device as known. */
  async signIn(http: Context, name: string, pin: string): Promise<{ token: string } | Refusal> {
    // Each replica would give a guesser a fresh set of tries, so it refuses. A replaced box allows signing in, because
    // its admin must be able to read its unsent actions.
    const not_main =
      this.venue.storage.replication.role === 'replica' ? this.venue.storage.replication.requireMain() : null;
    if (not_main) return not_main;
    const named = this.venue.access.staff.findByName(name);
    const device_id = named ? await this.tokens.readDevice(getCookie(http, deviceCookie(named)), named) : null;
    const operator = await this.venue.access.pin_authenticator.authenticate(name, pin, device_id);
    if (operator instanceof Refusal) return operator;

    const token = await this.tokens.forSession(operator, this.venue.system.newId());
    const device = await this.tokens.forDevice(operator, this.venue.system.newId());
    setCookie(http, SESSION_COOKIE, token, { ...cookieOptionsFor(http), maxAge: SESSION_COOKIE_SECONDS });
    setCookie(http, deviceCookie(operator), device, {
      ...cookieOptionsFor(http),
      path: '/api/v1/auth/login',
      maxAge: DEVICE_SECONDS,
    });
    return { token };
  }

  /** Ends the session that the request carries, if it has one, and no other. */
  async signOut(http: Context, action_id: string): Promise<Refusal | null> {
    const bearer = bearerToken(http);
    const session = await this.tokens.readSession(bearer ?? getCookie(http, SESSION_COOKIE));
    deleteCookie(http, SESSION_COOKIE, cookieOptionsFor(http));
    if (session instanceof Refusal) return null;
    const { sessions } = this.venue.access;
    const { replication } = this.venue.storage;
    // A program keeps its token, which would still open the main box, so it must not be told that the token has ended.
    if (bearer !== undefined && replication.role === 'replica') return replication.requireMain();
    return sessions.end({ action_id, operator_id: session.operator.id }, session.id);
  }
}
