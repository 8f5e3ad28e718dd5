<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import { describeTurnout } from '#lib/calendar/describe-turnout.ts';
  import { levelTitle, phaseOf } from '#lib/clock/phase.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { titleInEvent, type ListedTournament } from '#lib/tournament/lobby-entries.ts';
  import { formatCountdown } from '#rules/clock/format-time.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';
  import DayLine from './DayLine.svelte';
  import { pageOfEvent } from './pages.ts';

  interface Props {
    event: { id: string; name: string };
    days: ListedTournament[];
    calendar: CalendarFormat;
  }

  let { event, days, calendar }: Props = $props();

  const session = useSession();
  // Each day that is not cancelled lists the whole event's pool.
  const paying = $derived(days.findLast(({ status, prize_pool }) => status !== 'cancelled' && prize_pool > 0));

  function factsOf(row: ListedTournament): (string | false | null)[] {
    const { status, clock, starts_at_ms, players_left, field_size } = row;
    const left = t('lobby.players_left', { left: players_left, field: field_size });
    if (clock) return [`${levelTitle(clock)} · ${formatCountdown(clock.remaining_ms)}`, left];
    if (status !== 'registering') {
      const bagged = t('multi_day.bagged_of', { count: players_left, field: field_size });
      return [calendar.date(row.date_ms), status === 'bagged' && bagged, row.winner];
    }
    return [starts_at_ms !== null && calendar.start(starts_at_ms), ...describeTurnout(row)];
  }
</script>

<section class="card lines" aria-label={event.name}>
  <a class="event" href={pageOfEvent(event)}>
    <span class="grow">
      <h3 class="wrap">{event.name}</h3>
      {#if paying}
        <p class="small muted">
          {t('lobby.pool', { amount: moneyFormatter(paying.currency, session.venue.locale)(paying.prize_pool) })}
        </p>
      {/if}
    </span>
    <ChevronRight size={18} color="var(--muted)" aria-hidden="true" />
  </a>
  {#each days as day (day.id)}
    <DayLine
      day={{ ...day, event_part: day.event?.part ?? null }}
      title={titleInEvent(day)}
      phase={phaseOf(day.status, day.clock)}
      facts={factsOf(day)}
    />
  {/each}
</section>

<style>
  .event {
    padding-block: var(--space-3);
  }
  h3 {
    font-size: var(--text-large);
  }
</style>
