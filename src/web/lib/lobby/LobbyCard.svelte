<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { resolve } from '$app/paths';
  import type { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import { describeTurnout } from '#lib/calendar/describe-turnout.ts';
  import { levelTitle, phaseOf, PHASES, phaseName } from '#lib/clock/phase.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import type { ListedTournament } from '#lib/tournament/lobby-entries.ts';
  import { formatCountdown } from '#rules/clock/format-time.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';

  let { row, calendar }: { row: ListedTournament; calendar: CalendarFormat } = $props();

  const session = useSession();
  const phase = $derived(phaseOf(row.status, row.clock));
  const currency = $derived(row.currency);
  const money = $derived(moneyFormatter(currency, session.venue.locale));
  const is_to_come = $derived(row.status === 'registering' && row.timing !== 'not_played');
  const figures = $derived.by(() => {
    const { status, timing, field_size, prize_pool } = row;
    const date = session.format.date(row.date_ms);
    if (status === 'cancelled' || timing === 'not_played') return [date];
    const pool = t('lobby.pool', { amount: money(prize_pool) });
    if (is_to_come && (row.starts_at_ms !== null || row.sign_ups))
      return [date, ...describeTurnout(row), prize_pool > 0 && pool];
    const players =
      status === 'running' || status === 'bagged'
        ? t('lobby.players_left', { left: row.players_left, field: field_size })
        : t('lobby.player_count', { count: field_size });
    // A night from a spreadsheet has zero for what the sheet did not say.
    const isKnown = (figure: number): boolean => status !== 'completed' || figure > 0;
    return [date, isKnown(field_size) && players, isKnown(prize_pool) && pool];
  });
  const facts = $derived([row.counts_double && t('league_night.double_points'), ...figures]);
</script>

<a class="card stack" href={resolve('/(staff)/t/[id]', { id: row.id })} data-tone={PHASES[phase].tone}>
  <div class="row">
    <h3 class="grow clip">{row.name}</h3>
    {#if row.timing === 'not_played'}
      <span class="badge">{t('calendar.not_played')}</span>
    {:else}
      <span class="badge">{phaseName(phase)}</span>
    {/if}
  </div>
  {#if row.clock}
    <p class="now figures">
      <strong class="toned">{formatCountdown(row.clock.remaining_ms)}</strong>
      <span class="muted">
        {levelTitle(row.clock)}
        {#if row.clock.level.level_type === 'round'}· {session.format.blinds(row.clock.level)}{/if}
      </span>
    </p>
  {:else if is_to_come && row.starts_at_ms !== null}
    <p class="row">
      <CalendarClock size={18} color="var(--accent)" aria-hidden="true" />
      {calendar.time(row.starts_at_ms)}
    </p>
  {:else if row.winner}
    <p class="row">
      <Trophy size={18} color="var(--accent)" aria-label={t('lobby.winner')} /><span class="clip">{row.winner}</span>
    </p>
  {/if}
  {#if facts.some(Boolean)}<p class="small muted">{facts.filter(Boolean).join(' · ')}</p>{/if}
</a>

<style>
  a {
    --gap: var(--space-2);
  }
  h3 {
    font-size: var(--text-large);
  }
  .now {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-3);
  }
  strong {
    font-size: 2.25rem;
    letter-spacing: -0.03em;
    line-height: 1.1;
  }
</style>
