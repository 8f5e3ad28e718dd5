<script lang="ts">
  import { levelTitle, MOODS, progressOf, type Mood } from '#lib/clock/mood.ts';
  import type { Format } from '#lib/format.ts';
  import { countdown } from '#rules/clock/face.ts';
  import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
  import Fitted from './Fitted.svelte';

  interface Props {
    clock: ClockSnapshot;
    mood: Mood;
    is_warning: boolean;
    format: Format;
  }

  let { clock, mood, is_warning, format }: Props = $props();

  const { level, next_round } = $derived(clock);
  const is_held = $derived(mood === 'paused' || mood === 'hands' || mood === 'stopped' || mood === 'offline');
  const next = $derived(
    next_round && [format.blinds(next_round), format.terms(next_round)].filter(Boolean).join(' · '),
  );
</script>

<section aria-label="Clock">
  <h2 class={['level', { held: is_held }]}>{is_held ? `${MOODS[mood].label} · ` : ''}{levelTitle(clock)}</h2>
  <div
    class={['time', { pulsing: is_warning, toned: is_warning || (mood !== 'playing' && mood !== 'waiting') }]}
    role="timer"
  >
    <Fitted text={countdown(clock.remaining_ms)} size={36} />
  </div>
  <div class="bar"><div style:scale="{progressOf(clock)} 1"></div></div>

  {#if level.level_type === 'round'}
    <Fitted text={format.blinds(level)} size={12} />
    <p class="below figures">{format.terms(level)}</p>
  {:else}
    {#if mood === 'break'}<Fitted
        text="Back at {format.time(clock.server_time_ms + clock.remaining_ms)}"
        size={10}
      />{/if}
    {#if level.chip_up_denomination}<p class="below">Colour up the {format.number(level.chip_up_denomination)}s</p>{/if}
  {/if}

  {#if next}
    <div class="next">
      <p class="caption">{clock.next_level?.level_type === 'break' ? 'After the break' : 'Next level'}</p>
      <Fitted text={next} size={4.6} />
    </div>
  {/if}
</section>

<style>
  section {
    container-type: inline-size;
    text-align: center;
  }
  .level {
    display: inline-block;
    padding: calc(0.6 * var(--unit)) calc(4 * var(--unit));
    border-radius: 99vmax;
    background: var(--wash);
    color: var(--tone);
    font-size: calc(4.2 * var(--unit));
    font-weight: 750;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .held {
    background: var(--tone);
    color: var(--on-colour);
  }
  .time :global(span) {
    line-height: 0.96;
  }
  .bar {
    height: calc(0.9 * var(--unit));
    margin: 0 calc(4 * var(--unit)) calc(2.4 * var(--unit));
    overflow: hidden;
    border-radius: 99vmax;
    background: var(--raised);
  }
  .bar div {
    height: 100%;
    transform-origin: left;
    background: var(--tone);
  }
  .below {
    color: var(--tone);
    font-size: calc(4.6 * var(--unit));
    line-height: 1.2;
    font-weight: 650;
  }
  .next {
    margin-top: calc(2.4 * var(--unit));
    color: var(--muted);
  }
</style>
