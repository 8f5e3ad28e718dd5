<script lang="ts">
  import { untrack } from 'svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { amountIn, noneForZero } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { ShiftView } from '#rules/views/tills/shift-views.ts';
  import { ShiftEdit } from './shift-edit.svelte.ts';
  import { moneyIn } from './shift-steps.ts';

  let { shift, kind }: { shift: ShiftView; kind: 'drop' | 'top_up' } = $props();

  const session = useSession();
  const sheets = useSheets();
  const edit = untrack(() => new ShiftEdit(session, shift));

  let currency = $state(edit.shift.money[0]?.currency ?? session.venue.currency);
  let amount = $state(0);
  const held = $derived(edit.shift.money.find((one) => one.currency === currency)?.expected ?? 0);

  function record(): Promise<boolean> {
    const key = kind === 'drop' ? 'POST /shifts/{id}/drop' : 'POST /shifts/{id}/top-up';
    return edit.send(key, { amount, currency }, t(`tills.${kind}`));
  }
</script>

<Sheet title={t(`tills.${kind}_title`, { till: shift.till_name })}>
  <Form action={t(`tills.record_${kind}`)} onsubmit={() => sheets.closeAfter(record())}>
    <p class="muted">{t(`tills.${kind}_hint`)}</p>
    {#if edit.shift.money.length > 1}
      <SegmentedControl
        label={t('tills.currency')}
        options={edit.shift.money.map((one) => [one.currency, one.currency] as const)}
        bind:value={() => currency, (picked: string) => ([currency, amount] = [picked, 0])}
      />
    {/if}
    <ParsedField
      first
      label={t('tills.amount_in', { currency })}
      hint={t('tills.should_hold_amount', { amount: moneyIn(session, currency)(held) })}
      parser={noneForZero(amountIn(currency))}
      fault={amount === 0 ? t('tills.amount_needed') : ''}
      bind:value={amount}
    />
  </Form>
</Sheet>
