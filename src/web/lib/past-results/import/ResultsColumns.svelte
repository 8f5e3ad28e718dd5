<script lang="ts">
  import PreviewColumns from '#lib/import-preview/PreviewColumns.svelte';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { RESULT_COLUMNS, type ResultColumn } from '#rules/past-results/columns.ts';
  import type { ResultsPreview } from '#rules/past-results/reports.ts';
  import type { ResultsDraft } from './results-draft.svelte.ts';

  let { draft, preview }: { draft: ResultsDraft; preview: ResultsPreview } = $props();

  const MEANINGS = Object.fromEntries(
    RESULT_COLUMNS.map((column) => [column, t(`results_import.column.${column}`)]),
  ) as Record<ResultColumn, string>;

  const { worksheets, samples, columns, header_row, problem } = $derived(preview);
  const status = $derived([...new Set(columns)].flatMap((column) => (column === 'skip' ? [] : MEANINGS[column])));
  // A section that opened for a problem must not close under the TD's hand once that is mended.
  let has_had_problem = $state(false);
  $effect(() => {
    if (problem) has_had_problem = true;
  });
</script>

<Collapsible title={t('player_import.columns')} status={status.join(', ')} open={has_had_problem}>
  {#if worksheets.length > 1}
    <SelectField
      label={t('results_import.worksheet')}
      options={[[undefined, t('results_import.all_worksheets')], ...worksheets.map((name) => [name, name] as const)]}
      bind:value={
        () => draft.options.worksheet,
        (worksheet?: string | number) => draft.set({ worksheet, columns: undefined, header_row: undefined })
      }
    />
  {/if}
  <PreviewColumns
    {samples}
    {columns}
    {header_row}
    meanings={MEANINGS}
    oncolumn={(index: number, column: ResultColumn) => draft.setColumn(index, column)}
    onheader={(row: number) => draft.set({ header_row: row, columns: undefined })}
  />
  <div class="columns" style:--column="140px">
    {#each ['from', 'to'] as const as option (option)}
      <TextField
        label={t(`results_import.${option}`)}
        type="date"
        required={false}
        bind:value={
          () => String(draft.options[option] ?? ''), (day?: string) => draft.set({ [option]: day || undefined })
        }
      />
    {/each}
  </div>
</Collapsible>
