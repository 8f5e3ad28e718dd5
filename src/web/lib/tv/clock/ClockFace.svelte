<script lang="ts">
  import { levelTitle, progressOf, phaseName } from '#lib/clock/phase.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import { describeStart, isFarOff } from '#lib/public/planned-start.ts';
  import { measureWidth } from '#lib/ui/measure-width.ts';
  import { formatCountdown } from '#rules/clock/format-time.ts';
  import ChipRow from './ChipRow.svelte';
  import FittedText from './FittedText.svelte';

  /** `size` is the height of the countdown's digits, in the board's units. */
  let { feed, size = 36 }: { feed: PublicFeed; size?: number } = $props();

  const { view, clock, phase, format } = $derived(feed);
  const { level, next_round } = $derived(clock);
  const is_warning = $derived(feed.live_clock.warning !== null);
  const is_held = $derived(['paused', 'hands', 'stopped', 'bagged', 'offline'].includes(phase));
  const start_ms = $derived(phase === 'waiting' ? view.notices.planned_start_ms : null);
  const starts_in_ms = $derived(start_ms === null ? null : Math.max(0, start_ms - clock.server_time_ms));
  const far_start_ms = $derived(start_ms !== null && isFarOff(start_ms, clock.server_time_ms) ? start_ms : null);
  const title = $derived.by(() => {
    if (start_ms === null)
      return `${is_held || phase === 'waiting' ? `${phaseName(phase, view.event_part)} · ` : ''}${levelTitle(clock)}`;
    return far_start_ms === null ? describeStart(start_ms, clock.server_time_ms, format) : format.date(far_start_ms);
  });
  const time = $derived(
    far_start_ms === null ? formatCountdown(starts_in_ms ?? clock.remaining_ms) : format.time(far_start_ms),
  );
  const coming_off = $derived(view.chip_set.filter(({ value }) => value === level.chip_up_denomination));
  const next = $derived(
    next_round && [format.blinds(next_round), format.terms(next_round, [level])].filter(Boolean).join(' · '),
  );
</script>

<section aria-label={t('room.clock')} {@attach measureWidth}>
  <h2 class={['level', { held: is_held }]}>{title}</h2>
  <div
    class={['time', { pulsing: is_warning, toned: is_warning || (phase !== 'playing' && phase !== 'waiting') }]}
    role="timer"
  >
    <FittedText text={time} {size} />
  </div>
  <div class="bar"><div style:transform="scaleX({progressOf(clock)})"></div></div>

  {#if level.level_type === 'round'}
    <FittedText text={format.blinds(level)} size={phase === 'waiting' ? 9 : 12} />
    <div class="toned"><FittedText text={format.terms(level, [next_round])} size={4.6} /></div>
  {:else}
    {#if phase === 'break'}<FittedText
        text={t('room.back_at', { time: format.time(clock.server_time_ms + clock.remaining_ms) })}
        size={9}
      />{/if}
    {#if level.chip_up_denomination}
      <p class="below">
        {#if coming_off.length > 0}<ChipRow
            --chip="9"
            message_code="tv.chips_coming_off"
            chips={coming_off}
            {format}
          />{/if}
        {format.chipUp(level)}
      </p>
    {/if}
  {/if}

  {#if phase === 'waiting'}
    <div class="next">
      <p class="stack-size">
        {view.event_part === 'final'
          ? t('event.own_stacks')
          : view.league.is_final
            ? t('league_night.own_stacks')
            : t('tv.starting_stack', { chips: format.number(view.starting_chips) })}
      </p>
      {#if view.chip_set.length > 0}<ChipRow message_code="tv.chips" chips={view.chip_set} {format} />{/if}
    </div>
  {:else if next}
    <div class="next">
      <p class="caption">{clock.next_level?.level_type === 'break' ? t('tv.after_the_break') : t('tv.next_level')}</p>
      <FittedText text={next} size={4.6} />
    </div>
  {/if}
</section>

<style>
  section {
    text-align: center;
  }
  .level {
    display: inline-block;
    padding: calc(0.6 * var(--unit)) calc(4 * var(--unit));
    border-radius: 99vmax;
    background: var(--wash);
    color: var(--tone);
    font-size: min(4.2 * var(--unit), 0.046 * var(--width));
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
  .stack-size {
    margin-block: calc(-1.6 * var(--unit)) calc(1.6 * var(--unit));
    font-size: calc(3.8 * var(--unit));
    font-weight: 650;
    line-height: 1.1;
  }
  .next {
    margin-top: calc(2.4 * var(--unit));
    color: var(--muted);
  }
</style>
