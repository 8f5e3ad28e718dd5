import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Serves a folder listed once at start. The same code reads a real folder and one embedded in the executable. */
export function webApp(root: string): (path: string) => Response {
  const files = new Map<string, string>();
  for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
    const full = join(root, name);
    if (statSync(full).isFile()) files.set(`/${name.replaceAll('\\', '/')}`, full);
  }
  return (path) => {
    const file = files.get(path);
    // Any other path is a page of the app, but a stale chunk must be a 404, never index.html.
    if (!file && path.startsWith('/_app/')) return new Response('Not found', { status: 404 });
    const cache = path.startsWith('/_app/immutable/') ? 'public, max-age=31536000, immutable' : 'no-cache';
    const body = Bun.file(file ?? join(root, 'index.html'));
    return new Response(body, { headers: { 'cache-control': cache, 'content-type': body.type } });
  };
}
