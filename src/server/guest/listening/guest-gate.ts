import type { Server } from 'bun';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { routePath } from 'hono/route';
import { inEnglish } from '../../../messages/server.ts';
import { Refusal, refuse } from '../../../rules/core/refusal.ts';
import type { Time } from '../../../venue/core/system-services.ts';
import { TokenBuckets } from '../../../venue/core/token-buckets.ts';
import { connectionOf, notingConnections, senderAddressOf } from '../../http/connection.ts';
import { TOO_MANY_SOCKETS } from '../../http/limits.ts';
import { problemFor, serverFault } from '../../http/problems.ts';
import { apiHeaders } from '../../http/security-headers.ts';
import { webApp } from '../../http/web-app.ts';
import { EVENT_STREAM } from '../../live/event-streams.ts';
import type { SocketData } from '../../live/subscriber.ts';
import { Subnets } from '../../network/subnets.ts';
import { visitorKeyOf } from '../../network/visitor-key.ts';
import {
  FAULTS_LOGGED,
  MAX_BODY_BYTES,
  REQUESTS_A_VISITOR,
  SUBSCRIPTIONS_A_VISITOR,
  WRITES_A_LINK,
} from '../common/guest-limits.ts';
import { NOT_A_SOCKET, type GuestSockets } from './guest-sockets.ts';
import type { ListenerSettings, PlainResponse, ServedPaths, WriteLimit } from '../common/thread-messages.ts';
import type { Questions } from './questions.ts';

/** No other header reaches a route, so a cookie or a token opens nothing. */
const PASSED_HEADERS = ['content-type', 'idempotency-key', 'accept-language'];

const NOT_FOUND = refuse('route_not_found.guest', {}, 'unknown');
const BUSY = refuse('too_often.busy', {}, 'too_often', 2000);
const TOO_LARGE = refuse('body_too_large.guest', { kilobytes: MAX_BODY_BYTES / 1024 }, 'too_large');

interface GateDeps {
  settings: ListenerSettings;
  paths: ServedPaths;
  sockets: GuestSockets;
  questions: Questions;
  time: Time;
  report: (what: string, error: Error) => void;
}

function problem(refusal: Refusal): Response {
  return problemFor(refusal, inEnglish);
}

function tooOften(wait_ms: number): Response {
  return problem(refuse('too_often', {}, 'too_often', wait_ms));
}

/** The length is given so that a small reply is not compressed. */
function responseFrom({ body, status, headers }: PlainResponse): Response {
  const response = new Response(body, { status, headers });
  if (body.byteLength > 0) response.headers.set('content-length', String(body.byteLength));
  return response;
}

function visitorOf(http: Context): string {
  return visitorKeyOf(senderAddressOf(http));
}

/** A proxy may address Felt by another host than the visitor did, so the public origin counts whatever the host is. */
function isFromOwnPage(http: Context, public_url: string | null): boolean {
  const origin = http.req.header('origin');
  return origin === undefined || origin === public_url || URL.parse(origin)?.host === connectionOf(http).host;
}

/** Paths hold keys. A robots.txt would not do, since a crawler that may not fetch a page can still list its address. */
const keptPrivate: MiddlewareHandler = async (http, next) => {
  await next();
  const { headers } = http.res;
  headers.set('x-robots-tag', 'noindex');
  if (!headers.has('cache-control')) headers.set('cache-control', 'no-store');
};

function channelAskedFor({ req }: Context): 'socket' | 'stream' | null {
  if (req.method !== 'GET') return null;
  if (req.header('upgrade')?.toLowerCase() === 'websocket') return 'socket';
  return req.header('accept')?.includes(EVENT_STREAM) ? 'stream' : null;
}

/** Makes what the internet talks to. It serves files and refuses by itself, and passes on only what it admits. */
export function createGuestGate(deps: GateDeps): Hono<{ Bindings: Server<SocketData> }> {
  const { settings, paths, sockets, questions, time, report } = deps;
  const instantMs = (): number => time.now().instant_ms;
  const requests = new TokenBuckets(REQUESTS_A_VISITOR, instantMs);
  const subscriptions = new TokenBuckets(SUBSCRIPTIONS_A_VISITOR, instantMs);
  const link_writes = new TokenBuckets(WRITES_A_LINK, instantMs);
  const reports = new TokenBuckets(FAULTS_LOGGED, instantMs);
  const servePage = webApp(settings.web_root, 'guest');
  const noted = notingConnections(new Subnets(settings.proxies));
  const small = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: () => problem(TOO_LARGE) });
  const gzipped = compress({ encoding: 'gzip' });

  const admitted: MiddlewareHandler = async (http, next) => {
    const wait_ms = requests.take(visitorOf(http));
    if (wait_ms > 0) return tooOften(wait_ms);
    return isFromOwnPage(http, settings.public_url) ? next() : problem(refuse('foreign_origin', {}, 'forbidden'));
  };

  async function passOn(http: Context, body: ArrayBuffer | null, onRecorded?: () => void): Promise<Response> {
    const { method, url, raw } = http.req;
    const headers = [...raw.headers].filter(([name]) => PASSED_HEADERS.includes(name));
    // The host is left out, since it is whatever the visitor wrote.
    const path = url.replace(/^http:\/\/[^/]*/, '');
    const request = { method, path, headers, body, connection: connectionOf(http) };
    const answer = await questions.ask(visitorOf(http), { type: 'request', request }, raw.signal);
    if (!answer || 'feed' in answer) return problem(BUSY);
    if (answer.response.is_recorded) onRecorded?.();
    return responseFrom(answer.response);
  }

  async function write(http: Context, limit: WriteLimit): Promise<Response> {
    // The body is read before the turn, so that a slow sender holds nobody up.
    const body = await http.req.arrayBuffer();
    if (limit === 'by_link') {
      const link = http.req.param('key');
      const wait_ms = link_writes.waitMs(link);
      return wait_ms > 0 ? tooOften(wait_ms) : passOn(http, body, () => link_writes.spend(link));
    }
    const wait_ms = limit === 'by_address' ? subscriptions.take(visitorOf(http)) : 0;
    return wait_ms > 0 ? tooOften(wait_ms) : passOn(http, body);
  }

  async function follow(http: Context): Promise<Response> {
    const [visitor, kind] = [visitorOf(http), channelAskedFor(http)];
    if (!kind) return problem(NOT_A_SOCKET);
    if (!sockets.hasRoomFor(visitor)) return problem(TOO_MANY_SOCKETS);
    const public_key = http.req.param('public_key') ?? '';
    const answer = await questions.ask(visitor, { type: 'follow', public_key, visitor }, http.req.raw.signal);
    if (!answer) return problem(BUSY);
    if ('response' in answer) return responseFrom(answer.response);
    const opened = sockets.open(http, visitor, answer.feed, kind);
    return opened instanceof Refusal ? problem(opened) : opened;
  }

  const app = new Hono<{ Bindings: Server<SocketData> }>().use(keptPrivate);
  // A ping measures the round trip, so it must not wait for a turn.
  app.get(paths.ping, apiHeaders, noted, admitted, (http) => http.json({}));
  app.get(paths.socket, apiHeaders, noted, admitted, follow);
  for (const { method, path, limit } of paths.routes) {
    if (method === 'get') app.get(path, apiHeaders, noted, admitted, gzipped, (http) => passOn(http, null));
    else app.on(method, path, apiHeaders, noted, admitted, small, (http) => write(http, limit));
  }
  for (const path of paths.pages_and_files)
    app.get(path, noted, admitted, (http) => servePage(http.req.raw, { https_port: undefined }));
  app.all('*', apiHeaders, (http) =>
    http.req.header('accept')?.includes('text/html')
      ? http.text(inEnglish(NOT_FOUND.message), 404)
      : problem(NOT_FOUND),
  );
  app.onError((error, http) => {
    // The log names the route and not the path, because a path may hold a key.
    if (!http.req.raw.signal.aborted && reports.take() === 0)
      report(`Could not answer ${http.req.method} ${routePath(http)}`, error);
    return serverFault(inEnglish);
  });
  return app;
}
