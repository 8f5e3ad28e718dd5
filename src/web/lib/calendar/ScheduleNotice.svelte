<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock';
  import { resolve } from '$app/paths';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { CalendarFormat } from './calendar-format.ts';
  import MoveStartSheet from './MoveStartSheet.svelte';

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();
  const calendar = $derived(new CalendarFormat(session.venue));
  const { timing, date_ms, series_id } = $derived(tournament.view);
</script>

{#if timing === 'scheduled' || timing === 'not_played'}
  {const start = $derived(calendar.start(date_ms))}
  <Notice
    tone={timing === 'scheduled' ? 'accent' : 'quiet'}
    icon={CalendarClock}
    title={timing === 'scheduled' ? t('calendar.scheduled_for', { start }) : t('calendar.not_played')}
    detail={timing === 'scheduled' ? t('calendar.until_its_day') : t('calendar.nobody_entered', { start })}
  >
    {#if tournament.may_act}<Button onclick={() => sheets.open(MoveStartSheet, {})}>{t('calendar.move')}</Button>{/if}
    {#if series_id}
      <Button href={resolve('/(staff)/(venue)/series/[id]', { id: series_id })}>{t('calendar.the_series')}</Button>
    {/if}
  </Notice>
{/if}
