<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { amountIn, optional } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo, type UndoableStep } from '#lib/ui/toasts/undo-toast.ts';

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();

  const before = session.credit_limit?.amount ?? null;
  let typed = $state(before ?? undefined);

  function change(from: number | null, to: number | null): UndoableStep {
    return {
      text: to === null ? t('accounts.limit.is_none') : t('accounts.limit.is', { limit: session.format.money(to) }),
      run: () => session.save('PUT /venue/credit-limit', { seen: { amount: from }, edited: { amount: to } }),
    };
  }

  function save(): Promise<void> {
    const after = typed ?? null;
    return sheets.closeAfter(runWithUndo(toasts, change(before, after), change(after, before)));
  }
</script>

<Sheet title={t('accounts.limit.title')}>
  <Form action={t('ui.save')} onsubmit={save}>
    <ParsedField
      label={t('accounts.limit.most_owed')}
      hint={t('accounts.limit.hint')}
      placeholder={t('accounts.limit.none')}
      first
      parser={optional(amountIn(session.venue.currency))}
      bind:value={typed}
    />
  </Form>
</Sheet>
