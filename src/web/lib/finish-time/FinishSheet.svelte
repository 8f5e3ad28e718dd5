<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { MINUTE_MS } from '#rules/core/durations.ts';
  import FinishTimeField from './FinishTimeField.svelte';
  import FixNotice from './FixNotice.svelte';
  import { forecastStartMs, liveOutlook } from './live-outlook.ts';
  import { describeSpan, FAR_OFF_MS, msUntilTime } from './spans.ts';

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();
  const { view, may_run } = $derived(tournament);
  const opened_with = tournament.view.config.finish_time;
  let time = $state(opened_with);

  const outlook = $derived(liveOutlook(tournament));
  const fix = $derived(may_run && time === view.config.finish_time ? outlook?.fix : null);
  const is_stuck = $derived(outlook?.pace === 'unknown' || (outlook?.pace === 'late' && !outlook.fix));
  const allowed_ms = $derived.by(() => {
    const start_ms = view.started_at_ms ?? forecastStartMs(tournament);
    // An older start was on an earlier day of play, from which the finishing time does not count.
    if (!time || forecastStartMs(tournament) - start_ms > FAR_OFF_MS) return 0;
    return msUntilTime(time, start_ms, session.venue.time_zone);
  });
  const explanation = $derived.by(() => {
    if (view.shootout || view.finish?.has_forecast === false)
      return t('finish_time.no_forecast', { is_flight: view.event_part === 'flight' });
    if (!view.finish) return t('finish_time.explained');
    if (!outlook) return t('finish_time.needs_players');
    if (outlook.about_ms === null) return t('finish_time.add_levels');
    return t('finish_time.forecast', {
      time: tournament.format.time(outlook.about_ms),
      may_grow: view.payouts_provisional,
    });
  });

  async function save(finish_time: string | null): Promise<void> {
    if (finish_time === view.config.finish_time) return sheets.close();
    const seen = { finish_time: opened_with };
    return sheets.closeAfter(tournament.sendWithUndo('configure', { finish_time }, { seen }));
  }
</script>

<Sheet title={t('finish_time.title')}>
  <Form action={fix ? undefined : t('ui.save')} readonly={!may_run} onsubmit={() => save(time)}>
    {#if outlook && fix}<FixNotice {fix} {outlook} ondone={() => sheets.close()} />{/if}
    <FinishTimeField required bind:time />
    {#if allowed_ms > FAR_OFF_MS}
      <p class="toned" data-tone="warning" role="status">
        {t('finish_time.far_off', { span: describeSpan(allowed_ms / MINUTE_MS) })}
      </p>
    {:else if !fix}
      <p class="small muted">{explanation}</p>
    {/if}
    {#if may_run && is_stuck}
      {#if outlook?.pace === 'late'}<p class="small muted">{t('finish_time.no_fix')}</p>{/if}
      <Button href={pageOf(view, '/more/structure/edit')}>{t('finish_time.edit_structure')}</Button>
    {/if}
    {#if may_run && opened_with !== null}<Button onclick={() => save(null)}>{t('finish_time.remove')}</Button>{/if}
  </Form>
</Sheet>
