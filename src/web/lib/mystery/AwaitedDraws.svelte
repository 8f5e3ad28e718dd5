<script lang="ts">
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';

  const tournament = useTournament();
  const names = $derived(
    tournament.view.mystery?.awaited_ids.map((id) => tournament.floor.player(id)?.name ?? '') ?? [],
  );
</script>

{#if names.length > 0}
  <PlayerLink to={tournament.view.mystery?.awaited_ids}>
    <span class="toned wrap" data-tone="warning">{t('mystery.awaited', { names, count: names.length })}</span>
  </PlayerLink>
{/if}
