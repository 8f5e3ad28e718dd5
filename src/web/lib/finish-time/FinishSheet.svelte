<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import FinishTimeField from './FinishTimeField.svelte';
  import FixNotice from './FixNotice.svelte';
  import { liveOutlook } from './live-outlook.ts';

  const tournament = useTournament();
  const sheets = useSheets();
  const { view, may_run } = $derived(tournament);
  const opened_with = tournament.view.config.finish_time;
  let time = $state(opened_with);

  const outlook = $derived(liveOutlook(tournament));
  const fix = $derived(may_run && time === view.config.finish_time ? outlook?.fix : null);
  const is_stuck = $derived(outlook?.pace === 'unknown' || (outlook?.pace === 'late' && !outlook.fix));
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
  <Form action={t('ui.save')} readonly={!may_run} onsubmit={() => save(time)}>
    {#if outlook && fix}<FixNotice {fix} late_minutes={outlook.late_minutes} ondone={() => sheets.close()} />{/if}
    <FinishTimeField required bind:time />
    <p class="small muted">{explanation}</p>
    {#if may_run && is_stuck}
      {#if outlook?.pace === 'late'}<p class="small muted">{t('finish_time.no_fix')}</p>{/if}
      <Button href={pageOf(view, '/more/structure/edit')}>{t('finish_time.edit_structure')}</Button>
    {/if}
    {#if may_run && opened_with !== null}<Button onclick={() => save(null)}>{t('finish_time.remove')}</Button>{/if}
  </Form>
</Sheet>
