<script lang="ts">
  import type { CreditAndDebt } from '#rules/accounts/credit-and-debt.ts';
  import type { Money } from '#rules/core/units.ts';
  import { PAYMENT_TERMS, type PaymentTerms } from '#rules/money/purchases.ts';
  import MethodPicker from './MethodPicker.svelte';

  interface Props {
    label?: string;
    /** These are the accounts of the buyers, each of whom pays `price`. */
    accounts: readonly CreditAndDebt[];
    price: Money;
    value: PaymentTerms;
  }

  let { label, accounts, price, value = $bindable() }: Props = $props();

  const has_credit = $derived(accounts.length > 0 && accounts.every(({ credit }) => credit > 0 && credit >= price));
  // Once chosen, Account stays. Falling back to cash would record money that nobody handed over.
  const methods = $derived(PAYMENT_TERMS.filter((method) => method !== 'account' || has_credit || value === method));
</script>

<MethodPicker {label} {methods} bind:value />
