import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import { VERSION } from './box/version.ts';
import { Problem } from './http/problems.ts';
import { withKnowledge } from './http/stale-writes.ts';
import { WriteHeaders } from './http/write-headers.ts';
import { EVENT_STREAM } from './live/event-streams.ts';
import { API_ROOT, ENDPOINTS, SOCKETS, type Method } from './routes/routes.ts';
import { Download, type LeastRole } from './routing/route.ts';

const REFUSED = { description: 'Refused', content: { 'application/problem+json': { schema: Problem } } };

const BYTES = { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } } as const;

function operationOf(method: Method, path: string, summary: string, role: LeastRole): Omit<RouteConfig, 'responses'> {
  const names = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => [name, z.string()] as const);
  return {
    method,
    path: API_ROOT + path,
    summary,
    description: role === 'anyone' ? 'Needs no sign-in.' : `Least role: ${role}.`,
    security: role === 'anyone' ? [] : [{ bearer: [] }],
    request: { params: z.object(Object.fromEntries(names)), headers: method === 'get' ? undefined : WriteHeaders },
  };
}

/** Builds the document from the same declarations that serve the routes, so it can't fall behind them. */
export function openApiDocument(): object {
  const app = new OpenAPIHono();
  const registry = app.openAPIRegistry;
  registry.registerComponent('securitySchemes', 'bearer', { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' });
  for (const { method, path, route } of ENDPOINTS) {
    const common = operationOf(method, path, route.summary, route.role);
    const body = route.body && {
      required: !route.body.safeParse({}).success,
      content: { 'application/json': { schema: withKnowledge(route, route.body) } },
    };
    registry.registerPath({
      ...common,
      request: {
        ...common.request,
        query: route.query,
        body: route.upload_bytes ? { required: true, content: BYTES } : body,
      },
      responses: {
        200: {
          description: 'Done',
          content: route.reply === Download ? BYTES : { 'application/json': { schema: route.reply } },
        },
        '4XX': REFUSED,
      },
    });
  }
  for (const { path, summary, role } of SOCKETS) {
    const responses = {
      101: { description: 'Upgraded to a WebSocket' },
      200: {
        description: `Server-sent events, for a request that accepts ${EVENT_STREAM}`,
        content: { [EVENT_STREAM]: { schema: z.string() } },
      },
      '4XX': REFUSED,
    };
    registry.registerPath({ ...operationOf('get', path, summary, role), responses });
  }
  const responses = { 200: { description: 'An OpenAPI document' } };
  registry.registerPath({ ...operationOf('get', '/openapi.json', 'This document', 'anyone'), responses });
  return app.getOpenAPI31Document({ openapi: '3.1.0', info: { title: 'Felt', version: VERSION } });
}
