<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import TillShortage from '#lib/tills/TillShortage.svelte';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { netOf } from '#rules/money/cash-book.ts';
  import { MAX_BATCH } from '#rules/core/limits.ts';
  import { sum } from '#rules/core/sums.ts';
  import type { CashUp } from '#rules/views/money/cash-up.ts';
  import SettleSheet from './SettleSheet.svelte';
  import { settleLabel } from './balances.ts';
  import { owedFromBefore, watchFieldAccounts } from './field-accounts.ts';

  type Account = CashUp['accounts'][number];

  let { accounts }: { accounts: Account[] } = $props();

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();
  const accountOf = watchFieldAccounts();

  let takes_debts = $state(true);
  const { money } = $derived(tournament.format);
  const to_pay = $derived(accounts.filter(({ due, is_settled }) => !is_settled && netOf(due) >= 0).slice(0, MAX_BATCH));

  const cash_to_pay = $derived(sum(to_pay.map((account) => netOf(account.due) - takenOff(account))));
  const old_debts = $derived(sum(to_pay.map(oldDebtsIn)));

  /** Gives as much of what they owe from before as their payment covers. */
  function oldDebtsIn({ player_id, due }: Account): number {
    return Math.max(0, Math.min(netOf(due), owedFromBefore(accountOf(player_id))));
  }

  function takenOff(account: Account): number {
    return takes_debts ? oldDebtsIn(account) : 0;
  }

  function describeWinnings(purpose: 'prize' | 'bounty' | 'side_pot', won: number, left: number): string | false {
    if (won <= 0 && left === 0) return false;
    const state = left === 0 ? 'paid' : left < 0 ? 'overpaid' : left < won ? 'part_paid' : 'unpaid';
    return t(`money.balance.${purpose}`, { state, won: money(won), left: money(Math.abs(left)) });
  }

  function describeBalance({
    prize,
    bounty_won,
    side_pot_shares,
    due,
    advance,
    to_account,
    written_off,
  }: Account): string {
    if (advance > 0 && advance === -due.side_pot) return t('side_pots.paid_in_advance', { amount: money(advance) });
    if (advance > 0) return t('money.balance.paid_in_advance', { amount: money(advance) });
    const parts = [
      describeWinnings('prize', prize, due.prize),
      describeWinnings('bounty', bounty_won, due.bounty),
      describeWinnings('side_pot', side_pot_shares, due.side_pot),
      due.fees < 0 && t('money.owes_amount', { amount: money(-due.fees) }),
      due.fees > 0 && t('money.balance.overpaid', { amount: money(due.fees) }),
      to_account > 0 && t('money.balance.to_account', { amount: money(to_account) }),
      to_account < 0 && t('money.balance.from_account', { amount: money(-to_account) }),
      written_off > 0 && t('money.balance.written_off', { amount: money(written_off) }),
    ];
    return parts.filter(Boolean).join(' · ') || t('money.balance.nothing_owed');
  }

  function payAll(method: 'cash' | 'account'): Promise<unknown> {
    return tournament.sendWithUndo('settle', {
      players: to_pay.map((account) => ({
        player_id: account.player_id,
        amount: netOf(account.due),
        direction: 'to_player' as const,
        debts: takenOff(account) || undefined,
      })),
      method,
    });
  }
</script>

<ul class="lines" aria-label={t('money.accounts')}>
  {#each accounts as account (account.player_id)}
    {const net = $derived(netOf(account.due))}
    {const held = $derived(accountOf(account.player_id))}
    <li>
      <PlayerLink to={account.player_id} class="who grow">
        <strong class="wrap">{account.name}</strong><span class="small muted">{describeBalance(account)}</span>
        {#if owedFromBefore(held) > 0}
          <span class="small toned" data-tone="warning">
            {t('money.owes_from_before', { amount: money(owedFromBefore(held)) })}
          </span>
        {/if}
      </PlayerLink>
      {#if account.is_settled}
        <Check size={20} color="var(--accent)" aria-label={t('money.settled')} />
      {:else}
        <Button
          kind={account.advance > 0 ? 'bare' : 'soft'}
          tone={net < 0 ? 'warning' : 'accent'}
          disabled={!tournament.may_sell}
          onclick={() => sheets.open(SettleSheet, { ...account, account: held, takes_debts })}
        >
          {account.advance > 0 ? t('money.settle_now') : settleLabel(net - takenOff(account), tournament.format)}
        </Button>
      {/if}
    </li>
  {:else}
    <li class="muted">{t('money.no_balances')}</li>
  {/each}
</ul>
{#if to_pay.length > 1 && tournament.may_sell}
  {const count = $derived(to_pay.length)}
  {const less_debts = $derived(takes_debts && old_debts > 0)}
  {#if old_debts > 0}
    <TickLine title={t('money.take_off_old_debts')} figure={money(-old_debts)} bind:is_ticked={takes_debts} />
  {/if}
  {#if cash_to_pay > 0}<TillShortage payout={cash_to_pay} currency={tournament.view.currency} offers_top_up />{/if}
  <div class="row all">
    <Button wide onclick={() => payAll('cash')}>{t('money.pay_all_in_cash', { count, less_debts })}</Button>
    {#if session.uses_accounts}
      <Button wide onclick={() => payAll('account')}>{t('money.put_all_to_account', { count, less_debts })}</Button>
    {/if}
  </div>
{/if}

<style>
  /* A button with a long amount goes under the name, and doesn't squeeze it. */
  li {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .all {
    flex-wrap: wrap;
  }
  li > :global(.who) {
    margin-block: 0;
    flex-basis: 8rem;
    padding-block: var(--space-1);
  }
  strong {
    font-weight: 600;
  }
</style>
