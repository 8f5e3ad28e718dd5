<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import MoveStartSheet from '#lib/calendar/MoveStartSheet.svelte';
  import { levelTitle, PHASES, progressOf, phaseName } from '#lib/clock/phase.ts';
  import { t } from '#lib/text/staff.ts';
  import { clockButtonOf } from './clock-button.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { measureWidth } from '#lib/ui/measure-width.ts';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { formatCountdown, formatElapsed } from '#rules/clock/format-time.ts';
  import ClockSheet from './ClockSheet.svelte';

  const tournament = useTournament();
  const sheets = useSheets();

  const { clock, format, phase } = $derived(tournament);
  const warning = $derived(tournament.feed.clock.warning);
  const time = $derived(formatCountdown(clock.remaining_ms));
  const start = $derived.by(() => {
    const { status, starts_at_ms } = tournament.view;
    if (status !== 'registering' || starts_at_ms === null) return null;
    const [date, time] = [format.date(starts_at_ms), format.time(starts_at_ms)];
    return date === format.date(clock.server_time_ms)
      ? t('calendar.starts_at', { time })
      : t('calendar.starts', { start: t('calendar.date_and_time', { date, time }) });
  });
  // Between a shootout's rounds the next step is the draw, and the clock would run with nobody playing.
  const is_between_rounds = $derived((tournament.view.shootout?.next_draw?.round ?? 1) > 1);
  const toggle = $derived(clockButtonOf(tournament, sheets));
</script>

<section
  {@attach measureWidth}
  class="card"
  data-tone={warning ? 'warning' : PHASES[phase].tone}
  aria-label={t('clock.title')}
>
  <div class="row">
    <h2 class="eyebrow grow">{levelTitle(clock)}</h2>
    <span class="badge clip">{warning?.message || phaseName(phase, tournament.view.event_part)}</span>
  </div>

  <p
    class={['time figures', { pulsing: warning, toned: phase !== 'playing' || warning }]}
    style:--letters={time.length}
  >
    {time}
  </p>

  <div class="stakes figures">
    {#if clock.level.level_type === 'round'}
      <strong>{format.blinds(clock.level)}</strong>
      <span class="muted">{format.terms(clock.level, [clock.next_round])}</span>
    {:else if clock.level.chip_up_denomination}
      <strong>{format.chipUp(clock.level)}</strong>
    {/if}
  </div>

  {#if start}
    <button
      type="button"
      class="start row"
      disabled={!tournament.may_act}
      onclick={() => sheets.open(MoveStartSheet, {})}
    >
      <CalendarClock size={18} color="var(--accent)" aria-hidden="true" />
      <span class="grow">{start}</span>
      {#if tournament.may_act}<span class="toned" data-tone="accent">{t('calendar.move')}</span>{/if}
    </button>
  {:else}
    <div class="bar"><div style:transform="scaleX({progressOf(clock)})"></div></div>
  {/if}

  <dl class="figures">
    {#if clock.next_round}
      <div>
        <dt>{t('clock.next_blinds')}</dt>
        <dd>{format.blinds(clock.next_round)}</dd>
      </div>
    {/if}
    {#if clock.next_break_ms !== null}
      <div>
        <dt>{t('clock.break_in')}</dt>
        <dd>{formatCountdown(clock.next_break_ms)}</dd>
      </div>
    {/if}
    {#if clock.overtime}
      <div>
        <dt>{t('clock.overtime')}</dt>
        <dd>{formatElapsed(clock.overtime_ms)}</dd>
      </div>
    {/if}
    <div>
      <dt>{t('clock.elapsed')}</dt>
      <dd>{formatElapsed(clock.total_elapsed_ms)}</dd>
    </div>
  </dl>

  {#if tournament.may_run}
    <div class="row" data-tone="accent">
      <Button
        kind={is_between_rounds ? 'plain' : clock.state === 'running' || phase === 'hands' ? 'soft' : 'solid'}
        icon={toggle.icon}
        wide
        disabled={toggle.disabled}
        onclick={toggle.run}
      >
        {toggle.label}
      </Button>
      {#if clock.level.level_type === 'break'}
        <Button onclick={() => tournament.send('clock/end-break', {})}>{t('clock.end_break')}</Button>
      {:else if phase !== 'hands'}
        <!-- Beside "Normal play" a phone has no room for these buttons. The clock's sheet has them too. -->
        <Button label={t('clock.minus_minute')} onclick={() => tournament.send('clock/adjust', { seconds: -60 })}>
          −1
        </Button>
        <Button label={t('clock.plus_minute')} repeats onclick={() => tournament.send('clock/adjust', { seconds: 60 })}>
          +1
        </Button>
      {/if}
      <Button icon={SlidersHorizontal} label={t('clock.set_the_clock')} onclick={() => sheets.open(ClockSheet, {})} />
    </div>
  {/if}
</section>

<style>
  section {
    min-width: 0;
    background: radial-gradient(120% 70% at 50% 0, transparent, var(--card)), var(--wash);
  }
  .badge {
    flex: 0 1 auto;
    background: var(--card);
  }
  .time {
    margin-top: var(--space-1);
    font-size: calc(min(0.29, 1.5 / var(--letters)) * var(--width));
    font-weight: 750;
    letter-spacing: -0.045em;
    line-height: 1.05;
    text-align: center;
  }
  .stakes {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 var(--space-3);
    min-height: 2.25rem;
  }
  .stakes span:empty {
    display: none;
  }
  strong {
    font-size: clamp(min(1.5rem, 8vw), 0.075 * var(--width), 3rem);
    letter-spacing: -0.02em;
  }
  .start {
    width: 100%;
    min-height: var(--target);
    margin-block: var(--space-2) var(--space-3);
    border-block: 1px solid var(--line);
    font-weight: 600;
  }
  .bar {
    height: 6px;
    margin-block: var(--space-3);
    overflow: hidden;
    border-radius: 3px;
    background: var(--raised);
  }
  .bar div {
    height: 100%;
    transform-origin: left;
    background: var(--tone);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--space-1) var(--space-3);
  }
  dl:not(:last-child) {
    margin-bottom: var(--space-4);
  }
  dt {
    color: var(--muted);
    font-size: var(--text-small);
  }
  dd {
    font-weight: 650;
  }
</style>
