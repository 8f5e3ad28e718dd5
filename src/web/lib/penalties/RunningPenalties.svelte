<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import MissedHandButton from './MissedHandButton.svelte';
  import { countdownOf } from './penalty-countdowns.ts';

  const tournament = useTournament();
  const player_ids = $derived([...new Set(tournament.view.penalties.map(({ player_id }) => player_id))]);
  const lines = $derived(
    player_ids.flatMap((player_id) => {
      const left = countdownOf(tournament, player_id);
      return left ? { player_id, left } : [];
    }),
  );
</script>

{#if lines.length > 0}
  <ul class="card lines" aria-label={t('penalties.running')} data-tone="warning">
    {#each lines as { player_id, left } (player_id)}
      <li>
        <Gavel size={20} color="var(--tone)" aria-hidden="true" />
        <PlayerLink to={player_id} class="grow">
          <strong class="wrap">{tournament.floor.player(player_id)?.name}</strong>
          <span class="small muted figures">{t('penalties.to_go', { left })}</span>
        </PlayerLink>
        <MissedHandButton {player_id} />
      </li>
    {/each}
  </ul>
{/if}
