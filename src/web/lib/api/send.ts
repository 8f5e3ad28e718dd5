import type { z } from 'zod';
import { sentences, message, verbatim } from '#rules/core/message.ts';
import { Refusal, StaleWrite } from '#rules/core/refusal.ts';
import type { SeenValues } from '#rules/core/stale-writes.ts';
import type { CommandName, Commands } from '#rules/commands/commands.ts';
import type { Problem } from '../../../server/http/problems.ts';
import type { API_ROOT as SERVER_API_ROOT, Routes } from '../../../server/routes/routes.ts';
import type { CommandReply } from '../../../server/routes/commands.ts';
import { connection } from './connection.svelte.ts';
import { describeFault } from './input-faults.ts';

/** The app can take only types from the server, so the type holds this copy to the server's. */
export const API_ROOT: typeof SERVER_API_ROOT = '/api/v1';

const ANSWER_WITHIN_MS = 6000;
/** A small box may take this long to read a file, or to work out a report of several years. */
const SLOW_ANSWER_WITHIN_MS = 90_000;

export type ReplyTo<Key extends keyof Routes> = z.output<Routes[Key]['reply']>;
export type InputOf<Name extends CommandName> = z.input<Commands[Name]['input']>;
export type OutcomeOf<Name extends CommandName> = CommandReply & z.output<Commands[Name]['reply']['schema']>;

export interface RequestParts<Key extends keyof Routes> {
  id?: string;
  player_id?: string;
  public_key?: string;
  key?: string;
  report_id?: string;
  secret?: string;
  number?: number;
  day?: string;
  query?: Record<string, string | number | undefined>;
  body?: z.input<NonNullable<Routes[Key]['body']>>;
  /** These are the values that were on screen, for a write that must not go ahead if they have changed. */
  seen?: SeenValues;
  /** A file is sent in place of a body, to a route that takes a file's bytes. */
  file?: Blob;
}

/** A request is plain data, so that it can wait on the device. Its path follows the API's root. */
export interface ApiRequest {
  method: string;
  path: string;
  body?: Record<string, unknown>;
  file?: Blob;
  /** The request has been kept on the device for this long. */
  waited_ms?: number;
}

/** Keeps the server's own text, because no page loads the catalogues of all that the server can say. */
function refusalIn({ code, detail, params, faults, current }: Problem): Refusal {
  if (current) return new StaleWrite(verbatim(detail), current);
  // The values in the text stay beside it, so that a screen can tell what the refusal is about.
  if (!faults) return new Refusal(code, message('verbatim', { ...params, text: detail }));
  return new Refusal(code, sentences(...faults.map((fault) => describeFault(fault.field, verbatim(fault.detail)))));
}

/** Sends a request once. Returns null when no answer came, in which case it may or may not have been carried out. */
export async function sendOnce(
  { method, path, body, file, waited_ms }: ApiRequest,
  more_headers: Record<string, string> = {},
): Promise<object | Refusal | null> {
  const headers = {
    'content-type': file ? 'application/octet-stream' : 'application/json',
    // A box with no battery forgets the date, and learns it from the staff's devices.
    'device-time': String(Date.now()),
    ...(waited_ms !== undefined && { 'waited-ms': String(waited_ms) }),
    ...more_headers,
  };
  const limit = new AbortController();
  const is_slow = file !== undefined || path.startsWith('/reports/');
  const timer = setTimeout(() => limit.abort(), is_slow ? SLOW_ANSWER_WITHIN_MS : ANSWER_WITHIN_MS);
  try {
    const content = method === 'GET' ? null : (file ?? JSON.stringify(body ?? {}));
    const response = await fetch(API_ROOT + path, { method, headers, body: content, signal: limit.signal });
    // A proxy says this in a page of its own, and sending the same request again would hold up all those behind it.
    if (response.status === 413 && !response.headers.get('content-type')?.includes('json'))
      return new Refusal('body_too_large', message('api.too_large_for_proxy'));
    const reply = (await response.json()) as object;
    connection.is_down = false;
    return response.ok ? reply : refusalIn(reply as Problem);
  } catch {
    connection.is_down = true;
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** The body is copied, since the form that it came from can be typed in while the request waits. */
function copyOf(body: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(body)) as Record<string, unknown>;
}

export function requestFor<Key extends keyof Routes>(key: Key, parts: RequestParts<Key> = {}): ApiRequest {
  const [method = '', path = ''] = key.split(' ');
  const given = Object.entries(parts.query ?? {}).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const filled = path.replace(/\{(\w+)\}/g, (_match, name: 'id') => encodeURIComponent(parts[name] ?? ''));
  const body = copyOf({ seen: parts.seen, ...(parts.body as object) });
  return { method, path: `${filled}?${new URLSearchParams(given)}`, body, file: parts.file };
}

export function commandRequest(tournament_id: string, name: CommandName, body: object): ApiRequest {
  return { method: 'POST', path: `/tournaments/${encodeURIComponent(tournament_id)}/${name}`, body: copyOf(body) };
}

/** Sends a request that is not tried again. The staff's writes go through their outbox instead. */
export async function send<Key extends keyof Routes>(
  key: Key,
  parts?: RequestParts<Key>,
): Promise<ReplyTo<Key> | Refusal> {
  const answer = (await sendOnce(requestFor(key, parts))) as ReplyTo<Key> | Refusal | null;
  return answer ?? new Refusal('no_answer', message('api.not_answering'));
}
