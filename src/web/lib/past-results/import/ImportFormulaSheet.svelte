<script lang="ts">
  import { untrack } from 'svelte';
  import FormulaPicker from '#lib/leagues/FormulaPicker.svelte';
  import { t } from '#lib/text/staff.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { ResultsDraft } from './results-draft.svelte.ts';

  let { draft }: { draft: ResultsDraft } = $props();

  const sheets = useSheets();
  let text = $state(untrack(() => String(draft.options.formula ?? '')));

  async function choose(): Promise<void> {
    await draft.set({ formula: text.trim() || undefined });
    sheets.close();
  }
</script>

<Sheet title={t('results_import.give_points')}>
  <Form action={t('ui.done')} onsubmit={choose}>
    <p class="small muted">{t('results_import.formula_hint')}</p>
    <FormulaPicker bind:text />
  </Form>
</Sheet>
