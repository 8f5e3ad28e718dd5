<script lang="ts">
  import { levelTitle, PHASES, phaseName, progressOf } from '#lib/clock/phase.ts';
  import { t } from '#lib/text/table.ts';
  import { formatCountdown } from '#rules/clock/format-time.ts';
  import type { TableFeed } from '#lib/table-page/state/table-feed.svelte.ts';

  let { feed, is_brief }: { feed: TableFeed; is_brief: boolean } = $props();

  const { view, clock, phase, format } = $derived(feed);
  const { level, next_round } = $derived(clock);
  const next_blinds = $derived(next_round && t('phone.next_blinds', { blinds: format.blinds(next_round) }));
  const blinds = $derived(level.level_type === 'round' ? format.blinds(level) : next_blinds);
  const is_usual = $derived(phase === 'playing' || phase === 'waiting');
  const terms = $derived(
    level.level_type === 'round' ? [format.terms(level, [next_round]), next_blinds] : [format.chipUp(level)],
  );
</script>

{#snippet time()}
  <p class={['time', { toned: !is_usual, pulsing: feed.live_clock.warning }]} role="timer">
    {formatCountdown(clock.remaining_ms)}
  </p>
{/snippet}

<header class={['card figures', { is_usual, is_brief }]} data-tone={PHASES[phase].tone}>
  <div class="line">
    <h1 class="wrap">{view.table}</h1>
    {#if is_brief}
      <p class="toned">{is_usual || phase === 'hands' ? blinds : phaseName(phase)}</p>
      {@render time()}
    {:else}
      <p class="eyebrow toned">
        {phase === 'playing' ? levelTitle(clock) : phase === 'waiting' ? t('table.not_started') : phaseName(phase)}
      </p>
    {/if}
  </div>
  {#if !is_brief}
    <div class="line">
      <div>
        <p class="blinds">{blinds}</p>
        <p class="small muted">{terms.filter(Boolean).join(' · ')}</p>
      </div>
      {@render time()}
    </div>
  {/if}
  <span class="progress" style:transform="scaleX({progressOf(clock)})"></span>
</header>

<style>
  header {
    position: relative;
    display: grid;
    grid-template-rows: auto 1fr;
    padding: var(--space-2) var(--space-4) var(--space-3);
    overflow: hidden;
  }
  header:not(.is_usual) {
    border-color: var(--rim);
    background: var(--wash);
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-2);
  }
  .line > div {
    flex: 1;
    max-width: 100%;
  }
  h1 {
    font-size: 1em;
    letter-spacing: 0;
  }
  /* The time gives way to long blinds, which wrap only if a whole line is too short for them. */
  .blinds {
    width: max-content;
    max-width: 100%;
    font-size: 1.625em;
    font-weight: 700;
    line-height: 1.2;
  }
  .time {
    font-size: min(3.25em, 13vw);
    font-weight: 750;
    letter-spacing: -0.03em;
    line-height: 1;
  }
  .is_brief {
    grid-template-rows: 1fr;
    padding-block: var(--space-1) 6px;
    border-radius: var(--radius);
    font-weight: 700;
    line-height: 1.25;
  }
  .is_brief .time {
    font-size: 1.25em;
  }
  .progress {
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    background: var(--tone);
    transform-origin: left;
  }
  /* A tablet on its side has room for a clock that the whole table can read. */
  @media (orientation: landscape) and (min-height: 40em) {
    .line + .line {
      flex-flow: column-reverse nowrap;
      justify-content: center;
      padding-block: var(--space-3);
      text-align: center;
    }
    .line > div {
      flex: none;
    }
    .blinds {
      margin-inline: auto;
      font-size: 1.75em;
    }
    .line + .line .time {
      font-size: min(5.5em, 10vw);
    }
  }
</style>
