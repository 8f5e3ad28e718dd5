<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { t, textOf } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import EditPaymentSheet from '#lib/money/EditPaymentSheet.svelte';
  import { saleTermsOf } from '#lib/money/sales.ts';
  import TopUpSheet from '#lib/money/TopUpSheet.svelte';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { Payment } from '#rules/money/ledger.ts';
  import { methodName, purchaseName } from '#rules/money/purchases.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import type { PlayerStatement } from '#rules/views/money/player-statement.ts';
  import EditStakeSheet from '#lib/side-pots/EditStakeSheet.svelte';
  import MissedRebuySheet from '#lib/entries/busts/MissedRebuySheet.svelte';
  import { besidesTicket } from '#rules/money/ticket-payments.ts';

  let { player, payments, stakes }: { player: PlayerRow } & Pick<PlayerStatement, 'payments' | 'stakes'> = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const { money, number } = $derived(tournament.format);

  function describeMethod(method: Payment['method']): string {
    if (method === 'later') return t('money.pays_later');
    return method === 'account' ? t('receipts.from_account') : textOf(methodName(method));
  }

  function describeTicket(payment: Payment): string {
    const { price, method } = besidesTicket(payment);
    return t('tickets.paid_with', { has_top_up: price > 0, amount: money(price), method: describeMethod(method) });
  }

  function describePayment(payment: Payment): string {
    const { chips, bonus_chips, method, overridden } = payment;
    const parts = [
      t('entries.chip_count', { chips: number(chips + bonus_chips) }),
      method === 'ticket' ? describeTicket(payment) : describeMethod(method),
      overridden && t('entries.purchase.overridden'),
    ];
    return parts.filter(Boolean).join(' · ');
  }
</script>

<ul class="lines" aria-label={t('entries.purchases')}>
  {#each payments as payment (payment.payment_id)}
    {const { payment_id, action_id, kind } = $derived(payment)}
    <li>
      <div class="grow">
        <p><strong>{t(`money.purchase_title.${kind}`)}</strong> · {money(payment.price)}</p>
        <p class="small muted">
          {describePayment(payment)}
        </p>
      </div>
      {#if tournament.mayCorrect(payment) && tournament.view.status !== 'cancelled'}
        <Button
          kind="bare"
          icon={Pencil}
          label={t('entries.purchase.correct', { purchase: purchaseName(kind) })}
          onclick={() => sheets.open(EditPaymentSheet, { payment })}
        />
        <Button
          kind="soft"
          tone="danger"
          label={t('entries.purchase.refund_this', { purchase: purchaseName(kind) })}
          onclick={() => tournament.undo(action_id, { payment_id })}
        >
          {t('entries.purchase.refund')}
        </Button>
      {/if}
    </li>
  {/each}
  {#each stakes as stake (stake.payment_id)}
    <li>
      <div class="grow wrap">
        <p><strong>{stake.name}</strong> · {money(stake.price)}</p>
        <p class="small muted">{describeMethod(stake.method)}</p>
      </div>
      {#if tournament.mayCorrect(stake) && tournament.view.status !== 'cancelled'}
        <Button
          kind="bare"
          icon={Pencil}
          label={t('side_pots.correct_stake', { name: stake.name })}
          onclick={() => sheets.open(EditStakeSheet, { player_id: player.player_id, stake })}
        />
      {/if}
    </li>
  {/each}
</ul>
{#if tournament.may_act && tournament.view.started_at_ms !== null && player.status !== 'waiting' && saleTermsOf(tournament, 'rebuy', player)}
  <Button kind="bare" tone="accent" onclick={() => sheets.open(MissedRebuySheet, { player })}>
    {t('entries.record_a_missed_rebuy')}
  </Button>
{/if}
{#if player.status !== 'active' && saleTermsOf(tournament, 'add_on', player)}
  <Button
    kind="bare"
    tone="accent"
    onclick={() => sheets.open(TopUpSheet, { kind: 'add_on', player_id: player.player_id, missed: true })}
  >
    {t('entries.record_a_missed_add_on')}
  </Button>
{/if}
