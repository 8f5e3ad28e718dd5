<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { ShiftView } from '#rules/views/tills/shift-views.ts';
  import CountSheet from './CountSheet.svelte';
  import MoveCashSheet from './MoveCashSheet.svelte';
  import { mayHandleCash } from './shift-steps.ts';

  let { shift }: { shift: ShiftView } = $props();

  const session = useSession();
  const sheets = useSheets();
</script>

{#if shift.closed_at_ms === null && mayHandleCash(session, shift)}
  <div class="columns" style:--column="5.5rem">
    <Button onclick={() => sheets.open(MoveCashSheet, { shift, kind: 'drop' })}>{t('tills.drop')}</Button>
    <Button onclick={() => sheets.open(MoveCashSheet, { shift, kind: 'top_up' })}>{t('tills.top_up')}</Button>
    <Button kind="solid" onclick={() => sheets.open(CountSheet, { shift })}>{t('tills.close')}</Button>
  </div>
{/if}
