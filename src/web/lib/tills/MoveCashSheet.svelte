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
  import type { Amount } from '#rules/core/message.ts';
  import type { ShiftView } from '#rules/views/tills/shift-views.ts';
  import { ShiftEdit } from './shift-edit.svelte.ts';
  import { describeExpected } from './shift-steps.ts';

  interface Props {
    shift: ShiftView;
    kind: 'drop' | 'top_up';
    suggested?: Amount;
    /** A sheet that this one is a step of is shown again afterwards, or if the operator goes back. */
    onback?: () => void;
  }

  let { shift, kind, suggested, onback }: Props = $props();

  const session = useSession();
  const sheets = useSheets();
  const edit = untrack(() => new ShiftEdit(session, shift));

  let currency = $state(untrack(() => suggested?.currency) ?? edit.shift.money[0]?.currency ?? session.venue.currency);
  let amount = $state(untrack(() => suggested?.amount) ?? 0);
  const held = $derived(edit.shift.money.find((one) => one.currency === currency)?.expected ?? 0);

  async function record(): Promise<void> {
    const key = kind === 'drop' ? 'POST /shifts/{id}/drop' : 'POST /shifts/{id}/top-up';
    const done = edit.send(key, { amount, currency }, t(`tills.${kind}`));
    if (!onback) return sheets.closeAfter(done);
    if (await done) onback();
  }
</script>

<Sheet title={t(`tills.${kind}_title`, { till: shift.till_name })} {onback}>
  <Form action={t(`tills.record_${kind}`)} onsubmit={record}>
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
      hint={describeExpected(session, { amount: held, currency })}
      parser={noneForZero(amountIn(currency))}
      fault={amount === 0 ? t('tills.amount_needed') : ''}
      hides_fault
      bind:value={amount}
    />
  </Form>
</Sheet>
