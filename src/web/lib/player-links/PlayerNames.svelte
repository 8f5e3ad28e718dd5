<script lang="ts">
  import PlayerLink from './PlayerLink.svelte';

  let { players }: { players: readonly { player_id: string; name: string }[] } = $props();
</script>

<!-- A notice that is about a few players has their names here, each as large as a button. -->
<div class="row">
  {#each players as { player_id, name } (player_id)}
    <PlayerLink to={player_id}><span class="wrap">{name}</span></PlayerLink>
  {/each}
</div>

<style>
  div {
    flex-wrap: wrap;
  }
  div > :global(*) {
    padding-inline: var(--space-3);
    border-radius: var(--radius);
    background: var(--tint);
    font-weight: 600;
  }
</style>
