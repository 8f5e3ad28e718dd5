<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import UrgentNotice from '#lib/phone/UrgentNotice.svelte';
  import PublicPage from '#lib/public/PublicPage.svelte';
  import { t } from '#lib/text/table.ts';
  import Notice from '#lib/ui/Notice.svelte';
  import { settle } from '#lib/ui/toasts/settle.ts';
  import { keepAwake } from '../../../tv/keep-awake.ts';
  import { latestOf } from './latest-reports.ts';
  import LinkEnded from './LinkEnded.svelte';
  import { MoveNews } from './move-news.svelte.ts';
  import MoveBanner from './MoveBanner.svelte';
  import { promptOf } from './prompt.ts';
  import ReportList from './ReportList.svelte';
  import { markOf } from './seat-marks.ts';
  import { TableAlerts } from './table-alerts.svelte.ts';
  import { TableControls } from './table-controls.svelte.ts';
  import type { TableFeed } from './table-feed.svelte.ts';
  import TableClock from './TableClock.svelte';
  import TableDock from './TableDock.svelte';
  import TableSeats from './TableSeats.svelte';

  let { feed }: { feed: TableFeed } = $props();

  const controls = untrack(() => new TableControls(feed));
  const news = new MoveNews(controls.feed);
  const alerts = new TableAlerts(controls.feed, news);
  const { reporter } = controls;
  const { view } = $derived(feed);
  const is_ended = $derived(view.ended !== null);
  const latest = $derived(is_ended ? [] : latestOf(reporter.reports, feed));
  const earlier = $derived(reporter.reports.filter((report) => !latest.includes(report)));
  const news_key = $derived(news.keys.join());

  $effect(() => (is_ended ? undefined : keepAwake()));

  /** News of a move shifts the seats, and may change what a tap on one means. */
  function settleAfterNews(seats: HTMLElement): (() => void) | undefined {
    return news_key ? settle(seats) : void (seats.style.pointerEvents = '');
  }
</script>

<svelte:window onclick={() => alerts.speaker.setOn(true)} />

{#snippet history()}
  {#if earlier.length > 0}
    <section class="card history">
      <h2 class="eyebrow">{t('table.reports')}</h2>
      <ReportList label={t('table.reports')} reports={earlier} {reporter} />
    </section>
  {/if}
  <p class="small muted wrap about">{view.name} · {view.venue.name}</p>
{/snippet}

<PublicPage title={view.table} venue={view.venue}>
  {#if view.ended}
    <main class="ended narrow stack">
      <h1 class="wrap">{view.table}</h1>
      <MoveBanner {controls} {news} />
      <LinkEnded end={view.ended} />
      {@render history()}
    </main>
  {:else}
    <main class={['live', { has_hand: view.hand }]}>
      <div class="top stack">
        <TableClock {feed} />
        <MoveBanner {controls} {news} />
        {#if alerts.is_resumed}<Notice
            icon={Play}
            title={t('table.hand.over')}
            detail={t('table.hand.over_detail')}
          />{/if}
      </div>
      <section class="table" aria-label={t('table.seats')} {@attach settleAfterNews}>
        <h2 class="prompt" aria-live="polite">{promptOf(controls)}</h2>
        <TableSeats {view} markOf={(seat) => markOf(seat, controls, news.all)} tapOf={(seat) => controls.tapOf(seat)} />
      </section>
      <div class="more stack">
        <OfflineNotice is_offline={feed.socket.is_offline} is_delayed />
        {@render history()}
      </div>
      <div class="dock">
        <div class="urgent"><UrgentNotice {feed} /></div>
        <TableDock {controls} {latest} />
      </div>
    </main>
  {/if}
</PublicPage>

<style>
  .ended {
    padding: var(--space-4) var(--space-3);
  }
  h1,
  .about {
    text-align: center;
  }
  .live {
    /* The clock, the prompt and the dock take this much of the screen's height, and the seats share the rest. */
    --around-seats: 25.5em;
    --screen: 100vh;
    --text-small: 0.8125em;
    display: grid;
    grid-template: 'top' 'table' 'more' 1fr 'dock' / minmax(0, 1fr);
    max-width: 44em;
    min-height: var(--screen);
    margin-inline: auto;
    padding: var(--space-2) var(--space-3) 0;
    font-size: clamp(1rem, 2.9vmin, 1.5rem);
  }
  /* A phone's own bars take a part of 100vh. */
  @supports (height: 100svh) {
    .live {
      --screen: 100svh;
    }
  }
  .has_hand {
    --around-seats: 32em;
  }
  .top,
  .more {
    --gap: var(--space-2);
  }
  .top {
    grid-area: top;
  }
  .table {
    grid-area: table;
  }
  /* The prompt has room for two lines, so that a long name in it moves no seat. */
  .prompt {
    display: grid;
    place-items: center;
    min-height: 2.6em;
    font-size: 1em;
    line-height: 1.2;
    text-align: center;
  }
  .more {
    grid-area: more;
    padding-block: var(--space-3);
  }
  .history {
    padding-block: var(--space-3) var(--space-1);
  }
  .dock {
    position: sticky;
    z-index: 1;
    bottom: 0;
    grid-area: dock;
    margin-inline: calc(-1 * var(--space-3));
    padding: var(--space-2) var(--space-3) max(var(--space-3), env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    background: var(--chrome);
  }
  .urgent :global(p) {
    margin-bottom: var(--space-2);
    padding-block: var(--space-2);
  }
  @media (max-height: 40em) {
    .prompt {
      min-height: 2.4em;
      font-size: 0.875em;
    }
  }
  /* With large text the dock would cover half of the screen. */
  @media (max-width: 19em) {
    .dock {
      position: static;
    }
  }
  /* On its side, a screen has the seats on the left, where they stay while the rest scrolls. */
  @media (orientation: landscape) and (min-width: 35em) {
    .live {
      --around-seats: 8em;
      grid-template: 'table top' 'table dock' 'table more' 1fr / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0 var(--space-5);
      max-width: 64em;
    }
    .table {
      position: sticky;
      top: 0;
      align-self: start;
    }
    .dock {
      position: static;
      margin: var(--space-2) 0 0;
      padding: var(--space-2);
      border: 1px solid var(--line);
      border-radius: var(--radius-large);
    }
  }
</style>
