<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Format } from '#lib/format.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import AddFlightSheet from './AddFlightSheet.svelte';
  import CancelFlightSheet from './CancelFlightSheet.svelte';
  import type { EventChanges, EventPage } from './event-changes.ts';

  let { event, changes, format }: { event: EventPage; changes: EventChanges; format: Format } = $props();

  const session = useSession();
  const sheets = useSheets();
  const unfinished = $derived(event.days.filter(({ flight_end }) => flight_end !== null));
</script>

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
