<script lang="ts">
  import PreviewRows from '#lib/import-preview/PreviewRows.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { RowChoice } from '#rules/import-preview/rows.ts';
  import type { PreviewedNight, ResultsPreview } from '#rules/past-results/reports.ts';
  import PreviewedNightSheet from './PreviewedNightSheet.svelte';
  import type { ResultsDraft } from './results-draft.svelte.ts';

  let { draft, preview }: { draft: ResultsDraft; preview: ResultsPreview } = $props();

  const session = useSession();
  const sheets = useSheets();
  const names = $derived(preview.players.map(({ name, match }) => match?.name ?? name));
  // Only an admin can replace a night, but anyone can bring in one that only looks like another.
  const rows = $derived(
    preview.nights.map((night) => ({
      ...night,
      source: night.name.includes(night.source) ? '' : night.name,
      can_force: night.can_force && (night.fate !== 'duplicate' || session.may('admin')),
    })),
  );

  function describeResults({ results, field_size, replaces, detail }: PreviewedNight): string {
    const winners = results.filter(({ place }) => place === 1).map(({ player }) => names[player] ?? '');
    return [
      field_size === null
        ? t('past_night.results_listed', { count: results.length })
        : t('past_night.results_of_field', { count: results.length, field_size }),
      winners.length > 0 && t('save_import.won_by', { winners }),
      replaces && detail,
    ]
      .filter(Boolean)
      .join(' ');
  }
</script>

<PreviewRows
  label={t('results_import.nights')}
  {rows}
  choices={draft.night_choices}
  nameOf={({ day }: PreviewedNight) => session.format.day(day)}
  onchoose={({ row }: PreviewedNight, choice: RowChoice | null) => draft.setNight(row, choice)}
>
  {#snippet became(night: PreviewedNight)}{describeResults(night)}{/snippet}
  {#snippet controls(night: PreviewedNight)}
    <div class="actions">
      <Button
        kind="bare"
        tone="accent"
        label={t('results_import.see_results_of', { day: session.format.day(night.day) })}
        onclick={() => sheets.open(PreviewedNightSheet, { night, names })}
      >
        {t('results_import.see_results')}
      </Button>
      {#if night.fate === 'unreadable' && night.can_force}
        <Button kind="bare" tone="accent" onclick={() => draft.setNight(night.row, 'force')}>
          {t('results_import.use_as_it_is')}
        </Button>
      {/if}
    </div>
  {/snippet}
</PreviewRows>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    margin-left: calc(-1 * var(--space-4));
  }
</style>
