<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Package from '@lucide/svelte/icons/package';
  import Tv from '@lucide/svelte/icons/tv';
  import DrawSheet from '#lib/seating/draws/DrawSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { EventView } from '#rules/views/multi-day/event-view.ts';
  import { flightsToCome } from '#lib/tournament/flight-text.ts';
  import { pageOfPrintedDraw } from '../pages.ts';

  let { event }: { event: EventView } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const { view, may_run } = $derived(tournament);
  const flights = $derived(flightsToCome(event));
  const field = $derived(t('bag.summary', { players: view.players_left, chips: view.chips_in_play }));
</script>

<!-- These notices show a day's next task for its event, if there is one. -->
{#if event.flight_end?.is_due}
  <Notice tone="break" icon={Package} title={t('event.time_to_bag')} detail={field}>
    {#if may_run}<Button kind="solid" href={pageOf(view, '/tables/bag')}>{t('multi_day.task.bag')}</Button>{/if}
  </Notice>
{:else if event.part === 'final' && view.status === 'registering'}
  {#if flights.length > 0}
    <Notice
      tone="quiet"
      icon={Hourglass}
      title={t('multi_day.task.waiting', { flights, count: flights.length })}
      detail={t('multi_day.task.waiting_hint')}
    />
  {:else if view.players_left > 0}
    <Notice icon={Tv} title={t('multi_day.task.drawn')} detail={t('multi_day.task.drawn_hint')}>
      {#if may_run}
        <Button onclick={() => sheets.open(DrawSheet, { draw: 'redraw' })}>{t('multi_day.task.draw_again')}</Button>
      {/if}
      <Button href={pageOfPrintedDraw(event)}>{t('paper.print')}</Button>
    </Notice>
  {/if}
{/if}
