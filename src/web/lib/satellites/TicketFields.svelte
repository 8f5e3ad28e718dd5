<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import { amountIn, optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { MAX_CHIPS, MAX_PAID_PLACES, MAX_TICKET_DAYS } from '#rules/core/limits.ts';
  import type { Fee } from '#rules/money/fee.ts';
  import { usualTarget } from '#rules/satellites/milestone-target.ts';
  import type { TicketTerms } from '#rules/satellites/ticket-terms.ts';
  import TicketEventField from './TicketEventField.svelte';

  interface Props {
    terms: TicketTerms;
    /** A payout structure in the library has no buy-in beside it. */
    buy_in: Fee | undefined;
    format: Format;
  }

  let { terms = $bindable(), buy_in, format }: Props = $props();

  const value = $derived(terms.ticket_value ?? 0);
</script>

<SegmentedControl
  label={t('satellites.form.kind')}
  options={[
    [false, t('satellites.form.classic')],
    [true, t('satellites.form.milestone')],
  ]}
  bind:value={
    () => terms.milestone !== undefined,
    (is_milestone: boolean) => (terms.milestone = is_milestone ? (terms.milestone ?? {}) : undefined)
  }
/>
<p class="small muted">{t(terms.milestone ? 'satellites.form.milestone_hint' : 'satellites.form.classic_hint')}</p>
<div class="columns" style:--column="130px">
  <ParsedField
    label={t('satellites.form.ticket_value')}
    parser={amountIn(format.currency, 1)}
    bind:value={() => value, (amount: number) => (terms.ticket_value = amount)}
  />
  {#if terms.milestone}
    <ParsedField
      label={t('satellites.form.target')}
      placeholder={buy_in ? format.number(usualTarget(value, buy_in)) : t('satellites.form.usual_target')}
      parser={optional(wholeNumber((buy_in?.chips ?? 0) + 1, MAX_CHIPS))}
      bind:value={terms.milestone.target_chips}
    />
  {/if}
  <ParsedField
    label={t('satellites.form.guaranteed')}
    placeholder={t('ui.none')}
    parser={optional(wholeNumber(1, MAX_PAID_PLACES))}
    bind:value={terms.guaranteed_tickets}
  />
  <ParsedField
    label={t('satellites.form.valid_days')}
    placeholder={t('satellites.form.no_expiry')}
    parser={optional(wholeNumber(1, MAX_TICKET_DAYS))}
    bind:value={terms.ticket_valid_days}
  />
</div>
<TicketEventField bind:event_id={terms.ticket_event_id} />
