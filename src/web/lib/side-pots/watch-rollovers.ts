import type { ReplyTo } from '#lib/api/send.ts';
import { fetched, type Fetched } from '#lib/fetched.svelte.ts';
import { useSession } from '#lib/staff/session.svelte.ts';
import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';

/** Follows the rollovers that are waiting. They are read again as soon as this tournament changes, and soon after any other does. */
export function watchRollovers(): Fetched<ReplyTo<'GET /tournaments/{id}/rollovers'>> {
  const [session, tournament] = [useSession(), useTournament()];
  return fetched(() => {
    session.track('GET /tournaments/{id}/rollovers');
    return tournament.read('GET /tournaments/{id}/rollovers');
  });
}
