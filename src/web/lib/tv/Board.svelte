<script lang="ts">
  import { moodOf, MOODS } from '#lib/clock/mood.ts';
  import { Format } from '#lib/format.ts';
  import QrCode from '#lib/ui/QrCode.svelte';
  import { countdown, stopwatch } from '#rules/clock/face.ts';
  import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
  import type { Warning } from '#rules/clock/warnings.ts';
  import type { PublicView } from '#rules/tournament/views/public-view.ts';
  import { counted } from '#rules/wording.ts';
  import Centre from './Centre.svelte';
  import Figure from './Figure.svelte';
  import { messageFor } from './message.ts';
  import Podium from './Podium.svelte';
  import Prizes from './Prizes.svelte';

  interface Props {
    view: PublicView;
    clock: ClockSnapshot;
    warning: Warning | null;
    is_offline: boolean;
    link: string | undefined;
  }

  let { view, clock, warning, is_offline, link }: Props = $props();

  const format = $derived(new Format(view.venue, view.currency));
  const mood = $derived(moodOf(view.status, clock, is_offline));
  const round = $derived(clock.level.level_type === 'round' ? clock.level : clock.next_round);
  const top_ups = $derived(
    [view.rebuys > 0 && counted(view.rebuys, 'rebuy'), view.add_ons > 0 && counted(view.add_ons, 'add-on')]
      .filter(Boolean)
      .join(', '),
  );
  const { number, money } = $derived(format);
</script>

<main
  class={mood}
  data-tone={warning ? 'warning' : mood === 'waiting' || mood === 'finished' ? 'accent' : MOODS[mood].tone}
>
  <header>
    <h1 class="clip">{view.name}</h1>
    <p class="clip figures">{view.venue.name} · {format.time(clock.server_time_ms)}</p>
  </header>

  {#if view.status === 'completed'}
    <div class="whole"><Podium finishers={view.finishers} {format} /></div>
  {:else if view.status === 'cancelled'}
    <h2 class="whole cancelled-notice">Cancelled</h2>
  {:else}
    <div class="centre"><Centre {clock} {mood} {format} is_warning={warning !== null} /></div>
    <section class="side left" aria-label="The field">
      <Figure label="Players" value={number(view.players_left)} />
      {#if view.status === 'registering'}
        <Figure
          label="Starting stack"
          value={number(view.starting_chips)}
          note={format.bigBlinds(view.starting_chips, round)}
        />
      {:else}
        <Figure label="Entries" value={number(view.entries)} note={top_ups} />
        <Figure
          label="Average stack"
          value={number(view.average_stack)}
          note={format.bigBlinds(view.average_stack, round)}
        />
        <Figure label="Chips in play" value={number(view.chips_in_play)} />
      {/if}
    </section>
    <section class="side right" aria-label="The money">
      {#if view.prize_pool > 0}
        <Figure label="Prize pool" value={money(view.prize_pool)} />
        {#if !view.has_deal}<Prizes {view} {format} />{/if}
      {/if}
      {#if clock.next_break_ms !== null}<Figure label="Next break" value={countdown(clock.next_break_ms)} />{/if}
      {#if clock.overtime}<Figure label="Overtime" value={stopwatch(clock.overtime_ms)} />{/if}
    </section>
  {/if}

  <footer>
    <p class={['message wrap', { urgent: warning?.message || is_offline }]} role="status">
      {is_offline ? 'This screen is offline. Reconnecting…' : warning?.message || messageFor(view, clock, format)}
    </p>
    {#if link}<div class="code"><QrCode text={link} label="Scan to follow on your phone" /></div>{/if}
  </footer>
</main>

<style>
  /* One unit is a hundredth of a 16:9 screen's height, so the board is the same picture at any resolution. */
  main {
    --unit: min(1vh, 0.5625vw);
    display: grid;
    grid-template:
      'top top top' auto
      'left centre right' minmax(0, 1fr)
      'bottom bottom bottom' auto / minmax(0, 1fr) minmax(0, 3.5fr) minmax(0, 1fr);
    gap: 0 calc(3.5 * var(--unit));
    height: 100dvh;
    padding: calc(3 * var(--unit)) calc(4 * var(--unit));
    overflow: hidden;
    background: radial-gradient(60% 65% at 50% 42%, color-mix(in srgb, var(--tone) 13%, transparent), transparent);
  }
  .paused,
  .stopped,
  .hands,
  .offline,
  .break {
    box-shadow: inset 0 0 0 var(--unit) var(--tone);
  }
  main :global(.caption) {
    color: var(--muted);
    font-size: calc(2.5 * var(--unit));
    font-weight: 650;
    letter-spacing: 0.09em;
    text-transform: uppercase;
  }
  header {
    display: flex;
    grid-area: top;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 calc(4 * var(--unit));
  }
  h1 {
    font-size: calc(5 * var(--unit));
    font-weight: 750;
  }
  header p {
    flex: none;
    max-width: 40%;
    color: var(--muted);
    font-size: calc(3 * var(--unit));
    font-weight: 550;
  }
  .centre,
  .whole {
    align-self: center;
  }
  .centre {
    grid-area: centre;
  }
  .whole {
    grid-area: left / left / right / right;
  }
  .cancelled-notice {
    font-size: calc(16 * var(--unit));
    text-align: center;
  }
  .side {
    display: grid;
    align-self: start;
    gap: calc(3.4 * var(--unit));
    padding-top: calc(9 * var(--unit));
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
    text-align: right;
  }
  footer {
    --size: calc(13 * var(--unit));
    display: grid;
    grid-area: bottom;
    grid-template-columns: var(--size) minmax(0, 1fr) var(--size);
    align-content: end;
    align-items: end;
    gap: calc(2 * var(--unit));
    height: calc(7 * var(--unit));
  }
  .message {
    grid-column: 2;
    color: var(--muted);
    font-size: calc(3.6 * var(--unit));
    font-weight: 550;
    line-height: 1.15;
    text-align: center;
  }
  .urgent {
    color: var(--tone);
    font-size: calc(4.6 * var(--unit));
    font-weight: 750;
  }
  @media (orientation: portrait) {
    main {
      --unit: min(0.62vh, 1.2vw);
      grid-template:
        'top top' auto
        'centre centre' auto
        'left right' auto
        'bottom bottom' auto / minmax(0, 1fr) minmax(0, 1fr);
      align-content: space-between;
      column-gap: calc(12 * var(--unit));
    }
    header {
      display: block;
      text-align: center;
    }
    header p {
      max-width: none;
    }
    .side {
      gap: calc(2 * var(--unit));
      padding-top: 0;
    }
    footer {
      align-items: center;
      height: var(--size);
    }
    .whole {
      grid-area: centre / left / right / right;
    }
  }
  /* A phone has no use for the code that brought it here. */
  @media (max-width: 600px), (max-height: 500px) {
    .code {
      display: none;
    }
  }
</style>
