<script lang="ts">
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import { levelTitle, phaseOf } from '#lib/clock/phase.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import DayLine from '../DayLine.svelte';
  import type { EventDay, EventPage } from './event-changes.ts';

  let { event }: { event: EventPage } = $props();

  const session = useSession();
  const calendar = $derived(new CalendarFormat(session.venue));

  function factsOf(day: EventDay): (string | false)[] {
    const { status, starts_at_ms, players_left, field_size } = day;
    if (status === 'cancelled') return [calendar.date(day.date_ms)];
    const is_flight = day.flight_name !== null;
    const entries = is_flight && t('entries.entry_count', { count: day.entries });
    if (status === 'registering')
      return [
        starts_at_ms !== null && calendar.start(starts_at_ms),
        entries || t('event.through', { players: players_left }),
      ];
    const left = t('lobby.players_left', { left: players_left, field: field_size });
    if (status === 'running') return [levelTitle(day.clock), entries, left];
    const outcome =
      status === 'bagged'
        ? t('multi_day.bagged_with', { count: players_left, chips: day.chips_in_play })
        : t('lobby.player_count', { count: event.finalists });
    return [calendar.date(day.date_ms), entries, outcome];
  }
</script>

<nav class="card lines" aria-label={t('multi_day.days')}>
  {#each event.days as day (day.id)}
    <DayLine
      {day}
      title={day.flight_name === null ? t('event.final_day') : t('event.flight', { name: day.flight_name })}
      phase={phaseOf(day.status, day.clock)}
      facts={factsOf(day)}
    />
  {/each}
</nav>
