<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { amountIn, optional } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { Amount } from '#rules/core/message.ts';
  import type { ShiftView } from '#rules/views/tills/shift-views.ts';
  import MoveCashSheet from './MoveCashSheet.svelte';
  import OverOrShort from './OverOrShort.svelte';
  import { ShiftEdit } from './shift-edit.svelte.ts';
  import { describeExpected, moneyIn } from './shift-steps.ts';

  /** The count closes a shift that is open, and corrects the count of one that is closed. */
  let { shift }: { shift: ShiftView } = $props();

  const session = useSession();
  const sheets = useSheets();
  const edit = untrack(() => new ShiftEdit(session, shift));

  const is_closing = edit.shift.closed_at_ms === null;
  const title = is_closing ? t('tills.close_named', { till: edit.shift.till_name }) : t('tills.correct_count');
  const typed = $state(Object.fromEntries(edit.shift.money.map((one) => [one.currency, one.counted ?? undefined])));
  const to_count = $derived(
    edit.shift.money.filter(({ expected, counted }, at) => at === 0 || expected !== 0 || counted),
  );
  /** This is set while the operator records a top-up that was missed. */
  let top_up: Amount | undefined = $state.raw();

  function record(): Promise<boolean> {
    const [own, ...other_currencies] = to_count.map(({ currency }) => ({ currency, counted: typed[currency] ?? 0 }));
    const key = is_closing ? 'POST /shifts/{id}/close' : 'POST /shifts/{id}/correct-count';
    return edit.send(key, { counted: own?.counted ?? 0, other_currencies }, title);
  }
</script>

{#if top_up}
  <MoveCashSheet shift={edit.shift} kind="top_up" suggested={top_up} onback={() => (top_up = undefined)} />
{:else}
  <Sheet {title}>
    <Form action={is_closing ? t('tills.close_with_count') : t('ui.save')} onsubmit={() => sheets.closeAfter(record())}>
      <p class="muted">{t('tills.count_hint')}</p>
      {#each to_count as { currency, expected }, index (currency)}
        {const money = $derived(moneyIn(session, currency))}
        {const counted = $derived(typed[currency])}
        {#if expected < 0 && is_closing}
          <Notice
            tone="warning"
            icon={TriangleAlert}
            title={t('tills.overdrawn', { till: edit.shift.till_name, amount: money(-expected) })}
            detail={t('tills.top_up_before_count')}
          >
            <Button kind="solid" onclick={() => (top_up = { amount: -expected, currency })}>
              {t('tills.missed_top_up')}
            </Button>
          </Notice>
        {/if}
        <ParsedField
          first={index === 0}
          label={t('tills.counted_in', { currency })}
          hint={expected < 0 && is_closing ? undefined : describeExpected(session, { amount: expected, currency })}
          parser={optional(amountIn(currency))}
          fault={counted === undefined ? t('tills.count_needed') : ''}
          hides_fault
          bind:value={typed[currency]}
        />
        <p class="verdict" role="status">
          {#if counted !== undefined}<OverOrShort difference={counted - expected} {money} />{/if}
        </p>
      {/each}
    </Form>
  </Sheet>
{/if}

<style>
  /* The room is kept while it is empty, so that nothing moves as the count is typed. */
  .verdict {
    min-height: 1.75rem;
  }
</style>
