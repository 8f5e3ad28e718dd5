<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { CalendarFormat } from './calendar-format.ts';

  let { start }: { start: () => unknown } = $props();

  const { date_ms } = useTournament().view;
  const sheets = useSheets();
  const calendar = new CalendarFormat(useSession().venue);

  function startToday(): void {
    const run = start;
    sheets.close();
    run();
  }
</script>

<Sheet title={t('calendar.scheduled_for', { start: calendar.start(date_ms) })}>
  <p>{t('calendar.starting_early')}</p>
  {#snippet footer()}
    <Button kind="solid" wide onclick={startToday}>{t('calendar.play_it_today')}</Button>
  {/snippet}
</Sheet>
