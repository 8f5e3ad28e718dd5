<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import type { StartChoice } from '#lib/calendar/start-choice.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import { MAX_FLIGHTS } from '#rules/core/limits.ts';
  import type { DaysChoice } from './days-choice.svelte.ts';
  import DayStartFields from './DayStartFields.svelte';
  import FlightNameField from './FlightNameField.svelte';

  let { days }: { days: DaysChoice } = $props();

  const calendar = new CalendarFormat(useSession().venue);
  const too_late = $derived(days.flight_after_final_day);

  function describeStart({ start }: StartChoice): string {
    return start ? calendar.localStart(start) : t('calendar.today');
  }
</script>

<div role="group" aria-label={t('multi_day.days')}>
  <div class="row">
    <p class="grow eyebrow">{t('multi_day.days')}</p>
    {#if days.flights.length < MAX_FLIGHTS}
      <Button kind="bare" tone="accent" icon={Plus} onclick={() => days.add()}>{t('multi_day.add_flight')}</Button>
    {/if}
  </div>
  {#each days.flights as flight (flight)}
    <Collapsible title={t('event.flight', { name: flight.name })} status={describeStart(flight.start)}>
      <DayStartFields start={flight.start} />
      <FlightNameField is_repeated={days.isNameRepeated(flight)} bind:name={flight.name} />
      {#if days.flights.length > 1}
        <Button kind="bare" tone="accent" onclick={() => days.remove(flight)}>{t('multi_day.remove_flight')}</Button>
      {/if}
    </Collapsible>
  {/each}
  <Collapsible title={t('event.final_day')} status={describeStart(days.final_day)}>
    <DayStartFields start={days.final_day} />
  </Collapsible>
  {#if too_late}
    <p class="small toned fault" data-tone="danger" role="alert">
      {t('multi_day.final_day_too_soon', { name: too_late.name })}
    </p>
  {/if}
</div>

<style>
  .fault {
    padding-bottom: var(--space-3);
  }
</style>
