<script lang="ts" generics="Method extends PaymentTerms">
  import { t } from '#lib/text/staff.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import type { PaymentTerms } from '#rules/money/purchases.ts';

  interface Props {
    label?: string;
    methods: readonly Method[];
    /** The money goes to the player. */
    is_payout?: boolean;
    value: Method;
  }

  let { label, methods, is_payout = false, value = $bindable() }: Props = $props();

  const nameOf = (method: PaymentTerms): string =>
    is_payout && method === 'account' ? t('money.method.to_account') : t(`money.method.${method}`);
</script>

<div class="methods">
  {#if label}<p class="small muted" aria-hidden="true">{label}</p>{/if}
  <SegmentedControl
    label={label ?? t('money.paid_by')}
    options={methods.map((method) => [method, nameOf(method)] as const)}
    bind:value
  />
</div>

<style>
  .methods {
    width: 100%;
  }
</style>
