<script lang="ts">
  import { page } from '$app/state';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import LinkEnded from '#lib/table-page/LinkEnded.svelte';
  import { TableFeed } from '#lib/table-page/state/table-feed.svelte.ts';
  import TablePage from '#lib/table-page/TablePage.svelte';
  import SheetHost from '#lib/ui/sheets/SheetHost.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  const key = $derived(page.params.key ?? '');
  let feed: TableFeed | undefined = $state.raw();

  $effect(() => {
    const opened = (feed = new TableFeed(key));
    return () => opened.close();
  });
</script>

{#if feed?.dead_end}
  <main><LinkEnded end={feed.dead_end} /></main>
{:else if feed?.is_ready}
  {#key feed}<SheetHost><TablePage {feed} /></SheetHost>{/key}
{:else}
  <main class="narrow stack">
    <OfflineNotice is_offline={feed?.socket.is_offline ?? false} />
    <Skeleton heights={[96, 400]} />
  </main>
{/if}

<style>
  main {
    padding: var(--space-3);
  }
</style>
