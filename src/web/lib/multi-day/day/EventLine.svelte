<script lang="ts">
  import CalendarRange from '@lucide/svelte/icons/calendar-range';
  import { t } from '#lib/text/staff.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import type { EventSummary } from '#rules/views/multi-day/event-view.ts';
  import { describeEventField } from '#lib/tournament/flight-text.ts';
  import { pageOfEvent } from '../pages.ts';

  let { event }: { event: EventSummary } = $props();
</script>

<MenuLine
  icon={CalendarRange}
  title={t('multi_day.whole_event')}
  detail={describeEventField(event)}
  href={pageOfEvent(event)}
/>
