<script lang="ts">
  import MoveStartSheet from '#lib/calendar/MoveStartSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { MINUTE_MS } from '#rules/core/durations.ts';

  const tournament = useTournament();
  const sheets = useSheets();
  const planned_ms = $derived(tournament.view.notices.planned_start_ms);

  function upcomingTimes(step_minutes: number, count: number): number[] {
    const step_ms = step_minutes * MINUTE_MS;
    const first = Math.floor(tournament.clock.server_time_ms / step_ms) + 1;
    return Array.from({ length: count }, (_, index) => (first + index) * step_ms);
  }
  // Every time zone is a whole number of quarter hours from UTC, so these fall on round times in the venue too.
  const times = [...new Set([...upcomingTimes(5, 6), ...upcomingTimes(15, 14)])].sort((a, b) => a - b).slice(0, 18);

  const plan = (at_ms: number | null): Promise<void> =>
    sheets.closeAfter(tournament.sendWithUndo('plan-start', { at_ms }));
</script>

<Sheet title={t('screens.count_down_to_the_start')}>
  <ChoiceGroup label={t('screens.starts_at')} across={3}>
    {#each times as at_ms (at_ms)}
      <Choice title={tournament.format.time(at_ms)} chosen={at_ms === planned_ms} onclick={() => plan(at_ms)} />
    {/each}
  </ChoiceGroup>
  <p class="small muted">{t('screens.countdown_explanation')}</p>
  <Button onclick={() => sheets.open(MoveStartSheet, {})}>{t('calendar.another_day_or_time')}</Button>
  {#if planned_ms !== null && !tournament.view.series_id}<Button onclick={() => plan(null)}>
      {t('screens.no_countdown')}
    </Button>{/if}
</Sheet>
