<script lang="ts">
  import { fetchedLive } from '#lib/room/fetched-live.svelte.ts';
  import type { Watching } from '#lib/room/watching.svelte.ts';
  import LevelList from '#lib/structure/LevelList.svelte';

  let { live }: { live: Watching } = $props();

  const structure = fetchedLive(() => live, 'GET /public/{public_key}/structure');
</script>

{#if structure.value}<LevelList
    levels={structure.value.items}
    format={live.format}
    current={live.clock.current_level}
  />{/if}
