<script lang="ts">
  import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
  import { prizeLines, type PrizeLine } from '#lib/public/prize-lines.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import PagedList from './PagedList.svelte';

  let { feed }: { feed: PublicFeed } = $props();

  const { view, format } = $derived(feed);
  const prizes = fetchedLive(() => feed, 'GET /public/{public_key}/prizes');
  const items = $derived(prizeLines(prizes.value?.items ?? [], view, format));
  const title = $derived.by(() => {
    const amount = format.money(view.prize_pool);
    if (view.has_deal) return t('tv.pool_before_deal', { amount });
    return view.payouts_provisional ? t('tv.pool_so_far', { amount }) : t('tv.pool', { amount });
  });
</script>

<PagedList
  {title}
  {items}
  empty={prizes.value ? t('tv.no_prizes_yet') : ''}
  width={48}
  height={7.4}
  textOf={({ places, text }: PrizeLine) => places + text}
  other_width={1.4}
  isCurrent={({ first, last }: PrizeLine) =>
    view.status === 'running' &&
    !view.satellite &&
    view.event_part !== 'flight' &&
    first <= view.players_left &&
    view.players_left <= last}
>
  {#snippet children({ places, text }: PrizeLine)}
    <span class="grow muted">{places}</span><strong class="clip-lines">{text}</strong>
  {/snippet}
</PagedList>
