<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import FigureList from '#lib/ui/FigureList.svelte';
  import type { StaffEventView } from '#rules/views/multi-day/event-view.ts';
  import EventLine from './EventLine.svelte';

  /** `sold` says what this day has sold. */
  let { event, sold }: { event: StaffEventView; sold: string } = $props();

  const tournament = useTournament();
  const { money } = $derived(tournament.format);
  const { collected, rake, carried } = $derived(event.takings);
  const title = $derived(t('multi_day.money.this_day', { part: event.part }));
</script>

<section class="card" aria-label={title}>
  <h2 class="eyebrow">{title}</h2>
  <FigureList
    lines={[
      [t('money.collected'), money(collected), collected > 0 ? sold : ''],
      rake > 0 && [t('money.less_rake'), money(rake)],
      carried !== 0 && [
        t(carried > 0 ? 'multi_day.money.carried_in' : 'multi_day.money.carried_out'),
        money(Math.abs(carried)),
      ],
    ]}
  />
  <div class="lines link"><EventLine {event} /></div>
</section>

<style>
  .link {
    border-top: 1px solid var(--line);
  }
</style>
