<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import { amountIn } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import type { Config } from '#rules/settings/config.ts';
  import FlightEndFields from './FlightEndFields.svelte';
  import FlightMoneyFields from './FlightMoneyFields.svelte';

  let { config = $bindable(), format }: { config: Config; format: Format } = $props();
</script>

{#if config.flights}
  <ParsedField label={t('multi_day.form.guarantee')} parser={amountIn(format.currency)} bind:value={config.guarantee} />
  <FlightEndFields levels={config.levels} bind:rules={config.flights} />
  <Collapsible title={t('multi_day.form.more')}>
    <FlightMoneyFields price={config.buy_in.price} {format} bind:rules={config.flights} />
  </Collapsible>
{/if}
