<script lang="ts">
  import { untrack } from 'svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo, undoAction, type UndoableStep } from '#lib/ui/toasts/undo-toast.ts';

  /** With no `till`, the sheet adds one. */
  let { till }: { till?: { id: string; name: string } } = $props();

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();

  let name = $state(untrack(() => till?.name ?? ''));

  function renaming(id: string, from: string, to: string): UndoableStep {
    const run = (): Promise<unknown> =>
      session.save('PUT /tills/{id}', { id, seen: { name: from }, edited: { name: to } });
    return { text: t('tills.renamed', { from, to }), run };
  }

  function remove(id: string, till: string): Promise<boolean> {
    return runWithUndo(
      toasts,
      { text: t('tills.removed', { till }), run: () => session.write('DELETE /tills/{id}', { id }) },
      { text: t('tills.added', { till }), run: () => session.write('POST /tills/{id}/restore', { id }) },
    );
  }

  async function save(): Promise<boolean> {
    const typed = name.trim();
    if (till?.name === typed) return true;
    if (till) return runWithUndo(toasts, renaming(till.id, till.name, typed), renaming(till.id, typed, till.name));
    const added = await session.write('POST /tills', { body: { name: typed } });
    if (added) toasts.show('success', t('tills.added', { till: typed }), [undoAction(() => remove(added.id, typed))]);
    return added !== null;
  }
</script>

<Sheet title={till?.name ?? t('tills.add')}>
  <Form action={t('ui.save')} onsubmit={() => sheets.closeAfter(save())}>
    <TextField
      label={t('tills.name')}
      placeholder={t('tills.name_example')}
      data-first-focus={till ? undefined : true}
      bind:value={name}
    />
    {#if till}
      <Button kind="bare" tone="danger" onclick={() => sheets.closeAfter(remove(till.id, till.name))}>
        {t('tills.remove')}
      </Button>
    {/if}
  </Form>
</Sheet>
