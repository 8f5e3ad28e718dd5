<script lang="ts">
  import { fetchedLive } from '#lib/room/fetched-live.svelte.ts';
  import { byName, whereIs } from '#lib/room/rows.ts';
  import type { Watching } from '#lib/room/watching.svelte.ts';
  import type { PublicRow } from '#rules/tournament/views/public-rows.ts';
  import Paged from './Paged.svelte';

  let { live, title = 'Seats', height }: { live: Watching; title?: string; height?: number } = $props();

  const field = fetchedLive(() => live, 'GET /public/{public_key}/players');
  const items = $derived(byName(field.value?.items.filter(({ place }) => place === null) ?? []));
  const width = $derived(items.some(({ bounty }) => bounty !== null) ? 84 : 76);
</script>

<Paged {title} {items} {width} {height} empty={field.value ? 'Nobody is seated' : ''}>
  {#snippet children(row: PublicRow)}
    <span class="grow clip">{row.name}</span>
    {#if row.bounty !== null}<span class="muted">{live.format.money(row.bounty)}</span>{/if}
    <strong class="toned clip">{whereIs(row)}</strong>
  {/snippet}
</Paged>

<style>
  strong {
    flex: none;
    max-width: 55%;
  }
</style>
