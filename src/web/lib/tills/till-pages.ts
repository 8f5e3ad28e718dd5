import { resolve } from '$app/paths';
import type { ResolvedPathname } from '$app/types';

// `from` is the tournament that the operator came from, if any, which Back returns to.

function withOrigin(path: string, from: string | null): ResolvedPathname {
  return (from === null ? path : `${path}?from=${encodeURIComponent(from)}`) as ResolvedPathname;
}

export function tillsPage(from: string | null): ResolvedPathname {
  return withOrigin(resolve('/(staff)/(venue)/tills'), from);
}

export function shiftPage(id: string, from: string | null): ResolvedPathname {
  return withOrigin(resolve('/(staff)/(venue)/tills/[id]', { id }), from);
}
