<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PreviewedName } from '#rules/past-results/reports.ts';
  import type { ResultsDraft } from './results-draft.svelte.ts';
  import WhoIsItSheet from './WhoIsItSheet.svelte';

  let { draft, players }: { draft: ResultsDraft; players: readonly PreviewedName[] } = $props();

  const PAGE_SIZE = 100;

  const sheets = useSheets();
  let most_shown = $state(PAGE_SIZE);

  // Those that the TD has settled stay at the top, where they were.
  const urgency = (one: PreviewedName): number => Number(draft.isInDoubt(one) || one.key in draft.players);
  const sorted = $derived(players.toSorted((a, b) => urgency(b) - urgency(a) || a.name.localeCompare(b.name)));

  function describeMatch(listed: PreviewedName): string {
    const { name, match, is_open, alternatives, alike_in_file, same_as } = listed;
    if (is_open) return t('results_import.several_of_that_name');
    if (same_as) return t('results_import.taken_to_be', { name: match?.name ?? same_as });
    const other = alternatives[0] ?? players[alike_in_file[0] ?? -1];
    if (other && draft.isInDoubt(listed)) return t('results_import.new_or', { name: other.name });
    if (!match) return t('save_import.new_player');
    if (match.name !== name) return t('results_import.taken_to_be', { name: match.name });
    return match.by === 'earlier_import' ? t('save_import.imported_before') : t('save_import.matched_by_name');
  }
</script>

<ul class="card lines" aria-label={t('save_import.players')}>
  {#each sorted.slice(0, most_shown) as listed (listed.key)}
    {const needs_look = $derived(draft.isInDoubt(listed))}
    <li>
      <span class="words grow wrap">
        <span>
          <strong>{listed.name}</strong>
          <span class="small muted">{t('results_import.night_count', { count: listed.nights })}</span>
        </span>
        <span class={['small', needs_look ? 'toned' : 'muted']} data-tone="warning">{describeMatch(listed)}</span>
      </span>
      <Button
        kind="bare"
        tone="accent"
        label={t('results_import.change_who', { name: listed.name })}
        onclick={() => sheets.open(WhoIsItSheet, { draft, listed, players })}
      >
        {t('results_import.change')}
      </Button>
    </li>
  {/each}
</ul>
{#if sorted.length > most_shown}
  <Button repeats onclick={() => (most_shown += PAGE_SIZE)}>
    {t('import_preview.show_more', { count: sorted.length - most_shown })}
  </Button>
{/if}

<style>
  .words {
    display: grid;
    padding-block: var(--space-2);
  }
  li > :global(button) {
    margin-right: calc(-1 * var(--space-3));
  }
</style>
