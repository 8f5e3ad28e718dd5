<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import { optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { MAX_PAID_PLACES, MAX_TICKET_DAYS } from '#rules/core/limits.ts';
  import type { Fee } from '#rules/money/fee.ts';
  import type { SatelliteTerms } from '#rules/satellites/satellite-terms.ts';
  import SatelliteFields from './SatelliteFields.svelte';

  let { config = $bindable(), format }: { config: { payouts: SatelliteTerms; buy_in?: Fee }; format: Format } =
    $props();

  const { payouts } = $derived(config);

  function setMilestone(is_milestone: boolean): void {
    if (is_milestone) payouts.milestone ??= {};
    else delete payouts.milestone;
  }
</script>

<SegmentedControl
  label={t('satellites.form.kind')}
  options={[
    [false, t('satellites.form.classic')],
    [true, t('satellites.form.milestone')],
  ]}
  bind:value={() => payouts.milestone !== undefined, setMilestone}
/>
<p class="small muted">{t(payouts.milestone ? 'satellites.form.milestone_hint' : 'satellites.form.classic_hint')}</p>
<SatelliteFields {format} bind:config />
<div class="columns" style:--column="130px">
  <ParsedField
    label={t('satellites.form.guaranteed')}
    placeholder={t('ui.none')}
    parser={optional(wholeNumber(1, MAX_PAID_PLACES))}
    bind:value={payouts.guaranteed_tickets}
  />
  <ParsedField
    label={t('satellites.form.valid_days')}
    placeholder={t('satellites.form.no_expiry')}
    parser={optional(wholeNumber(1, MAX_TICKET_DAYS))}
    bind:value={payouts.ticket_valid_days}
  />
</div>
