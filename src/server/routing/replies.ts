import type { Context } from 'hono';
import { basename } from 'node:path';
import { Refusal } from '../../rules/core/refusal.ts';

/** Turns a path with parameters in braces into Hono's form. */
export function honoPathOf(path: string): string {
  return path.replace(/\{(\w+)\}/g, ':$1');
}

function download(http: Context, file: Blob & { name?: string }): Response {
  const disposition = `attachment; filename="${basename(file.name ?? '')}"`;
  const headers = {
    'content-type': file.type,
    'content-length': String(file.size),
    'content-disposition': disposition,
  };
  return http.body(file.stream(), 200, headers);
}

/** Answers with what a route's handler gave. */
export function replyWith(http: Context, outcome: unknown, problem: (refusal: Refusal) => Response): Response {
  if (outcome instanceof Blob) return download(http, outcome);
  return outcome instanceof Refusal ? problem(outcome) : http.json(outcome as object);
}
