import { Hono } from 'hono';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ListenerKind } from '../../venue/settings/branding.ts';
import { pageHeaders, type PagePorts } from './security-headers.ts';

export type ServePage = (request: Request, ports: PagePorts) => Response | Promise<Response>;

/** Serves the built app from a folder, which is listed once. The folder may be real, or embedded in the executable. */
export function webApp(root: string, listener: ListenerKind): ServePage {
  const files = new Map<string, string>();
  for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
    const full = join(root, name);
    if (statSync(full).isFile()) files.set(`/${name.replaceAll('\\', '/')}`, full);
  }

  const index = join(root, 'index.html');
  const index_html = readFileSync(index, 'utf8');
  // The mark tells the app that there are no staff pages here, and that the visitor may be far from the venue's Wi-Fi.
  const page = listener === 'guest' ? index_html.replace('<html', '<html data-guest-port') : index_html;

  const app = new Hono().get('*', pageHeaders(index_html), (http) => {
    const { path } = http.req;
    // Any other path is a page of the app, but a stale chunk must be a 404, never index.html.
    if (!files.has(path) && path.startsWith('/_app/')) return new Response('Not found', { status: 404 });
    const name = files.get(path) ?? index;
    const file = Bun.file(name);
    const cache = path.startsWith('/_app/immutable/') ? 'public, max-age=31536000, immutable' : 'no-cache';
    const headers = {
      'cache-control': cache,
      'content-type': file.type,
      vary: 'accept-encoding',
    };
    // The build compresses the scripts and styles, since doing it here would hold up the clocks.
    const gzipped = http.req.header('accept-encoding')?.includes('gzip') && files.get(`${path}.gz`);
    if (gzipped) return new Response(Bun.file(gzipped), { headers: { ...headers, 'content-encoding': 'gzip' } });
    return new Response(name === index ? page : file, { headers });
  });
  return (request, ports) => app.fetch(request, ports);
}
