import type { Server } from 'bun';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { routePath } from 'hono/route';
import { secureHeaders } from 'hono/secure-headers';
import { Refusal } from '../rules/refusal.ts';
import type { Tournament } from '../rules/tournament/tournament.ts';
import { ifForeignOrigin } from './access.ts';
import { dispatch } from './dispatch.ts';
import type { Watcher } from './hub.ts';
import { openApiDocument } from './openapi.ts';
import { fault, refuse } from './problems.ts';
import type { Services } from './route.ts';
import { API_ROOT, ENDPOINTS, PUBLIC_SOCKET, STAFF_SOCKET } from './routes.ts';
import type { Session } from './tokens.ts';
import type { ServePage } from './web-app.ts';

const MEGABYTE = 1024 * 1024;

interface Env {
  Bindings: Server<Watcher>;
}

function pattern(path: string): string {
  return API_ROOT + path.replace(/\{(\w+)\}/g, ':$1');
}

function limitTo(bytes: number): MiddlewareHandler {
  const too_large = new Refusal('body_too_large', `A request can be at most ${bytes / MEGABYTE} MB.`, 'too_large');
  return bodyLimit({ maxSize: bytes, onError: () => refuse(too_large) });
}

async function download(http: Context, file: File): Promise<Response> {
  const headers = { 'content-type': file.type, 'content-disposition': `attachment; filename="${file.name}"` };
  return http.body(await file.arrayBuffer(), 200, headers);
}

function upgrade(http: Context<Env>, tournament: Tournament | Refusal, session: Session | null): Response {
  if (tournament instanceof Refusal) return refuse(tournament);
  if (http.env.upgrade(http.req.raw, { data: { tournament_id: tournament.id, session } })) return new Response();
  return refuse(new Refusal('not_a_socket', 'Open this address as a WebSocket.', 'invalid'));
}

export function createApp(services: Services, servePage: ServePage): Hono<Env> {
  const { venue, access } = services;
  const app = new Hono<Env>();

  // The last three mean nothing over plain HTTP, where browsers would only log complaints about them.
  app.use(secureHeaders({ strictTransportSecurity: false, crossOriginOpenerPolicy: false, originAgentCluster: false }));
  app.use('/api/*', async (http: Context<Env, string>, next) => {
    const foreign = ifForeignOrigin(http);
    if (foreign) return refuse(foreign);
    http.header('Cache-Control', 'no-store');
    await next();
  });

  for (const { method, path, route } of ENDPOINTS) {
    app.on(method, pattern(path), limitTo(route.upload_bytes ?? MEGABYTE), async (http) => {
      const outcome = await dispatch(services, route, http);
      if (outcome instanceof File) return download(http, outcome);
      return outcome instanceof Refusal ? refuse(outcome) : http.json(outcome as object);
    });
  }

  app.get(pattern(STAFF_SOCKET.path), async (http) => {
    const session = await access.admit(http, STAFF_SOCKET.role);
    if (session instanceof Refusal) return refuse(session);
    return upgrade(http, venue.tournaments.find(http.req.param('id') ?? ''), session);
  });
  app.get(pattern(PUBLIC_SOCKET.path), (http) =>
    upgrade(http, venue.tournaments.findByPublicKey(http.req.param('public_key') ?? ''), null),
  );

  let document: object | undefined;
  app.get(pattern('/openapi.json'), (http) => http.json((document ??= openApiDocument())));

  const no_route = new Refusal('route_not_found', `There is no such route. See ${API_ROOT}/openapi.json.`, 'unknown');
  app.all('/api/*', () => refuse(no_route));
  app.get('*', (http) => servePage(http.req.path, http.req.header('accept-encoding') ?? ''));
  app.notFound(() => refuse(no_route));
  app.onError((error, http) => {
    // The route and not the path, which may hold a key.
    venue.world.report(`Could not answer ${http.req.method} ${routePath(http)}`, error);
    return fault();
  });
  return app;
}
