<script lang="ts">
  import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
  import { describePrize } from '#lib/public/prize-text.ts';
  import { describeSeatOrPlace } from '#lib/public/public-rows.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import type { PublicRow } from '#rules/views/entries/public-rows.ts';
  import PagedList from './PagedList.svelte';

  let { feed }: { feed: PublicFeed } = $props();

  const field = fetchedLive(() => feed, 'GET /public/{public_key}/players');
  const items = $derived(field.value?.items.filter(({ place }) => place !== null) ?? []);
  const pointsOf = ({ points }: PublicRow): string => (points ? t('stakes.points_won', { points }) : '');
  const winningsOf = (row: PublicRow): string =>
    [describePrize(row, feed.format), row.extra_prize].filter(Boolean).join(' + ');
</script>

<PagedList
  title={feed.view.status === 'completed' ? t('tv.results') : t('tv.results_so_far')}
  {items}
  width={items.some(winningsOf) ? 76 : 56}
  textOf={(row: PublicRow) => row.name + pointsOf(row) + winningsOf(row)}
  other_width={4.7}
  empty={field.value ? t('tv.nobody_is_out_yet') : ''}
>
  {#snippet children(row: PublicRow)}
    <span class="place muted">{describeSeatOrPlace(row)}</span>
    <span class="grow clip-lines">{row.name}</span>
    {#if winningsOf(row)}<strong class="toned clip-lines">{winningsOf(row)}</strong>{/if}
    {#if row.points}<span class="muted">{pointsOf(row)}</span>{/if}
  {/snippet}
</PagedList>

<style>
  .place {
    flex: none;
    min-width: 2.7em;
  }
</style>
