<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';

  let { import_id }: { import_id: string } = $props();

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();

  async function undo(): Promise<boolean> {
    const undone = await session.write('POST /imports/results/undo', { body: { import_id } });
    if (undone) toasts.show('info', t('past_night.nights_taken_back', { count: undone.nights }));
    return undone !== null;
  }
</script>

<!-- This one asks first, since only the file can bring the nights back, and it may no longer be to hand. -->
<Sheet title={t('past_night.undo_import')}>
  <p>{t('past_night.undo_import_detail')}</p>
  {#snippet footer()}
    <Button kind="solid" tone="danger" wide onclick={() => sheets.closeAfter(undo())}>
      {t('past_night.undo_whole_import')}
    </Button>
  {/snippet}
</Sheet>
