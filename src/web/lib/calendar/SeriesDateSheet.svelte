<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import CalendarX from '@lucide/svelte/icons/calendar-x';
  import Spade from '@lucide/svelte/icons/spade';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { CalendarFormat } from './calendar-format.ts';
  import MoveForm from './MoveForm.svelte';
  import type { DateChange, SeriesChanges, SeriesDate } from './series-changes.ts';

  interface Props {
    opened_on: SeriesDate;
    /** This gives the series' dates as they are now, so that the sheet follows another device's change. */
    dates: () => SeriesDate[];
    changes: SeriesChanges;
  }

  let { opened_on, dates, changes }: Props = $props();

  const sheets = useSheets();
  const calendar = new CalendarFormat(useSession().venue);
  const date = $derived(dates().find(({ day }) => day === opened_on.day) ?? opened_on);
  const { day, starts_at_ms, is_skipped, moved_to, tournament_id, signed_up, field_size } = $derived(date);

  const change = (to: Partial<DateChange>): Promise<void> =>
    sheets.closeAfter(changes.changeDate(date, { is_skipped, moved_to, ...to }));
</script>

<Sheet title={calendar.start(starts_at_ms)}>
  <div class="lines">
    {#if tournament_id}
      <MenuLine
        icon={Spade}
        title={t('series.open_the_tournament')}
        detail={field_size > 0 ? t('series.cancel_it_there') : undefined}
        href={pageOf({ id: tournament_id }, '')}
      />
    {/if}
    {#if is_skipped}
      <MenuLine icon={CalendarCheck} title={t('series.put_it_back')} onclick={() => change({ is_skipped: false })} />
    {:else}
      {#if moved_to}
        <MenuLine
          icon={CalendarCheck}
          title={t('series.put_it_back_on', { date: calendar.day(day) })}
          onclick={() => change({ moved_to: null })}
        />
      {/if}
      {#if field_size === 0}
        <MenuLine
          icon={CalendarX}
          title={t('series.skip')}
          detail={signed_up > 0 ? t('series.tell_those_signed_up', { count: signed_up }) : undefined}
          onclick={() => change({ is_skipped: true })}
        />
      {/if}
    {/if}
  </div>
  {#if !is_skipped}<MoveForm
      {starts_at_ms}
      {signed_up}
      other_dates={dates().filter((other) => other !== date)}
      onmove={(to) => change({ moved_to: to })}
    />{/if}
</Sheet>
