<script lang="ts">
  import ReceiptText from '@lucide/svelte/icons/receipt-text';
  import ReceiptSheet from '#lib/receipts/ReceiptSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import UndoPaymentSheet from './UndoPaymentSheet.svelte';

  interface Props {
    player_id: string;
    /** The text says what the payment was. */
    text: string;
    undo: { action_id: string; is_redo: boolean } | null;
    receipt_number: number | null;
    /** This is called after an undo that needed no confirming. */
    onundone?: () => void;
  }

  let { player_id, text, undo, receipt_number: number, onundone }: Props = $props();

  const session = useSession();
  const sheets = useSheets();

  /** A slip of a moment ago is undone at once. Older money may have been counted, so the TD first sees what would change. */
  async function reverse({ action_id, is_redo }: NonNullable<Props['undo']>): Promise<void> {
    const send = (): Promise<boolean> => session.venue_actions.undo(action_id, text, is_redo, player_id);
    const preview = await session.ask('POST /venue/undo/preview', { body: { action_id } });
    if (preview?.needs_confirmation) sheets.open(UndoPaymentSheet, { preview, is_redo, send });
    else if (preview && (await send())) onundone?.();
  }
</script>

{#if undo && session.may('cashier') && !session.venue_actions.waitingFor(player_id)}
  <Button
    kind="bare"
    tone="accent"
    label={t(undo.is_redo ? 'accounts.redo_line' : 'accounts.undo_line', { text })}
    onclick={() => reverse(undo)}
  >
    {undo.is_redo ? t('ui.redo') : t('ui.undo')}
  </Button>
{/if}
{#if number !== null && session.receipts.mode !== 'off'}
  <Button
    kind="bare"
    icon={ReceiptText}
    label={t('accounts.receipt', { number })}
    onclick={() => sheets.open(ReceiptSheet, { number })}
  />
{/if}
