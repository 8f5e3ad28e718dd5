<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { resolve } from '$app/paths';
  import { useDevice } from '#lib/device.svelte.ts';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import PublicPage from '#lib/public/PublicPage.svelte';
  import { describeStage } from '#lib/public/status-line.ts';
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import BracketBrowser from './BracketBrowser.svelte';

  let { feed }: { feed: PublicFeed } = $props();

  const { player_id } = useDevice();
  const bracket = fetchedLive(() => feed, 'GET /public/{public_key}/bracket');
  // The phone may remember an id that has since been merged, and the player's row has the one that they play under.
  const own = fetchedLive(
    () => feed,
    'GET /public/{public_key}/players/{player_id}',
    () => player_id.value || undefined,
  );
  const { view, clock, format } = $derived(feed);
</script>

<PublicPage title={view.name} venue={view.venue}>
  <main class="stack">
    <header class="row">
      <Button
        kind="bare"
        icon={ChevronLeft}
        label={t('bracket.back_to_clock')}
        href={resolve('/p/[key]', { key: feed.public_key })}
      />
      <div class="grow">
        <h1 class="clip">{view.name}</h1>
        <p class="small muted">{describeStage(view, clock, format)}</p>
      </div>
    </header>
    <OfflineNotice is_offline={feed.socket.is_offline} is_delayed />
    {#if bracket.value}
      <BracketBrowser bracket={bracket.value} own_id={own.value?.player_id} />
    {:else}
      <Skeleton heights={[48, 400]} />
    {/if}
  </main>
</PublicPage>

<style>
  main {
    max-width: 1200px;
    margin: 0 auto;
    padding: var(--space-4) var(--space-3) var(--space-6);
  }
  h1 {
    font-size: var(--text-large);
  }
</style>
