<script lang="ts">
  import { untrack } from 'svelte';
  import MergeSheet from '#lib/players/MergeSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import TextField from '#lib/ui/forms/TextField.svelte';

  let { player }: { player: { id: string; name: string } } = $props();

  const session = useSession();
  const sheets = useSheets();
  const seen = { name: untrack(() => player.name) };
  let name = $state(seen.name);

  function save(): Promise<void> {
    return sheets.closeAfter(session.save('PATCH /players/{id}', { id: player.id, seen, edited: { name } }));
  }
</script>

<Sheet title={t('entries.correct_the_name')}>
  <Form action={t('ui.save')} onsubmit={save}>
    <TextField label={t('entries.name')} hint={t('entries.rename_hint')} data-first-focus bind:value={name} />
  </Form>
  {#if session.may('floor')}<Button onclick={() => sheets.open(MergeSheet, { player })}>
      {t('entries.merge_with_known')}
    </Button>{/if}
</Sheet>
