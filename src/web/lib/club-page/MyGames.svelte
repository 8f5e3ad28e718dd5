<script lang="ts">
  import { send } from '#lib/api/send.ts';
  import { polled } from '#lib/public/polled.svelte.ts';
  import { t } from '#lib/text/club.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import CalledOffGames from './CalledOffGames.svelte';
  import GameList from './GameList.svelte';
  import { GAMES_REFRESH_MS } from './refresh.ts';
  import ZoneNote from './ZoneNote.svelte';

  /** The games that the player has entered are listed with their tournaments, and so are left out here. */
  let { key, venue, entered_ids }: { key: string; venue: PublicVenue; entered_ids: string[] } = $props();

  const found = polled(() => send('GET /me/{key}/games', { key }), GAMES_REFRESH_MS);
  const offered = $derived(found.value instanceof Refusal ? undefined : found.value);
  const games = $derived(offered?.items.filter(({ id }) => !entered_ids.includes(id)) ?? []);
</script>

<CalledOffGames games={offered?.called_off ?? []} {venue} />
<GameList title={t('club.coming_up')} {games} {venue} onchange={found.reload} />
<ZoneNote {games} {venue} />
