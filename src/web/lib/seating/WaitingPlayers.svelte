<script lang="ts">
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  const NAMES_SHOWN = 5;

  let { queue }: { queue: PlayerRow[] } = $props();
</script>

<!-- On the Tables tab, `data-waiting-id` lets a name be dragged to a seat. -->
<ol class="row small">
  {#each queue.slice(0, NAMES_SHOWN) as { player_id, name }, index (player_id)}
    <li data-waiting-id={player_id}>
      <PlayerLink to={player_id} class="row">
        <span class="muted figures">{index + 1}</span>
        <span class="clip">{name}</span>
      </PlayerLink>
    </li>
  {/each}
  {#if queue.length > NAMES_SHOWN}
    <li class="muted">{t('seating.task.more_waiting', { count: queue.length - NAMES_SHOWN })}</li>
  {/if}
</ol>

<style>
  ol {
    flex-wrap: wrap;
  }
  li {
    max-width: 100%;
  }
  li > :global(.player-link) {
    padding-inline: var(--space-3);
    border-radius: var(--radius);
    background: var(--card);
    font-weight: 600;
  }
</style>
