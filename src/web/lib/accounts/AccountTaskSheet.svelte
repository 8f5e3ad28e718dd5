<script lang="ts">
  import { untrack } from 'svelte';
  import MethodPicker from '#lib/money/MethodPicker.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import TillShortage from '#lib/tills/TillShortage.svelte';
  import FigureList from '#lib/ui/FigureList.svelte';
  import { amountIn, noneForZero } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { MAX_NOTE_LENGTH } from '#rules/core/limits.ts';
  import type { AccountView } from '#rules/views/accounts/account-view.ts';
  import { AccountDraft, type AccountHolder, type AccountTask } from './account-draft.svelte.ts';

  interface Props {
    player: AccountHolder;
    task: AccountTask;
    latest: () => AccountView;
  }

  let { player, task, latest }: Props = $props();

  const session = useSession();
  const sheets = useSheets();
  const draft = untrack(() => new AccountDraft(session, player, task, latest));
  const { money } = draft;
  const { currency, credit, owed } = $derived(draft.account);
  const parser = $derived(noneForZero(amountIn(currency, 1)));
  const hint = $derived.by(() => {
    if (draft.set_off > 0) return t('accounts.pays_debts', { amount: money(draft.set_off) });
    if (task.kind !== 'take' && task.kind !== 'write_off') return undefined;
    const rest = draft.amount - draft.to_clear;
    if (rest < 0) return t('accounts.will_still_owe', { amount: money(-rest) });
    return owed > 0 && rest > 0 ? t('accounts.rest_is_credit', { amount: money(rest) }) : undefined;
  });
</script>

<Sheet title={draft.title}>
  <Form action={draft.action} onsubmit={() => sheets.closeAfter(draft.send())}>
    <FigureList
      lines={[
        task.kind === 'winnings' && [t('accounts.unpaid_winnings'), money(draft.most)],
        owed > 0 && [t('accounts.debts'), money(owed)],
        credit > 0 && !draft.may_use_credit && [t('accounts.credit'), money(credit)],
      ]}
    />
    {#if draft.may_use_credit}
      <TickLine title={t('door.use_credit')} figure={money(-credit)} bind:is_ticked={draft.uses_credit} />
    {/if}
    <ParsedField
      label={t('money.amount')}
      {hint}
      {parser}
      first={(task.kind === 'take' && owed === 0) || undefined}
      fault={draft.amount > draft.most ? t('accounts.most_is', { most: money(draft.most) }) : ''}
      bind:value={draft.amount}
    />
    {#if task.kind === 'winnings' && owed > 0}
      <SegmentedControl
        label={t('accounts.debts')}
        options={[
          [true, t('accounts.less_debts')],
          [false, t('accounts.in_full')],
        ]}
        bind:value={draft.against_debts}
      />
    {/if}
    {#if task.kind === 'write_off'}
      <TextField
        label={t('accounts.reason')}
        hint={t('accounts.reason_hint')}
        maxlength={MAX_NOTE_LENGTH}
        data-first-focus
        bind:value={draft.reason}
      />
    {:else if draft.set_off === 0 || draft.set_off < draft.amount}
      <MethodPicker methods={draft.methods} is_payout={task.kind !== 'take'} bind:value={draft.method} />
      {#if task.kind !== 'take' && draft.method === 'cash'}<TillShortage
          payout={draft.amount - draft.set_off}
          {currency}
        />{/if}
    {/if}
  </Form>
</Sheet>
