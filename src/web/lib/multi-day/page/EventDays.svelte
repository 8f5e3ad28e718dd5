<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Plus from '@lucide/svelte/icons/plus';
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import { levelTitle, phaseOf } from '#lib/clock/phase.ts';
  import type { Format } from '#lib/format.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import DayLine from '../DayLine.svelte';
  import AddFlightSheet from './AddFlightSheet.svelte';
  import CancelFlightSheet from './CancelFlightSheet.svelte';
  import type { EventChanges, EventDay, EventPage } from './event-changes.ts';

  let { event, changes, format }: { event: EventPage; changes: EventChanges; format: Format } = $props();

  const session = useSession();
  const sheets = useSheets();
  const calendar = $derived(new CalendarFormat(session.venue));
  const unfinished = $derived(event.days.filter(({ flight_end }) => flight_end !== null));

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
        : t('lobby.player_count', { count: field_size });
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
{#if session.may('floor') && event.final_status === 'registering'}
  <div class="card lines">
    <MenuLine
      icon={Plus}
      title={t('multi_day.add_flight')}
      onclick={() => sheets.open(AddFlightSheet, { event, changes })}
    />
    {#if unfinished.length > 0}
      <MenuLine
        icon={Ban}
        title={t('multi_day.cancel_flight')}
        onclick={() => sheets.open(CancelFlightSheet, { flights: unfinished, changes, format })}
      />
    {/if}
  </div>
{/if}
