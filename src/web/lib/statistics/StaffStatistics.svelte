<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import StatisticsPanel from './StatisticsPanel.svelte';
  import { queryOf } from './statistics.ts';

  let { player_id }: { player_id: string } = $props();

  const session = useSession();
  let period = $state('');
  const statistics = fetched(() =>
    session.watch('GET /players/{id}/statistics', { id: player_id, query: queryOf(period) }),
  );
</script>

{#if statistics.value?.all_nights}
  <StatisticsPanel statistics={statistics.value} venue={session.venue} bind:period />
{/if}
