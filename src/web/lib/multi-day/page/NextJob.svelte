<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import Play from '@lucide/svelte/icons/play';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { flightsToCome } from '#lib/tournament/flight-text.ts';
  import { pageOfPrintedDraw } from '../pages.ts';
  import type { EventPage } from './event-changes.ts';

  let { event }: { event: EventPage } = $props();

  const session = useSession();
  const final = $derived({ id: event.final_id });
  const is_drawn = $derived(
    event.final_status === 'registering' && flightsToCome(event).length === 0 && event.bagged_players > 0,
  );
</script>

{#each event.days.filter(({ flight_end }) => flight_end?.is_due) as day (day.id)}
  <Notice tone="break" icon={Package} title={t('multi_day.task.flight_is_due', { name: day.flight_name ?? '' })}>
    {#if session.may('floor')}
      <Button kind="solid" href={pageOf(day, '/tables/bag')}>{t('multi_day.task.bag')}</Button>
    {/if}
  </Notice>
{/each}

{#if is_drawn}
  <Notice icon={Play} title={t('multi_day.task.drawn')} detail={t('multi_day.task.drawn_hint')}>
    <Button href={pageOfPrintedDraw(event)}>{t('paper.print')}</Button>
    <Button kind="solid" href={pageOf(final, '')}>{t('multi_day.task.open_final_day')}</Button>
  </Notice>
{:else if event.final_status === 'completed'}
  <Notice
    icon={Trophy}
    title={t('multi_day.task.over')}
    detail={event.winners.length > 0 ? t('multi_day.task.won_by', { winners: event.winners }) : ''}
  >
    <Button kind="solid" href={pageOf(final, '/results')}>{t('overview.see_the_results')}</Button>
  </Notice>
{/if}
