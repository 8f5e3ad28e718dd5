<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import UrgentNotice from '#lib/phone/UrgentNotice.svelte';
  import PublicPage from '#lib/public/PublicPage.svelte';
  import { urgentNoticesOf } from '#lib/public/status-line.ts';
  import { t } from '#lib/text/table.ts';
  import Notice from '#lib/ui/Notice.svelte';
  import { settle } from '#lib/ui/toasts/settle.ts';
  import { keepAwake } from '../../../tv/keep-awake.ts';
  import LinkEnded from './LinkEnded.svelte';
  import { MoveNews } from '#lib/table-page/state/move-news.svelte.ts';
  import MoveBanner from './MoveBanner.svelte';
  import { promptOf } from './prompt.ts';
  import { ReportNews } from '#lib/table-page/state/report-news.svelte.ts';
  import ReportList from './ReportList.svelte';
  import { markOf } from './seat-marks.ts';
  import { TableAlerts } from '#lib/table-page/state/table-alerts.svelte.ts';
  import { TableControls } from '#lib/table-page/state/table-controls.svelte.ts';
  import type { TableFeed } from '#lib/table-page/state/table-feed.svelte.ts';
  import TableClock from './TableClock.svelte';
  import TableDock from './TableDock.svelte';
  import TableSeats from './TableSeats.svelte';

  let { feed }: { feed: TableFeed } = $props();

  const controls = untrack(() => new TableControls(feed));
  const moves = new MoveNews(controls.feed);
  const reports = new ReportNews(controls);
  const news_keys = $derived([...moves.keys, ...reports.keys]);
  const alerts = new TableAlerts(controls.feed, () => news_keys);
  const short_screen = new MediaQuery('(max-height: 39em) and (max-width: 35em)');
  const phone = new MediaQuery('(max-height: 39em), (max-width: 35em)');
  const { reporter } = controls;
  const { view } = $derived(feed);
  const is_ended = $derived(view.ended !== null);
  const news_key = $derived(news_keys.join());
  const is_urgent = $derived(urgentNoticesOf(feed).length > 0);
  const has_news = $derived(news_key !== '' || view.moves.due !== null || alerts.is_resumed || is_urgent);

  $effect(() => (is_ended ? undefined : keepAwake()));

  /** News may shift the seats, and change what a tap on one means. */
  function settleAfterNews(seats: HTMLElement): (() => void) | undefined {
    return news_key ? settle(seats) : void (seats.style.pointerEvents = '');
  }
</script>

<svelte:window onclick={() => alerts.speaker.setOn(true)} />

{#snippet history()}
  {#if reports.earlier.length > 0}
    <section class="card history">
      <h2 class="eyebrow">{t('table.reports')}</h2>
      <ReportList label={t('table.reports')} reports={reports.earlier} {reporter} />
    </section>
  {/if}
  <p class="small muted wrap about">{view.name} · {view.venue.name}</p>
{/snippet}

<PublicPage title={view.table} venue={view.venue}>
  {#if view.ended}
    <main class="ended narrow stack">
      <h1 class="wrap">{view.table}</h1>
      <MoveBanner {controls} news={moves} />
      <LinkEnded end={view.ended} />
      {@render history()}
    </main>
  {:else}
    <main class="live">
      <div class="screen">
        <div class="top">
          <!-- On a phone, news takes its room from the clock and not from the seats. -->
          <TableClock {feed} is_brief={short_screen.current || (phone.current && has_news)} />
          <div class={is_urgent ? 'urgent' : 'unseen'}><UrgentNotice {feed} /></div>
          {#if reports.setback}
            <div class="setback" role="alert" data-tone="danger">
              <ReportList
                label={t('table.setback')}
                reports={[reports.setback]}
                {reporter}
                onread={() => reports.acknowledge()}
              />
            </div>
          {/if}
          <MoveBanner {controls} news={moves} />
          {#if alerts.is_resumed}
            <Notice icon={Play} title={t('table.hand.over')} detail={t('table.hand.over_detail')} />
          {/if}
        </div>
        <section class="table" aria-label={t('table.seats')} {@attach settleAfterNews}>
          <h2 class="prompt" aria-live="polite">{promptOf(controls)}</h2>
          <TableSeats
            {view}
            asks_button={controls.task === 'button'}
            markOf={(seat) => markOf(seat, controls, moves.all)}
            tapOf={(seat) => controls.tapOf(seat)}
          />
        </section>
        <div class="dock"><TableDock {controls} news={reports} /></div>
      </div>
      <div class="more stack">
        <OfflineNotice is_offline={feed.socket.is_offline} is_delayed />
        {@render history()}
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
    --screen: 100vh;
    --text-small: 0.8125em;
    max-width: 44em;
    margin-inline: auto;
    padding-inline: var(--space-3);
    font-size: clamp(1rem, 2.9vmin, 1.5rem);
  }
  /* A phone's own bars take a part of 100vh. */
  @supports (height: 100svh) {
    .live {
      --screen: 100svh;
    }
  }
  /* All that play needs fills one screen, and the seats have whatever the rest leaves. */
  .screen {
    display: grid;
    grid-template: 'top' 'table' 1fr 'dock' / minmax(0, 1fr);
    min-height: var(--screen);
    padding-top: var(--space-2);
  }
  .top {
    display: grid;
    grid-area: top;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  /* There is room for the brief clock and one piece of news, so that the seats stay put as it comes and goes. */
  @media (min-height: 39.01em) {
    .top {
      min-height: 7.5em;
    }
  }
  .urgent,
  .setback {
    display: grid;
    align-items: center;
  }
  .urgent :global(p) {
    padding-block: var(--space-2);
    box-shadow: none;
    line-height: 1.2;
  }
  .setback {
    --text-small: 0.875em;
    padding-inline: var(--space-2);
    border: 2px solid var(--tone);
    border-radius: var(--radius-large);
    background: var(--wash);
    font-size: 0.9375em;
    line-height: 1.2;
  }
  .table {
    display: grid;
    grid-area: table;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding-bottom: var(--space-1);
  }
  /* The prompt has room for two lines, so that a long name in it moves no seat. */
  .prompt {
    display: grid;
    place-items: center;
    min-height: 2.2em;
    font-size: min(1em, 4vw);
    line-height: 1.1;
    text-align: center;
  }
  .more {
    --gap: var(--space-2);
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
    padding: var(--space-1) var(--space-3) max(var(--space-2), env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    background: var(--chrome);
  }
  /* With large text the dock would cover half of the screen. */
  @media (max-width: 19em) {
    .dock {
      position: static;
    }
  }
  /* On its side, a screen has the seats on the left. */
  @media (orientation: landscape) and (min-width: 35em) {
    .live {
      max-width: 64em;
    }
    .screen {
      grid-template: 'table top' 1fr 'table dock' / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: var(--space-5);
      padding-bottom: var(--space-2);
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
