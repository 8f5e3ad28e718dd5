import type { Context } from 'hono';
import { present } from '../../rules/core/assert.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { requireFresh } from '../../rules/core/stale-writes.ts';
import type { Session } from '../auth/tokens.ts';
import { noteDeviceTime } from '../box/device-time.ts';
import { connectionOf, senderAddressOf } from '../http/connection.ts';
import { parseInput } from '../http/input.ts';
import { takeKnowledge } from '../http/stale-writes.ts';
import { WriteHeaders } from '../http/write-headers.ts';
import { requireSecure } from '../https/origins.ts';
import type { LeastRole, Route, RouteCall, RouteServices } from './route.ts';

/** A command that takes no input may be sent with no body at all. */
async function readJson(http: Context): Promise<unknown> {
  const text = await http.req.text();
  try {
    return text === '' ? {} : JSON.parse(text);
  } catch {
    return refuse('malformed_json', {}, 'invalid');
  }
}

/**
 * Guards every route and socket. What needs a role or takes credentials needs a secure connection too. A sender who has
 * not signed in is held to the rate limit of their address.
 */
export async function authorise(
  services: RouteServices,
  { role, takes_credentials, has_own_rate_limit }: Pick<Route, 'role' | 'takes_credentials' | 'has_own_rate_limit'>,
  http: Context,
): Promise<Session | null | Refusal> {
  const { access, rate_limiter, venue } = services;
  const in_the_clear = role !== 'anyone' || takes_credentials ? requireSecure(connectionOf(http), services) : null;
  if (in_the_clear) return in_the_clear;
  const session = role === 'anyone' ? null : await access.authorise(http, role);
  if (session && !(session instanceof Refusal)) {
    noteDeviceTime(venue, session, http);
    if (session.operator.role === 'admin') services.https?.certificates.added_hosts.remember(connectionOf(http));
  }
  const has_no_session = session instanceof Refusal && session.code === 'signed_out';
  // Nobody's session can be found in a file that has been written over, and the staff must hear the real cause.
  const unreadable = has_no_session ? venue.storage.disk.requireFileIntact() : null;
  if (unreadable) return unreadable;
  const is_signed_out = session === null || has_no_session;
  return (
    (is_signed_out && !has_own_rate_limit ? rate_limiter.requireWithinRate(senderAddressOf(http)) : null) ?? session
  );
}

/** Takes a request through a route's guard and schemas to its handler. Nothing is read before the role is checked. */
export async function dispatch(services: RouteServices, route: Route, http: Context): Promise<unknown> {
  const is_write = !['GET', 'HEAD'].includes(http.req.method) && !route.on_any_box;
  const not_main = is_write ? services.venue.storage.replication.requireMain() : null;
  if (not_main) return not_main;
  const session = await authorise(services, route, http);
  if (session instanceof Refusal) return session;

  const headers = parseInput(WriteHeaders, {
    'Idempotency-Key': http.req.header('idempotency-key'),
    'Operator-Id': http.req.header('operator-id'),
    'Waited-Ms': http.req.header('waited-ms'),
  });
  if (headers instanceof Refusal) return headers;
  if (session && (headers['Operator-Id'] ?? session.operator.id) !== session.operator.id)
    return refuse('signed_out.other_operator', {}, 'signed_out');
  const query = route.query ? parseInput(route.query, http.req.query()) : {};
  if (query instanceof Refusal) return query;
  const json = route.body ? await readJson(http) : undefined;
  if (json instanceof Refusal) return json;
  const sent = takeKnowledge(route, json);
  if (sent instanceof Refusal) return sent;
  const body = route.body && parseInput(route.body, sent.rest);
  if (body instanceof Refusal) return body;
  const bytes = new Uint8Array(route.upload_bytes ? await http.req.arrayBuffer() : new ArrayBuffer(0));

  const requireSignedIn = (): Refusal | null => session && services.access.tokens.requireHeld(session);
  // A body can be slow to arrive, and its sender may have been switched off meanwhile.
  const signed_out = requireSignedIn();
  if (signed_out) return signed_out;

  const operator = session?.operator ?? null;
  const action_id = headers['Idempotency-Key'] ?? services.venue.system.newId();
  const param = (name: string): string => present(http.req.param(name), `the parameter ${name}`);
  const { seen, late } = sent;
  const checkSeen = (): Refusal | null => {
    const basis = seen && route.basis?.(call);
    if (!seen || !basis) return null;
    return basis instanceof Refusal ? basis : requireFresh(seen, basis);
  };
  const call: RouteCall<LeastRole, unknown, typeof query> = {
    ...services,
    http,
    operator,
    requireSignedIn,
    origin: {
      action_id,
      operator_id: operator?.id ?? null,
      late,
      waited_ms: headers['Waited-Ms'],
      requireFresh: () => (late && route.requireStillFits?.(call, late)) ?? checkSeen(),
    },
    body,
    bytes,
    query,
    param,
  };
  return route.handle(call);
}
