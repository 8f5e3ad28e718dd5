<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '#lib/text/staff.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { ResultsPreview } from '#rules/past-results/reports.ts';
  import type { ResultsDraft } from './results-draft.svelte.ts';

  interface Props {
    draft: ResultsDraft;
    preview: ResultsPreview;
    leagues: readonly { name: string }[];
  }

  let { draft, preview, leagues }: Props = $props();

  const sheets = useSheets();
  const yearsOf = ({ nights }: ResultsPreview): string =>
    [...new Set([nights[0], nights.at(-1)].map((night) => night?.day.slice(0, 4)))].join('–');

  let league = $state(untrack(() => preview.season?.league_name ?? leagues[0]?.name ?? ''));
  let season = $state(untrack(() => yearsOf(preview)));

  async function choose(): Promise<void> {
    await draft.set({ league, season, season_id: undefined });
    sheets.close();
  }
</script>

<Sheet title={t('leagues.new_season')}>
  <Form action={t('ui.done')} onsubmit={choose}>
    <TextField
      label={t('leagues.league')}
      placeholder={t('leagues.example_name')}
      data-first-focus
      bind:value={league}
    />
    <TextField label={t('leagues.season')} hint={t('results_import.made_with_import')} bind:value={season} />
  </Form>
</Sheet>
