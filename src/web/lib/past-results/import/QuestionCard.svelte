<script lang="ts">
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { EARLIEST_RESULTS_YEAR } from '#rules/core/limits.ts';
  import type { ResultsPreview } from '#rules/past-results/reports.ts';
  import type { ResultsDraft } from './results-draft.svelte.ts';

  let { draft, question }: { draft: ResultsDraft; question: ResultsPreview['questions'][number] } = $props();

  const RECENT_YEARS = 3;

  const this_year = Number(new CalendarFormat(useSession().venue).localTimeOf(Date.now()).day.slice(0, 4));
  const years = Array.from({ length: this_year - EARLIEST_RESULTS_YEAR + 1 }, (_, index) => String(this_year - index));

  const { option, text, answers } = $derived(question);
  const answer = $derived(String(draft.options[option] ?? ''));

  function choose(value = ''): void {
    void draft.set({ [option]: value || undefined });
  }
</script>

<section class="card stack" aria-label={text}>
  <strong class="wrap">{text}</strong>
  {#if option === 'year'}
    <div class="columns" style:--column="80px">
      {#each years.slice(0, RECENT_YEARS) as year (year)}
        <Choice title={year} chosen={year === answer} onclick={() => choose(year)} />
      {/each}
    </div>
    <SelectField
      label={t('results_import.year')}
      hint={t('results_import.year_hint')}
      options={[['', ''], ...years.map((year) => [year, year] as const)]}
      bind:value={() => answer, choose}
    />
  {:else if option === 'date'}
    <TextField label={t('results_import.column.date')} type="date" bind:value={() => answer, choose} />
  {:else}
    <div class="columns" style:--column="130px">
      {#each answers as { value, label } (value)}
        <Choice title={label} chosen={value === answer} onclick={() => choose(value)} />
      {/each}
    </div>
  {/if}
</section>
