<script lang="ts">
  import CalendarRange from '@lucide/svelte/icons/calendar-range';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import type { EventView } from '#rules/views/multi-day/event-view.ts';
  import { pageOfEvent } from '../pages.ts';

  let { event, bagged }: { event: EventView; bagged: number } = $props();
</script>

<Notice
  tone="quiet"
  icon={CalendarRange}
  title={t('multi_day.results.title')}
  detail={t('multi_day.results.hint', { bagged })}
>
  {#if event.final_status === 'completed'}
    <Button href={pageOf({ id: event.final_id }, '/results')}>{t('multi_day.results.of_event')}</Button>
  {:else}
    <Button href={pageOfEvent(event)}>{t('multi_day.whole_event')}</Button>
  {/if}
</Notice>
