<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { ResultsPreview } from '#rules/past-results/reports.ts';
  import { seasonOptionsOf } from '../season-options.ts';
  import ImportFormulaSheet from './ImportFormulaSheet.svelte';
  import ImportSeasonSheet from './ImportSeasonSheet.svelte';
  import type { ResultsDraft } from './results-draft.svelte.ts';

  let { draft, preview }: { draft: ResultsDraft; preview: ResultsPreview } = $props();

  const NEW_SEASON = 'new';

  const session = useSession();
  const sheets = useSheets();
  const leagues = fetched(() => session.watch('GET /leagues'));
  const { season, nights } = $derived(preview);
  const { formula, field } = $derived(draft.options);
  const fresh = $derived(nights.filter(({ fate, replaces }) => fate !== 'duplicate' && !replaces));
  const lacks_points = $derived(fresh.some(({ results }) => results.every(({ points }) => points === null)));
  const needs_points = $derived(season !== null && lacks_points && !formula);
  const options = $derived([
    ['', t('save_import.no_league')] as const,
    ...seasonOptionsOf(leagues.value),
    ...(season?.id === null
      ? [
          [
            NEW_SEASON,
            t('results_import.season_to_be_made', { league_name: season.league_name, name: season.name }),
          ] as const,
        ]
      : []),
  ]);

  function chooseSeason(id: string): void {
    if (id !== NEW_SEASON) void draft.set({ season_id: id || undefined, league: undefined, season: undefined });
  }
</script>

{#if fresh.length > 0}
  <div class="card stack">
    <SelectField
      label={t('leagues.season')}
      {options}
      bind:value={() => (season ? (season.id ?? NEW_SEASON) : ''), chooseSeason}
    />
    <div class="columns" style:--column="130px">
      <Button onclick={() => sheets.open(ImportSeasonSheet, { draft, preview, leagues: leagues.value?.items ?? [] })}>
        {t('leagues.new_season')}
      </Button>
      {#if lacks_points || formula}
        <Button kind={needs_points ? 'solid' : undefined} onclick={() => sheets.open(ImportFormulaSheet, { draft })}>
          {t('results_import.give_points')}
        </Button>
      {/if}
    </div>
    {#if formula}<p class="small muted wrap">{t('results_import.points_come_from', { formula })}</p>{/if}
    {#if field || fresh.some(({ field_size }) => field_size === null)}
      <TickLine
        title={t('results_import.lists_everyone')}
        detail={t('results_import.lists_everyone_detail')}
        bind:is_ticked={
          () => field === 'listed', (is_ticked: boolean) => draft.set({ field: is_ticked ? 'listed' : undefined })
        }
      />
    {/if}
  </div>
{/if}
