import type { Server } from 'bun';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { routePath } from 'hono/route';
import { Refusal, refuse } from '../rules/core/refusal.ts';
import type { Tournament } from '../rules/tournament/tournament.ts';
import { requireOwnOrigin } from './auth/access.ts';
import { notingConnections, senderAddressOf } from './http/connection.ts';
import { problemFor, serverFault } from './http/problems.ts';
import { apiHeaders } from './http/security-headers.ts';
import type { ServePage } from './http/web-app.ts';
import { certificatePages } from './https/certificate-pages.ts';
import { EVENT_STREAM } from './live/event-streams.ts';
import type { SocketData } from './live/subscriber.ts';
import type { Subnets } from './network/subnets.ts';
import { openApiDocument } from './openapi.ts';
import {
  API_ROOT,
  ENDPOINTS,
  PUBLIC_SOCKET,
  STAFF_SOCKET,
  TABLE_SOCKET,
  type SocketEndpoint,
} from './routes/routes.ts';
import { authorise, dispatch } from './routing/dispatch.ts';
import { honoPathOf, replyWith } from './routing/replies.ts';
import { unlessRefused, type RouteServices } from './routing/route.ts';

const MEGABYTE = 1024 * 1024;

interface Env {
  Bindings: Server<SocketData>;
}

/** A socket follows a tournament, or only the table of one of its links. */
type Followed = Pick<SocketData, 'tournament_id' | 'link_id'>;

function followWhole(found: Tournament | Refusal): Followed | Refusal {
  return unlessRefused(found, ({ id }) => ({ tournament_id: id }));
}

function limitBodyTo(bytes: number, problem: (refusal: Refusal) => Response): MiddlewareHandler {
  const too_large = refuse('body_too_large', { megabytes: bytes / MEGABYTE }, 'too_large');
  return bodyLimit({ maxSize: bytes, onError: () => problem(too_large) });
}

export function createApp(services: RouteServices, servePage: ServePage, proxies: Subnets): Hono<Env> {
  const { venue, access, rate_limiter, openEventStream } = services;
  const app = new Hono<Env>();
  const problem = (refusal: Refusal): Response => problemFor(refusal, venue.settings.translate);

  app.use('/api/*', apiHeaders, notingConnections(proxies), access.endingExposedSessions);
  app.use('/api/*', async (http: Context<Env, string>, next) => {
    const foreign = requireOwnOrigin(http);
    if (foreign) return problem(foreign);
    await next();
    const { headers } = http.res;
    if (!headers.has('cache-control')) headers.set('cache-control', 'no-store');
  });

  for (const { method, path, route } of ENDPOINTS) {
    app.on(method, honoPathOf(API_ROOT + path), limitBodyTo(route.upload_bytes ?? MEGABYTE, problem), async (http) =>
      replyWith(http, await dispatch(services, route, http), problem),
    );
  }

  const addSocket = ({ path, role }: SocketEndpoint, find: (http: Context) => Followed | Refusal): void => {
    app.get(honoPathOf(API_ROOT + path), async (http) => {
      const session = await authorise(services, { role }, http);
      if (session instanceof Refusal) return problem(session);
      const sender = { address: senderAddressOf(http), session };
      const followed = rate_limiter.requireRoomFor(sender) ?? find(http);
      if (followed instanceof Refusal) return problem(followed);
      const data = { ...followed, ...sender };
      if (http.env.upgrade(http.req.raw, { data })) return new Response();
      if (http.req.header('accept')?.includes(EVENT_STREAM)) return openEventStream(http, data);
      return problem(refuse('not_a_socket', {}, 'invalid'));
    });
  };
  addSocket(STAFF_SOCKET, ({ req }) => followWhole(venue.tournaments.find(req.param('id') ?? '')));
  addSocket(PUBLIC_SOCKET, ({ req }) => followWhole(venue.tournaments.findByPublicKey(req.param('public_key') ?? '')));
  addSocket(TABLE_SOCKET, ({ req }) =>
    unlessRefused(venue.audience.table_links.find(req.param('key') ?? ''), (found) =>
      unlessRefused(venue.audience.table_links.shownSourceOf(found), ({ link_id }) => ({
        tournament_id: found.tournament.id,
        link_id,
      })),
    ),
  );

  let document: object | undefined;
  app.get(`${API_ROOT}/openapi.json`, (http) => http.json((document ??= openApiDocument())));

  const no_route = refuse('route_not_found', { document: `${API_ROOT}/openapi.json` }, 'unknown');
  app.all('/api/*', () => problem(no_route));
  app.use('/felt.crt', notingConnections(proxies));
  app.route('/', certificatePages(services));
  app.get('*', (http) => servePage(http.req.raw, { https_port: services.https?.port }));
  app.all('*', apiHeaders, () => problem(no_route));
  app.onError((error, http) => {
    // A phone that leaves the Wi-Fi in mid-request is no fault of Felt's, and nobody is left to read the reply.
    if (error.name === 'AbortError' && http.req.raw.signal.aborted) return serverFault(venue.settings.translate);
    // The log names the route and not the path, because a path may hold a key.
    venue.system.report(`Could not answer ${http.req.method} ${routePath(http)}`, error);
    const refusal = venue.storage.disk.refusalFor(error);
    return refusal ? problem(refusal) : serverFault(venue.settings.translate);
  });
  return app;
}
