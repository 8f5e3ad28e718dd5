<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import FinishSheet from './FinishSheet.svelte';
  import { forecastStartMs, liveOutlook } from './live-outlook.ts';
  import { FAR_OFF_MS } from './spans.ts';

  let { by_ms }: { by_ms: number } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const { format } = $derived(tournament);
  const outlook = $derived(liveOutlook(tournament));
  const time = $derived(format.time(by_ms));
</script>

<button type="button" class="card row" onclick={() => sheets.open(FinishSheet, {})}>
  <span class="grow">
    <strong>
      {by_ms - forecastStartMs(tournament) > FAR_OFF_MS
        ? t('finish_time.out_by_on', { time, date: format.date(by_ms) })
        : t('finish_time.out_by', { time })}
    </strong>
    {#if outlook}
      <span class="small muted">
        {outlook.about_ms === null
          ? t('finish_time.levels_run_out')
          : t('finish_time.ends_about', { time: format.time(outlook.about_ms) })}
      </span>
    {/if}
  </span>
  {#if outlook && outlook.pace !== 'unknown'}
    <span class="badge" data-tone={outlook.pace === 'late' ? 'warning' : 'quiet'}>
      {t(`finish_time.pace.${outlook.pace}`)}
    </span>
  {/if}
</button>

<style>
  button {
    gap: var(--space-3);
    width: 100%;
    min-height: 56px;
    padding-block: var(--space-2);
    text-align: left;
  }
  .grow {
    display: grid;
  }
  strong {
    font-weight: 600;
  }
</style>
