<script lang="ts">
  import { describeCount } from '#lib/chips/count-age.ts';
  import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
  import { describePrize } from '#lib/public/prize-text.ts';
  import { sortedByName, describeSeatOrPlace } from '#lib/public/public-rows.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/public.ts';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { nameFilter } from '#rules/core/name-matching.ts';

  /** With `onpick`, the phone's owner can tap their own name. */
  let { feed, onpick }: { feed: PublicFeed; onpick?: (player_id: string) => void } = $props();

  const MAX_SHOWN = 200;

  let search = $state('');
  const field = fetchedLive(() => feed, 'GET /public/{public_key}/players');
  const rows = $derived(field.value?.items ?? []);
  const sorted = $derived([
    // Those with a count come first, so that the list is the chip leaders once the room has been counted.
    ...sortedByName(rows.filter(({ place }) => place === null)).sort((a, b) => (b.chips ?? -1) - (a.chips ?? -1)),
    ...rows.filter(({ place }) => place !== null),
  ]);
  const matches = $derived(nameFilter(search));
  const found = $derived(sorted.filter(({ name }) => matches(name)));
</script>

<SearchBox label={onpick ? t('phone.find_your_name') : t('phone.search_by_name')} bind:value={search} />
{#if !field.value}
  <Skeleton heights={[200]} />
{:else}
  <ul class="card lines figures" aria-label={t('room.the_field')}>
    {#each found.slice(0, MAX_SHOWN) as row (row.player_id)}
      {const amount = $derived(describePrize({ ...row, prize: row.bounty ?? row.prize }, feed.format))}
      <li>
        <svelte:element
          this={onpick ? 'button' : 'div'}
          class="line row grow"
          {...onpick && { type: 'button', onclick: () => onpick(row.player_id) }}
        >
          <span class="grow">
            <span class={['part clip', { muted: row.place !== null }]}>{row.name}</span>
            <span class="part small muted">{describeCount(row, feed.clock.server_time_ms, feed.format)}</span>
          </span>
          {#if amount}<span class="small toned">{amount}</span>{/if}
          <span class="where clip small muted">{describeSeatOrPlace(row)}</span>
        </svelte:element>
      </li>
    {:else}
      <li class="muted">{search ? t('phone.nobody_by_that_name') : t('phone.nobody_has_bought_in_yet')}</li>
    {/each}
    {#if found.length > MAX_SHOWN}<li class="muted">
        {t('phone.search_for_the_rest', { count: found.length - MAX_SHOWN })}
      </li>{/if}
  </ul>
{/if}

<style>
  .line {
    min-height: var(--target);
  }
  .part {
    display: block;
  }
  .where {
    max-width: 45%;
  }
</style>
