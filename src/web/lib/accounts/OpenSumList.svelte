<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { OpenSumView } from '#rules/views/accounts/account-view.ts';
  import { describeOpenSum, type FormatMoney } from './account-text.ts';

  interface Props {
    label: string;
    sums: OpenSumView[];
    are_debts?: boolean;
    money: FormatMoney;
    /** With this given, each line has a button that pays it. */
    onpay?: (sum: OpenSumView) => void;
  }

  let { label, sums, are_debts = false, money, onpay }: Props = $props();

  const SHOWN_AT_FIRST = 4;

  const session = useSession();
  let shows_all = $state(false);
</script>

<ul class="lines" aria-label={label}>
  {#each shows_all ? sums : sums.slice(0, SHOWN_AT_FIRST) as sum, index (index)}
    {const { title, note } = $derived(describeOpenSum(sum, are_debts))}
    <li>
      <span class="grow words">
        <span class="wrap">{title}</span>
        <span class="small muted">{[session.format.date(sum.since_ms), note].filter(Boolean).join(' · ')}</span>
      </span>
      <strong class="figures">{money(sum.amount)}</strong>
      {#if onpay}
        <Button label={t('accounts.pay_winnings_from', { tournament: title })} onclick={() => onpay(sum)}>
          {t('accounts.pay')}
        </Button>
      {/if}
    </li>
  {/each}
</ul>
{#if !shows_all && sums.length > SHOWN_AT_FIRST}
  <Button kind="bare" onclick={() => (shows_all = true)}>{t('accounts.show_all', { count: sums.length })}</Button>
{/if}

<style>
  .words {
    display: grid;
  }
  strong {
    font-weight: 600;
  }
</style>
