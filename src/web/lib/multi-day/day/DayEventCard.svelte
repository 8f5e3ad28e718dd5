<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import type { EventView } from '#rules/views/multi-day/event-view.ts';
  import { describeFlightEnd } from '#lib/public/event-text.ts';
  import EventLine from './EventLine.svelte';

  let { event }: { event: EventView } = $props();

  const tournament = useTournament();
  const { view, clock } = $derived(tournament);
</script>

<div class="card lines">
  {#if view.status === 'running' && event.flight_end && !event.flight_end.is_due}
    <MenuLine
      icon={Package}
      title={t('multi_day.bagging')}
      detail={describeFlightEnd(event.flight_end, clock) || t('multi_day.no_set_end')}
      href={pageOf(view, '/tables/bag')}
    />
  {/if}
  <EventLine {event} />
</div>
