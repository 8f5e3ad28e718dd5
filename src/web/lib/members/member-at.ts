import { send, type ReplyTo } from '#lib/api/send.ts';
import { fetched, type Fetched } from '#lib/fetched.svelte.ts';
import type { Refusal } from '#rules/refusal.ts';

/** The player that a link names. It keeps a refusal, since a card may come from another venue. */
export function memberAt(id: () => string): Fetched<ReplyTo<'GET /players/{id}'> | Refusal> {
  return fetched(() => send('GET /players/{id}', { id: id() }));
}
