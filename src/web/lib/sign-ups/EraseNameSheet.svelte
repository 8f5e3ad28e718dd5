<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';

  let { id, name, onback }: { id: string; name: string; onback: () => void } = $props();

  const session = useSession();
  const tournament = useTournament();
  const sheets = useSheets();

  function erase(): Promise<void> {
    const parts = { id: tournament.id, sign_up_id: id };
    return sheets.closeAfter(session.write('POST /tournaments/{id}/sign-ups/{sign_up_id}/erase', parts));
  }
</script>

<!-- Erasing asks first, since it leaves nothing to undo it from. -->
<Sheet title={t('erase.title', { name })} {onback}>
  <p>{t('sign_ups.erase_explained')}</p>
  {#snippet footer()}
    <Button kind="solid" tone="danger" wide onclick={erase}>{t('erase.erase_for_good')}</Button>
  {/snippet}
</Sheet>
