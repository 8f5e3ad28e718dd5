<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import type { CreditAndDebt } from '#rules/accounts/credit-and-debt.ts';
  import { creditLimitIn, isPastCreditLimit } from '#rules/accounts/credit-limit.ts';
  import type { Money } from '#rules/core/units.ts';
  import { PAYMENT_TERMS, type PaymentTerms } from '#rules/money/purchases.ts';
  import MethodPicker from './MethodPicker.svelte';

  interface Props {
    label?: string;
    /** These are the accounts of the buyers, each of whom pays `price`. */
    accounts: readonly CreditAndDebt[];
    price: Money;
    currency: string;
    value: PaymentTerms;
  }

  let { label, accounts, price, currency, value = $bindable() }: Props = $props();

  const session = useSession();
  const { credit_limit } = $derived(session);

  const is_past_limit = $derived(
    value === 'later' &&
      accounts.some(({ owed }) => isPastCreditLimit(credit_limit, { amount: price, currency }, owed)),
  );
  const has_credit = $derived(accounts.length > 0 && accounts.every(({ credit }) => credit > 0 && credit >= price));
  // Once chosen, Account stays. Falling back to cash would record money that nobody handed over.
  const methods = $derived(PAYMENT_TERMS.filter((method) => method !== 'account' || has_credit || value === method));
</script>

{#if credit_limit && is_past_limit}
  <p class="small toned" data-tone="warning" role="alert">
    {t('door.past_credit_limit', { limit: creditLimitIn(currency, credit_limit), is_admin: session.may('admin') })}
  </p>
{/if}
<MethodPicker {label} {methods} bind:value />

<style>
  p {
    width: 100%;
  }
</style>
