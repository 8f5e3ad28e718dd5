<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import { amountIn, optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { MAX_CHIPS } from '#rules/core/limits.ts';
  import type { Fee } from '#rules/money/fee.ts';
  import { usualTarget } from '#rules/satellites/milestone-target.ts';
  import type { SatelliteTerms } from '#rules/satellites/satellite-terms.ts';
  import TicketEventField from './TicketEventField.svelte';

  interface Props {
    /** A payout structure in the library has no buy-in beside it. */
    config: { payouts: SatelliteTerms; buy_in?: Fee };
    format: Format;
  }

  let { config = $bindable(), format }: Props = $props();

  const { payouts, buy_in } = $derived(config);
  const value = $derived(payouts.ticket_value ?? 0);
</script>

<!-- These are the fields that every satellite needs a look at. -->
{#if value > 0}
  <div class="columns" style:--column="130px">
    <ParsedField
      label={t('satellites.form.ticket_value')}
      parser={amountIn(format.currency, 1)}
      bind:value={() => value, (amount: number) => (payouts.ticket_value = amount)}
    />
    {#if payouts.milestone}
      <ParsedField
        label={t('satellites.form.target')}
        placeholder={buy_in ? format.number(usualTarget(value, buy_in)) : t('satellites.form.usual_target')}
        parser={optional(wholeNumber((buy_in?.chips ?? 0) + 1, MAX_CHIPS))}
        bind:value={payouts.milestone.target_chips}
      />
    {/if}
  </div>
  <TicketEventField bind:event_id={payouts.ticket_event_id} />
{/if}
