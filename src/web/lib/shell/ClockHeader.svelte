<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Users from '@lucide/svelte/icons/users';
  import { resolve } from '$app/paths';
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import MoveStartSheet from '#lib/calendar/MoveStartSheet.svelte';
  import { levelTitle, phaseOf, PHASES, phaseName } from '#lib/clock/phase.ts';
  import ClockSheet from '#lib/overview/ClockSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { dayFirstTitle } from '#lib/public/event-text.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { formatCountdown } from '#rules/clock/format-time.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';

  const tournament = useTournament();
  const sheets = useSheets();
  const session = useSession();
  const calendar = $derived(new CalendarFormat(session.venue));

  const { view, clock, phase, format, is_for_another_day } = $derived(tournament);
  const warning = $derived(tournament.feed.clock.warning);
  const tone = $derived(warning ? 'warning' : PHASES[phase].tone);
  const is_loud = $derived(['paused', 'stopped', 'bagged', 'break', 'hands', 'offline'].includes(phase));

  const is_over = $derived(view.status === 'completed' || view.status === 'cancelled');
  const has_clock = $derived(!is_over && !is_for_another_day);

  const level = $derived(has_clock && clock.level.level_type === 'round' ? levelTitle(clock) : null);
  const blinds = $derived.by(() => {
    if (is_for_another_day) return calendar.start(view.date_ms);
    if (is_over) return phaseName(phaseOf(view.status, clock));
    if (clock.level.level_type === 'round') return format.shortBlinds(clock.level);
    return clock.next_round
      ? t('shell.next_blinds', { blinds: format.shortBlinds(clock.next_round) })
      : t('clock.break_title');
  });

  const caption = $derived.by(() => {
    if (phase === 'offline') return t('shell.offline');
    return warning?.message || (is_loud ? `${phaseName(phase)} · ${dayFirstTitle(view)}` : dayFirstTitle(view));
  });
</script>

<header class={['row', phase, { loud: is_loud }]} data-tone={tone}>
  <Button kind="bare" icon={ChevronLeft} label={t('shell.all_tournaments')} href={resolve('/(staff)/(venue)')} />
  <button
    type="button"
    class="clock row grow"
    disabled={!tournament.may_run}
    onclick={() => sheets.open(is_for_another_day ? MoveStartSheet : ClockSheet, {})}
  >
    {#if has_clock}<span class={['time figures', { pulsing: warning }]} role="timer">
        {formatCountdown(clock.remaining_ms)}
      </span>{/if}
    <span class="words grow">
      <span class="caption clip">{caption}</span>
      <strong class="figures">
        {#if level}<span>{level} ·</span>{/if} <span>{blinds}</span>
      </strong>
    </span>
  </button>
  {#if !is_for_another_day || view.field_size > 0}<p class="left row figures">
      <Users size={16} aria-label={is_over ? t('shell.players') : t('shell.players_left')} />{format.number(
        is_over ? view.field_size : view.players_left,
      )}
    </p>{/if}
</header>

<style>
  header {
    position: sticky;
    z-index: 5;
    top: 0;
    gap: 0;
    height: var(--header-height);
    padding-right: var(--space-3);
    border-bottom: 1px solid var(--line);
    /* The bar's colour runs on under a notch, and its contents stop short of it. */
    margin-inline: calc(-1 * env(safe-area-inset-left)) calc(-1 * env(safe-area-inset-right));
    border-right: env(safe-area-inset-right) solid transparent;
    border-left: env(safe-area-inset-left) solid transparent;
    background: var(--chrome);
    /* The bar is always on screen, so it grows only a little with the device's text. The Overview has it all in full. */
    font-size: min(1rem, 18px);
  }
  header,
  .clock,
  .left {
    flex-wrap: nowrap;
  }
  .clock {
    gap: min(var(--space-3), 2.5vw);
    height: 100%;
  }
  .time {
    color: var(--tone);
    font-size: min(1.625em, 7.5vw);
    font-weight: 750;
    letter-spacing: -0.03em;
  }
  .words {
    display: grid;
    line-height: 1.15;
  }
  .caption {
    color: var(--muted);
    font-size: 0.8125em;
    white-space: nowrap;
  }
  strong {
    font-size: 0.9375em;
    font-weight: 650;
  }
  /* Where the level and the blinds don't fit on one line, the blinds move down whole. */
  strong span {
    display: inline-block;
  }
  .left {
    gap: var(--space-1);
    padding-left: var(--space-2);
    font-size: 1.125em;
    font-weight: 700;
  }
  /* Anything but normal play colours the whole bar, so that it can be seen from across a table. */
  .loud {
    background: var(--tone);
    color: var(--on-colour);
  }
  .loud :is(.time, .caption) {
    color: inherit;
    font-weight: 750;
  }
  .offline {
    background-image: repeating-linear-gradient(135deg, transparent 0 14px, rgb(0 0 0 / 0.12) 14px 28px);
  }
  @media (min-width: 900px) {
    header {
      padding-inline: var(--space-2) var(--space-5);
    }
  }
</style>
