<script lang="ts">
  import { fetchedLive } from '#lib/public/fetched-live.svelte.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { roundName } from '#lib/public/round-name.ts';
  import { t } from '#lib/text/tv.ts';
  import { useViewTimer } from '#lib/tv/view-timer.svelte.ts';
  import { headsUpPages, shootoutPages } from './bracket-pages.ts';
  import HeadsUpPage from './HeadsUpPage.svelte';
  import TablesPage from './TablesPage.svelte';

  let { feed }: { feed: PublicFeed } = $props();

  const timer = useViewTimer();
  const fetched = fetchedLive(() => feed, 'GET /public/{public_key}/bracket');
  const box = $state({ width: 0, height: 0 });

  const bracket = $derived(fetched.value?.rounds.length ? fetched.value : undefined);
  const round_count = $derived(bracket?.rounds.length ?? 0);
  const trees = $derived(bracket?.is_heads_up ? headsUpPages(bracket, box.height > box.width) : []);
  const tables = $derived(bracket?.is_heads_up === false ? shootoutPages(bracket) : []);
  const pages = $derived(trees.length + tables.length);
  const page = $derived(Math.min(timer.page, pages - 1));
  const sections = $derived(trees[page]);
  const of_tables = $derived(tables[page]);
  const title = $derived.by(() => {
    if (!of_tables) return t('shootout.bracket');
    const round = roundName({ is_heads_up: false, round_count }, of_tables.round);
    return of_tables.round === bracket?.round ? round : t('shootout.came_through', { round });
  });
  const has_pages = $derived(pages > 0);

  $effect(() => (has_pages ? timer.openList(() => pages) : undefined));
</script>

<section aria-label={t('shootout.bracket')}>
  <!-- A bracket's columns have their own titles, and a whole one needs all of the height. -->
  <h2 class={['caption figures', { unseen: pages === 1 && sections }]}>
    {pages > 1 ? t('tv.title_and_page', { title, pages, page: page + 1 }) : title}
  </h2>
  <div class="box" bind:clientWidth={box.width} bind:clientHeight={box.height}>
    {#if sections}
      <HeadsUpPage {sections} {round_count} {box} />
    {:else if of_tables}
      <TablesPage matches={of_tables.matches} {box} />
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  section > h2.caption {
    font-size: calc(3.6 * var(--unit));
    line-height: 1.2;
    text-align: center;
  }
  .box {
    grid-row: 2;
  }
</style>
