<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import { amountIn, optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import { MAX_PAID_PLACES } from '#rules/core/limits.ts';
  import type { FlightRules } from '#rules/multi-day/flight-rules.ts';

  /** A flight's cash starts out as the price of a buy-in. */
  let { rules = $bindable(), price, format }: { rules: FlightRules; price: number; format: Format } = $props();

  function setPaysCashes(pays: boolean): void {
    rules.cashes = pays ? { players: 1, amount: Math.max(1, price) } : null;
  }
</script>

<div class="columns" style:--column="130px">
  <ParsedField
    label={t('multi_day.form.most_entries_each')}
    hint={t('multi_day.form.on_all_days')}
    placeholder={t('entry_form.no_limit')}
    parser={optional(wholeNumber(1, 1000))}
    bind:value={
      () => rules.most_entries_each ?? undefined, (most: number | undefined) => (rules.most_entries_each = most ?? null)
    }
  />
  {#if rules.stack === 'best'}
    <ParsedField
      label={t('multi_day.form.stack_payment')}
      hint={t('multi_day.form.out_of_the_pool')}
      parser={amountIn(format.currency)}
      bind:value={rules.stack_payment}
    />
  {/if}
</div>
<TickLine
  title={t('multi_day.form.late_entries')}
  detail={t('multi_day.form.late_entries_hint')}
  bind:is_ticked={rules.late_entries}
/>
<TickLine
  title={t('multi_day.form.cashes')}
  detail={t('multi_day.form.cashes_hint')}
  bind:is_ticked={() => rules.cashes !== null, setPaysCashes}
/>
{#if rules.cashes}
  <div class="columns" style:--column="130px">
    <ParsedField
      label={t('multi_day.form.cash_players')}
      parser={wholeNumber(1, MAX_PAID_PLACES)}
      bind:value={rules.cashes.players}
    />
    <ParsedField
      label={t('multi_day.form.cash_amount')}
      parser={amountIn(format.currency, 1)}
      bind:value={rules.cashes.amount}
    />
  </div>
{/if}
