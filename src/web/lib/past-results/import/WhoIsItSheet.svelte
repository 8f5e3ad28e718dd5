<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PreviewedName } from '#rules/past-results/reports.ts';
  import PlayerChoices from '../PlayerChoices.svelte';
  import type { ResultsDraft } from './results-draft.svelte.ts';

  let { draft, listed }: { draft: ResultsDraft; listed: PreviewedName } = $props();

  const sheets = useSheets();
  const { name, key, match, is_open, alternatives } = $derived(listed);

  function choose(id: string): void {
    void draft.setPlayer(key, id);
    sheets.close();
  }
</script>

<Sheet title={t('results_import.who_is', { name })} tall is_edited={false}>
  <Choice title={t('save_import.new_player')} chosen={!match && !is_open} onclick={() => choose('new')} />
  <PlayerChoices
    search={match?.name ?? alternatives[0]?.name ?? ''}
    chosen_id={match?.player_id}
    onchoose={({ id }: { id: string }) => choose(id)}
  />
</Sheet>
