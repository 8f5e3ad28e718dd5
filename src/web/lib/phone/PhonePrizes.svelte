<script lang="ts">
  import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
  import { prizeLines } from '#lib/public/prize-lines.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/public.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  let { feed }: { feed: PublicFeed } = $props();

  const { view, format } = $derived(feed);
  const prizes = fetchedLive(() => feed, 'GET /public/{public_key}/prizes');
</script>

{#if prizes.value}
  <ul class="card lines figures" aria-label={t('room.prizes')}>
    {#each prizeLines(prizes.value.items, view, format) as { places, text }, index (index)}
      <li><span class="grow muted">{places}</span><strong class="wrap">{text}</strong></li>
    {:else}
      <li class="muted">{t('phone.no_prizes_yet')}</li>
    {/each}
  </ul>
{:else}
  <Skeleton heights={[120]} />
{/if}
{#if view.has_deal}
  <p class="small muted">{t('phone.prizes_before_deal')}</p>
{:else if view.payouts_provisional}
  <p class="small muted">{t('phone.prizes_may_grow')}</p>
{/if}
