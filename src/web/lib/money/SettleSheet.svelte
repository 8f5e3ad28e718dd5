<script lang="ts">
  import { untrack } from 'svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import TillShortage from '#lib/tills/TillShortage.svelte';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import { amountIn } from '#lib/ui/forms/field-parsers.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import FigureList from '#lib/ui/FigureList.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import { netOf, HANDOVER_PURPOSES, type AmountsByPurpose, type HandoverPurpose } from '#rules/money/cash-book.ts';
  import { SETTLEMENT_METHODS, type SettlementMethod } from '#rules/money/purchases.ts';
  import MethodPicker from './MethodPicker.svelte';
  import { settleLabel } from './balances.ts';
  import { owedFromBefore, watchFieldAccounts, type FieldAccount } from './field-accounts.ts';

  interface Props {
    player_id: string;
    name: string;
    due?: AmountsByPurpose;
    /** Only the box knows what is due for what, so the total stands in for that while it is out of reach. */
    total?: number;
    account: FieldAccount;
    /** What they owe from before starts out as taken off a payment to them. */
    takes_debts?: boolean;
  }

  let { player_id, name, due, total = 0, account, takes_debts = true }: Props = $props();

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();
  const accountOf = watchFieldAccounts({ first: untrack(() => account) });

  const open = untrack(() => HANDOVER_PURPOSES.filter((purpose) => due?.[purpose]));
  let purpose: HandoverPurpose | undefined = $state(open.length === 1 ? open[0] : undefined);
  let method: SettlementMethod = $state('cash');
  const net = $derived(!due ? total : purpose ? due[purpose] : netOf(due));
  let amount = $derived(Math.abs(net));
  const owed_before = $derived(owedFromBefore(accountOf(player_id)));
  const old_debts = $derived(net > 0 ? Math.min(amount, owed_before) : 0);
  const taken_off = $derived(takes_debts ? old_debts : 0);
  const offers_account = $derived(net > 0 ? session.uses_accounts : net < 0 && accountOf(player_id).credit >= amount);
  // Once chosen, Account stays. Falling back to cash would record money that nobody handed over.
  const methods = $derived(SETTLEMENT_METHODS.filter((one) => one !== 'account' || offers_account || one === method));

  function settle(): Promise<void> {
    return sheets.closeAfter(
      tournament.sendWithUndo('settle', {
        players: [
          { player_id, amount, direction: net < 0 ? 'from_player' : 'to_player', debts: taken_off || undefined },
        ],
        purpose,
        method,
      }),
    );
  }
</script>

<Sheet title={t('money.settle_with', { name })}>
  <Form action={settleLabel(Math.sign(net) * amount - taken_off, tournament.format, method)} onsubmit={settle}>
    {#if due}<FigureList
        lines={open.map((each) => [
          due[each] > 0 ? t(`money.to_pay.${each}`) : t(`money.to_take.${each}`),
          tournament.format.money(Math.abs(due[each])),
        ])}
      />{/if}
    {#if open.length > 1}
      <SegmentedControl
        label={t('money.settle')}
        options={[
          [undefined, t('ui.all')] as const,
          ...open.map((each) => [each, t(`money.purpose.${each}`)] as const),
        ]}
        bind:value={purpose}
      />
    {/if}
    {#if purpose}
      <ParsedField
        label={t('money.amount')}
        hint={t('money.settle_a_part')}
        parser={amountIn(tournament.view.currency, 1)}
        bind:value={amount}
      />
    {/if}
    {#if owed_before > 0}
      <div>
        <p class="toned" data-tone="warning">
          {t('money.owes_from_before', { amount: tournament.format.money(owed_before) })}
        </p>
        {#if old_debts > 0}
          <TickLine
            title={t('money.take_off_payment')}
            figure={tournament.format.money(-old_debts)}
            bind:is_ticked={takes_debts}
          />
        {/if}
      </div>
    {/if}
    {#if taken_off === 0 || taken_off < amount}<MethodPicker {methods} is_payout={net > 0} bind:value={method} />{/if}
    {#if net > 0 && method === 'cash' && amount > taken_off}<TillShortage
        payout={amount - taken_off}
        currency={tournament.view.currency}
      />{/if}
  </Form>
</Sheet>
