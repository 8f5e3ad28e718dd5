<script lang="ts">
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import { formatCountdown, formatElapsed } from '#rules/clock/format-time.ts';
  import BetweenDays from './BetweenDays.svelte';
  import ClockFace from './ClockFace.svelte';
  import Figure from './Figure.svelte';
  import TicketFigures from './TicketFigures.svelte';
  import TicketWinners from './TicketWinners.svelte';
  import { isBetweenDays, type Panel } from './side-panel.ts';
  import Podium from './Podium.svelte';
  import TopPrizes from './TopPrizes.svelte';
  import SidePanel from './SidePanel.svelte';

  let { feed, panel, is_minimal }: { feed: PublicFeed; panel: Panel | null; is_minimal: boolean } = $props();

  /** A longer name under the top bounty may take three lines, and a prize gives way to it. */
  const SHORT_NAME_LETTERS = 20;

  const { view, clock, format } = $derived(feed);
  const { number, money } = $derived(format);
  const is_between_days = $derived(isBetweenDays(feed));
  const round = $derived(clock.level.level_type === 'round' ? clock.level : clock.next_round);
  const most_prizes = $derived(view.top_bounty ? (view.top_bounty.name.length > SHORT_NAME_LETTERS ? 2 : 3) : 5);
  const entries_note = $derived(
    [
      view.event?.part === 'flight' &&
        view.event.entries > view.entries &&
        t('event.entries', { entries: view.event.entries }),
      view.rebuys > 0 && t('tv.rebuy_count', { count: view.rebuys }),
      view.add_ons > 0 && t('tv.add_on_count', { count: view.add_ons }),
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

{#if view.status === 'completed' && view.finishers[0]?.ticket}
  <div class="whole"><TicketWinners {feed} /></div>
{:else if view.status === 'completed'}
  <div class="whole"><Podium finishers={view.finishers} {format} /></div>
{:else if view.status === 'cancelled'}
  <h2 class="whole cancelled">{t('clock.phase.cancelled')}</h2>
{:else if is_minimal && !(is_between_days && view.event_part === 'flight')}
  <div class="whole minimal"><ClockFace {feed} size={48} /></div>
{:else if panel}
  <div class={['split', { is_between_days }]}>
    <div class="centre">
      {#if is_between_days}<BetweenDays {feed} />{:else}<ClockFace {feed} />{/if}
    </div>
    <SidePanel {feed} {panel} />
  </div>
{:else}
  <div class="board">
    <div class="centre"><ClockFace {feed} /></div>
    <section class="side left" aria-label={t('room.the_field')}>
      {#if view.status === 'running'}
        <Figure label={t('room.players')} value={number(view.players_left)} />
        <Figure
          label={t('tv.entries')}
          value={number(view.event?.part === 'final' ? view.event.entries : view.entries)}
          note={entries_note}
        />
        <Figure
          label={t('tv.average_stack')}
          value={number(view.average_stack)}
          note={format.bigBlinds(view.average_stack, round)}
        />
        <Figure label={t('tv.chips_in_play')} value={number(view.chips_in_play)} />
      {/if}
    </section>
    <section class="side right" aria-label={t('tv.the_money')}>
      {#if view.prize_pool > 0}
        <Figure
          label={view.event_part === 'flight' ? t('event.prize_pool') : t('room.prize_pool')}
          value={money(view.prize_pool)}
        />
        {#if view.satellite}<TicketFigures
            {view}
            satellite={view.satellite}
            {format}
          />{:else if !view.has_deal}<TopPrizes {view} {format} most={most_prizes} />{/if}
      {/if}
      {#if view.top_bounty}<Figure
          label={t('tv.top_bounty')}
          value={money(view.top_bounty.amount)}
          note={view.top_bounty.name}
        />{/if}
      {#if clock.next_break_ms !== null && view.status === 'running'}<Figure
          label={t('tv.next_break')}
          value={formatCountdown(clock.next_break_ms)}
        />{/if}
      {#if clock.overtime}<Figure label={t('tv.overtime')} value={formatElapsed(clock.overtime_ms)} />{/if}
    </section>
  </div>
{/if}

<style>
  .whole,
  .split,
  .board {
    display: grid;
    gap: 0 calc(3.5 * var(--unit));
    height: 100%;
  }
  .whole {
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
  }
  .cancelled {
    font-size: calc(16 * var(--unit));
    text-align: center;
  }
  .split {
    grid-template: 'centre panel' minmax(0, 1fr) / minmax(0, 1.65fr) minmax(0, 1fr);
  }
  .board {
    grid-template: 'left centre right' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 3.75fr) minmax(0, 1fr);
  }
  .centre {
    grid-area: centre;
    align-self: center;
  }
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-self: start;
    gap: calc(3 * var(--unit));
    padding-top: calc(5 * var(--unit));
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
    text-align: right;
  }
  @media (orientation: landscape) {
    .is_between_days {
      grid-template-columns: minmax(0, 1fr) minmax(0, 3.5fr);
    }
    /* This keeps the column clear of the QR code in the corner. */
    .split > :global(aside) {
      height: calc(100% - 6 * var(--unit));
    }
  }
  @media (orientation: portrait) {
    .split {
      grid-template: 'centre' auto 'panel' minmax(0, 1fr) / minmax(0, 1fr);
      gap: calc(3 * var(--unit));
      padding-top: calc(2 * var(--unit));
    }
    .board {
      grid-template: 'centre centre' auto 'left right' auto / minmax(0, 1fr) minmax(0, 1fr);
      align-content: space-evenly;
      column-gap: calc(12 * var(--unit));
    }
    .side {
      gap: calc(1.5 * var(--unit));
      padding-top: 0;
    }
  }
</style>
