<script lang="ts">
  import Button from '#lib/ui/Button.svelte';
  import type { CreditAndDebt } from '#rules/accounts/credit-and-debt.ts';
  import type { PaymentTerms } from '#rules/money/purchases.ts';
  import SaleMethodPicker from './SaleMethodPicker.svelte';
  import type { SaleTerms } from './sales.ts';

  interface Props {
    sale: SaleTerms;
    /** These are the buyers' accounts. */
    accounts: readonly CreditAndDebt[];
    label: string;
    disabled: boolean;
    method: PaymentTerms;
    onsell: () => unknown;
  }

  let { sale, accounts, label, disabled, method = $bindable(), onsell }: Props = $props();
</script>

<!-- A sheet that sells something ends with the way to pay, unless the sale is free, and the button that makes it. -->
{#if sale.price > 0}<SaleMethodPicker {accounts} price={sale.price} currency={sale.currency} bind:value={method} />{/if}
<Button kind="solid" tone={sale.override ? 'warning' : 'accent'} wide {disabled} onclick={onsell}>{label}</Button>
