<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import MethodPicker from './MethodPicker.svelte';
  import { t } from '#lib/text/staff.ts';
  import TillShortage from '#lib/tills/TillShortage.svelte';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { sum } from '#rules/core/sums.ts';
  import { PAYMENT_METHODS, type PaymentMethod } from '#rules/money/purchases.ts';
  import type { PayeeBalance } from '#rules/views/deductions/deduction-views.ts';

  const tournament = useTournament();

  const { payees, money: pool, payouts_provisional } = $derived(tournament.view);
  const { money } = $derived(tournament.format);
  const is_any_due = $derived(payees.some(({ due }) => due !== 0));
  const to_pay = $derived(sum(payees.map(({ due }) => due)));

  let method: PaymentMethod = $state('cash');

  function describeBalance({ category, paid }: PayeeBalance): string {
    const parts = pool.deduction_list
      .filter((one) => one.category === category)
      .map(({ name, amount }) => t('deductions.name_and_size', { name, size: money(amount) }));
    return [...parts, ...(paid === 0 ? [] : [t('deductions.paid', { amount: money(paid) })])].join(' · ');
  }

  /** The amount is sent, so that what is recorded is what the button said, even if a sale has just raised it. */
  function pay({ category, due }: PayeeBalance): Promise<unknown> {
    const direction = due > 0 ? 'out' : 'back';
    return tournament.sendWithUndo('pay-deduction', { category, method, direction, amount: Math.abs(due) });
  }
</script>

{#if payees.length > 0}
  <section class="card stack" style:--gap="var(--space-2)" aria-label={t('deductions.title')}>
    <h2 class="eyebrow">{t('deductions.title')}</h2>
    <ul class="lines">
      {#each payees as payee (payee.category)}
        {const { category, paid, due } = $derived(payee)}
        <li>
          <p class="grow">
            <strong>{t('deduction_category', { category })}</strong>
            <span class="small muted wrap">{describeBalance(payee)}</span>
          </p>
          {#if due !== 0}
            <Button
              kind="soft"
              tone={due < 0 ? 'warning' : 'accent'}
              disabled={!tournament.may_sell}
              onclick={() => pay(payee)}
            >
              {t(due > 0 ? 'deductions.pay' : 'deductions.take_back', { amount: money(Math.abs(due)) })}
            </Button>
          {:else if paid !== 0}
            <Check size={20} color="var(--accent)" aria-label={t('money.settled')} />
          {/if}
        </li>
      {/each}
    </ul>
    {#if is_any_due && tournament.may_sell}
      <MethodPicker methods={PAYMENT_METHODS} bind:value={method} />
      {#if method === 'cash' && to_pay > 0}<TillShortage payout={to_pay} currency={tournament.view.currency} />{/if}
      {#if payouts_provisional}<p class="small muted">{t('deductions.provisional')}</p>{/if}
    {/if}
  </section>
{/if}

<style>
  li {
    flex-wrap: wrap;
    row-gap: 0;
    padding-block: var(--space-1);
  }
  li p {
    display: grid;
    flex-basis: 8rem;
    padding-block: var(--space-1);
  }
  strong {
    font-weight: 600;
  }
</style>
