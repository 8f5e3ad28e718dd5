import type { ReplyTo } from '#lib/api/send.ts';
import { fetched } from '#lib/fetched.svelte.ts';
import { useSession } from '#lib/staff/session.svelte.ts';
import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

interface NamedPlayer {
  /** This is their row in the tournament, if they have one under any of their ids. */
  readonly row: PlayerRow | undefined;
  /** This is the venue's record of them, which is read only if the id has no row. */
  readonly profile: ReplyTo<'GET /players/{id}'> | undefined;
}

/** Finds whom a name stands for. They may have only signed up, have been refunded, or have entered under a merged id. */
export function namedPlayer(id: () => string): NamedPlayer {
  const tournament = useTournament();
  const session = useSession();
  const has_row = $derived(tournament.pending.player(id()) !== undefined);
  const profile = fetched(async () => (has_row ? null : session.watch('GET /players/{id}', { id: id() })));
  const ids = $derived(profile.value ? [id(), profile.value.id, ...profile.value.alias_ids] : [id()]);
  const row = $derived(ids.map((one) => tournament.pending.player(one)).find(Boolean));
  return {
    get row() {
      return row;
    },
    get profile() {
      return profile.value;
    },
  };
}
