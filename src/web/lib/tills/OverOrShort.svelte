<script lang="ts">
  import { t } from '#lib/text/staff.ts';

  /** The difference is what was counted less what was expected. */
  let { difference, money }: { difference: number; money: (amount: number) => string } = $props();
</script>

<span class="badge figures" data-tone={difference === 0 ? 'accent' : difference > 0 ? 'warning' : 'danger'}>
  {difference === 0
    ? t('tills.right')
    : t(difference > 0 ? 'money.cash_box.over' : 'money.cash_box.short', { amount: money(Math.abs(difference)) })}
</span>

<style>
  span {
    font-size: var(--text-small);
  }
</style>
