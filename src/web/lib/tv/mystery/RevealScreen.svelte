<script lang="ts">
  import { levelTitle, PHASES, phaseName } from '#lib/clock/phase.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import { formatCountdown } from '#rules/clock/format-time.ts';
  import Celebration from './Celebration.svelte';
  import Envelope from './Envelope.svelte';
  import EnvelopesLeft from './EnvelopesLeft.svelte';
  import type { Reveal } from './reveal-stage.ts';

  let { feed, reveal, is_open }: { feed: PublicFeed; reveal: Reveal; is_open: boolean } = $props();

  const { view, clock, format, phase } = $derived(feed);
  const names = $derived(
    reveal.names.length > 0 ? t('mystery.names', { names: reveal.names }) : t('mystery.beginning'),
  );
  const longest_word = $derived(Math.max(...names.split(' ').map(({ length }) => length)));
  const left = $derived(view.mystery?.left ?? []);
  const is_top = $derived(is_open && reveal.is_top);
</script>

<aside aria-label={t('mystery.title')} data-tone="paused">
  {#if is_top}<Celebration />{/if}
  <header>
    <p class="title">{t('mystery.title')}</p>
    {#if view.status === 'running'}
      <p class="clock figures" role="timer" data-tone={PHASES[phase].tone}>
        <span>{phase === 'playing' ? levelTitle(clock) : phaseName(phase)}</span>
        {formatCountdown(clock.remaining_ms)}
      </p>
    {/if}
  </header>
  {#key reveal.at_ms}
    <div class="scene">
      <h2 style:--letters={names.length} style:--word-letters={longest_word}>{names}</h2>
      <Envelope amount={is_open ? format.money(reveal.amount) : null} {is_top} />
    </div>
  {/key}
  <footer>
    {#if left.length > 0}<EnvelopesLeft {left} {format} now_ms={0} />{/if}
  </footer>
</aside>

<style>
  /* The unit is the board's own, so this is the same picture at any resolution. */
  aside {
    --unit: min(1vh, 0.5625vw);
    --word-room: 270;
    position: fixed;
    top: 0;
    left: 0;
    z-index: 1;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    padding: calc(3 * var(--unit)) calc(4 * var(--unit));
    overflow: hidden;
    background: radial-gradient(60% 65% at 50% 55%, var(--sheer-ground), var(--ground)) var(--tone);
    animation: arrive 0.4s;
  }
  header,
  .scene,
  footer {
    position: relative;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: calc(7 * var(--unit));
    font-weight: 750;
  }
  .title {
    color: var(--tone);
    font-size: calc(3.6 * var(--unit));
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  .clock {
    flex: none;
    color: var(--tone);
    font-size: calc(6.5 * var(--unit));
    line-height: 1;
  }
  .clock span {
    color: var(--muted);
    font-size: 0.5em;
    font-weight: 600;
  }
  .scene {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
  }
  h2 {
    position: relative;
    z-index: 1;
    max-width: 100%;
    font-size: calc(clamp(3.5, min(270 / var(--letters), var(--word-room) / var(--word-letters)), 12) * var(--unit));
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1.1;
    overflow-wrap: break-word;
    text-align: center;
    text-wrap: balance;
    animation: rise 0.7s ease-out;
  }
  footer {
    min-height: calc(7 * var(--unit));
  }
  @media (orientation: portrait) {
    aside {
      --unit: min(0.575vh, 1.15vw);
    }
    .title {
      font-size: calc(2.8 * var(--unit));
    }
    h2 {
      --word-room: 125;
      margin-bottom: calc(8 * var(--unit));
    }
    footer {
      min-height: calc(22 * var(--unit));
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(40%);
    }
  }
</style>
