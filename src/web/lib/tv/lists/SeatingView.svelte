<script lang="ts">
  import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
  import { sortedByName, describeSeatOrPlace } from '#lib/public/public-rows.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import { MOVE_SHOWN_MS } from '#rules/screens/active-notices.ts';
  import type { PublicRow } from '#rules/views/entries/public-rows.ts';
  import PagedList from './PagedList.svelte';

  interface Props {
    feed: PublicFeed;
    /** In a large field, the movers would be lost among pages of players who stay put. */
    movers_only?: boolean;
    /** A panel has shorter rows, and gives the names the room that the bounties would take. */
    is_panel?: boolean;
  }

  let { feed, movers_only = false, is_panel = false }: Props = $props();

  const field = fetchedLive(() => feed, 'GET /public/{public_key}/players');
  const still_in = $derived(sortedByName(field.value?.items.filter(({ place }) => place === null) ?? []));
  const items = $derived.by(() => {
    if (!movers_only) return still_in;
    const since_ms = feed.clock.server_time_ms - MOVE_SHOWN_MS;
    return still_in.filter(({ moved_at_ms }) => (moved_at_ms ?? 0) > since_ms);
  });
  const bountyOf = ({ bounty }: PublicRow): string => (bounty === null || is_panel ? '' : feed.format.money(bounty));
  // Only between two days' play is a count exact enough to stand beside a seat with no age.
  const chipsOf = ({ chips }: PublicRow): string =>
    chips === null || feed.view.status === 'running' ? '' : feed.format.number(chips);
</script>

<PagedList
  title={movers_only ? t('tv.new_seats') : t('tv.seats')}
  {items}
  width={is_panel ? 46 : undefined}
  height={is_panel ? 5.2 : undefined}
  textOf={(row: PublicRow) => row.name + bountyOf(row) + chipsOf(row) + describeSeatOrPlace(row)}
  other_width={items.some(chipsOf) ? 2.5 : 1.9}
  empty={field.value && !movers_only ? t('tv.nobody_is_seated') : ''}
>
  {#snippet children(row: PublicRow)}
    <span class="grow clip-lines">{row.name}</span>
    {#if bountyOf(row)}<span class="muted">{bountyOf(row)}</span>{/if}
    {#if chipsOf(row)}<span>{chipsOf(row)}</span>{/if}
    <strong class="toned clip-lines">{describeSeatOrPlace(row)}</strong>
  {/snippet}
</PagedList>

<style>
  strong {
    flex: none;
    max-width: 55%;
    font-variant-numeric: inherit;
    text-align: right;
  }
</style>
