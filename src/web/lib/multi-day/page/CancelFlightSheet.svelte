<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { EventChanges, EventDay } from './event-changes.ts';

  let { flights, changes, format }: { flights: EventDay[]; changes: EventChanges; format: Format } = $props();

  const sheets = useSheets();
</script>

<Sheet title={t('multi_day.cancel_flight')}>
  <p class="muted">{t('multi_day.cancel_flight_hint')}</p>
  {#each flights as flight (flight.id)}
    <Choice
      title={t('event.flight', { name: flight.flight_name ?? '' })}
      detail={t('entries.entry_count', { count: flight.entries })}
      onclick={() => sheets.closeAfter(changes.cancelFlight(flight, format))}
    />
  {/each}
</Sheet>
