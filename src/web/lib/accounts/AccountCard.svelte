<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { labelOf } from '#lib/outbox/outbox-entry.ts';
  import PaymentRequestButton from '#lib/payment-requests/PaymentRequestButton.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';
  import type { AccountTotals, AccountView, OpenSumView } from '#rules/views/accounts/account-view.ts';
  import type { AccountHolder, AccountTask } from './account-draft.svelte.ts';
  import { balanceLabel } from './account-text.ts';
  import AccountTaskSheet from './AccountTaskSheet.svelte';
  import OpenSumList from './OpenSumList.svelte';
  import StatementList from './StatementList.svelte';

  /** `asked_currency` is given by a link from the list of accounts, and the account is then shown whatever it holds. */
  let { player, asked_currency }: { player: AccountHolder; asked_currency: string | null } = $props();

  const session = useSession();
  const sheets = useSheets();

  let currency = $derived(asked_currency ?? session.venue.currency);
  const books = fetched(() => session.watch('GET /books'));
  const found = fetched(() => session.watch('GET /players/{id}/account', { id: player.id, query: { currency } }));
  const account = $derived(found.value);
  const latest = fetched(() =>
    session.watch('GET /players/{id}/account/statement', { id: player.id, query: { currency, limit: 1 } }),
  );
  /** Where accounts are off, only a player who has something to show gets a card. */
  const is_shown = $derived.by(() => {
    if (asked_currency !== null || session.uses_accounts) return true;
    const all = account ? [account, ...account.other_currencies] : [];
    const has_history = Boolean(latest.value?.items.length) || all.some(({ unpaid_winnings }) => unpaid_winnings > 0);
    return all.some(({ credit, owed }) => credit + owed > 0) || (has_history && books.value?.has_accounts);
  });
  const waiting = $derived(session.venue_actions.waitingFor(player.id));
  const money = $derived(moneyFormatter(account?.currency ?? currency, session.venue.locale));
  const may_pay = $derived(session.may('cashier') && !waiting);

  function start(task: AccountTask, shown: AccountView): void {
    sheets.open(AccountTaskSheet, { player, task, latest: () => account ?? shown });
  }

  function describeOther(other: AccountTotals): string {
    const write = moneyFormatter(other.currency, session.venue.locale);
    if (other.credit + other.owed > 0) return balanceLabel(other, write);
    return t('accounts.unpaid_amount', { amount: write(other.unpaid_winnings) });
  }
</script>

{#if account && is_shown}
  {const { balance, credit, owed, debts, winnings, unpaid_winnings, other_currencies } = $derived(account)}
  {const payWinnings = ({ tournament }: OpenSumView): void =>
    start({ kind: 'winnings', won_in: tournament?.id ?? '' }, account)}
  <section class="card stack" aria-label={t('accounts.account')}>
    <div>
      <h2 class="eyebrow">{t('accounts.account')}</h2>
      <p class={['balance figures', { toned: balance !== 0 }]} data-tone={balance < 0 ? 'warning' : 'accent'}>
        {balanceLabel(account, money)}
      </p>
      {#if credit > 0 && owed > 0}
        <p class="small muted">{t('accounts.credit_and_debts', { credit: money(credit), owed: money(owed) })}</p>
      {/if}
    </div>
    {#if debts.length > 0}<OpenSumList label={t('accounts.debts')} sums={debts} are_debts {money} />{/if}
    {#if waiting}
      <Notice tone="warning" icon={Hourglass} title={t('accounts.waiting')} detail={labelOf(waiting)} />
    {/if}
    <div class="columns" style:--column="120px">
      {#if may_pay && owed > 0}
        <Button kind="solid" onclick={() => start({ kind: 'take' }, account)}>
          {balance < 0
            ? t('accounts.take', { amount: money(-balance) })
            : t('accounts.pay_from_credit', { amount: money(owed) })}
        </Button>
      {:else if may_pay && session.uses_accounts && player.state !== 'erased'}
        <Button onclick={() => start({ kind: 'take' }, account)}>{t('accounts.deposit')}</Button>
      {/if}
      {#if balance < 0 && !waiting && player.state !== 'erased'}
        <PaymentRequestButton player_id={player.id} name={player.name} currency={account.currency} />
      {/if}
      {#if may_pay && credit > 0}
        <Button onclick={() => start({ kind: 'withdraw' }, account)}>{t('accounts.withdraw')}</Button>
      {/if}
      {#if may_pay && session.may('admin') && owed > 0}
        <Button onclick={() => start({ kind: 'write_off' }, account)}>{t('accounts.write_off')}</Button>
      {/if}
      {#each other_currencies as other (other.currency)}
        <Button onclick={() => (currency = other.currency)}>{describeOther(other)}</Button>
      {/each}
    </div>
  </section>
  {#if winnings.length > 0}
    <section class="card stack" style:--gap="var(--space-1)" aria-label={t('accounts.unpaid_winnings')}>
      <h2 class="eyebrow">{t('accounts.unpaid_amount', { amount: money(unpaid_winnings) })}</h2>
      <p class="small muted">{t('accounts.winnings_explained')}</p>
      <OpenSumList
        label={t('accounts.unpaid_winnings')}
        sums={winnings.toReversed()}
        {money}
        onpay={may_pay ? payWinnings : undefined}
      />
    </section>
  {/if}
  {#key `${player.id} ${account.currency}`}<StatementList player_id={player.id} currency={account.currency} />{/key}
{/if}

<style>
  .balance {
    font-size: 1.625rem;
    font-weight: 700;
    letter-spacing: -0.02em;
  }
</style>
