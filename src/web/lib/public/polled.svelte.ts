import { isTemporary } from '#lib/api/connection.svelte.ts';
import { latestAnswer, type Fetched } from '#lib/api/latest-answer.svelte.ts';
import { Refusal } from '#rules/core/refusal.ts';

/**
 * Keeps a public reply fresh while the page is in sight. What is on the page stays while the box is out of reach, and a
 * phone in a pocket asks for nothing.
 */
export function polled<Reply>(read: () => Promise<Reply | Refusal>, every_ms: number): Fetched<Reply | Refusal> {
  const found = latestAnswer(async () => {
    const reply = await read();
    return reply instanceof Refusal && isTemporary(reply) ? null : reply;
  });
  $effect(() => {
    const refresh = (): void => {
      if (!document.hidden) found.reload();
    };
    const timer = setInterval(refresh, every_ms);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  });
  return found;
}
